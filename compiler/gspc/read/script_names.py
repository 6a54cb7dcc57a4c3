"""Finds the tokens, strings, sprites and events that shipped TypeScript names: no list of them is kept by hand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from gspc import library
from gspc.diagnostics import Location
from gspc.model.gameplay import Gameplay
from gspc.read.references import References, TokenUse

# Comments are matched too, so that the quotes inside them start no string.
_PIECES = re.compile(
    r"""//[^\n]*|/\*.*?\*/|(?P<quote>['"`])(?P<literal>(?:\\.|(?!(?P=quote))[^\\])*)(?P=quote)"""
    r"""|\.(?P<method>color|number|notice|text|spoken|sprite|cue)\(|(?P<compared>[=!]==?\s*(?:'[^']*'|"[^"]*"))"""
    r"""|(?P<end>[(),;])""",
    re.DOTALL,
)
_PLACE = re.compile(r"\$\{[^}]*\}")
_TOKEN_METHODS: dict[str, TokenUse] = {"color": "color", "number": "number"}


@dataclass(frozen=True)
class _Literal:
    value: str
    method: str | None
    """The method whose first argument it is part of."""
    location: Location


@dataclass
class ScriptStrings:
    """The string keys that scripts put on the screen."""

    notices: set[str] = field(default_factory=set)
    painted: set[str] = field(default_factory=set)


def record_script_names(gameplay: Gameplay, references: References) -> ScriptStrings:
    shown = ScriptStrings()
    for folder in (library.RUNTIME, library.HOSTS):
        for path in sorted(folder.rglob("*.ts")):
            for literal in _literals(path, path.read_text(encoding="utf-8")):
                _record(literal, references, shown)
    for name in sorted(gameplay.shipped):
        for literal in _literals(gameplay.folder / name, gameplay.sources[name]):
            _record(literal, references, shown)
            if literal.method is None:
                _record_loose(literal, references, shown)
    return shown


def _record(literal: _Literal, references: References, shown: ScriptStrings) -> None:
    name, at = literal.value, literal.location
    if literal.method in _TOKEN_METHODS:
        references.token(name, at, _TOKEN_METHODS[literal.method])
    elif literal.method == "notice":
        shown.notices.add(references.string(name, at))
    elif literal.method == "text":
        shown.painted.add(references.string(name, at))
    elif literal.method == "spoken":
        references.string(name, at)
    elif literal.method == "sprite":
        references.sprite(name, at)
    elif literal.method == "cue":
        references.event(name, at)
    elif name in references.designs[0].themes[0].tokens:
        references.token(name, at, "any")


def _record_loose(literal: _Literal, references: References, shown: ScriptStrings) -> None:
    """A name kept in a table or a constant: where it goes is unknown, so it is taken to be shown."""
    name, at = literal.value, literal.location
    if name.startswith("notice.") or name in references.strings:
        shown.notices.add(references.string(name, at))
        if not name.startswith("notice."):
            shown.painted.add(name)
    elif name in references.assets.sprites:
        references.sprite(name, at)


def _literals(path: Path, source: str) -> Iterator[_Literal]:
    lines = source.split("\n")
    method = None
    line, counted = 0, 0
    for piece in _pieces(source):
        if piece["method"] or piece["end"]:
            method = piece["method"]
        elif piece["literal"]:
            line, counted = line + source.count("\n", counted, piece.start()), piece.start()
            column = piece.start() - source.rfind("\n", 0, piece.start())
            yield _Literal(piece["literal"], method, Location(path, line + 1, column, len(piece[0]), lines[line]))


def _pieces(source: str) -> Iterator[re.Match[str]]:
    """A template with places is no name itself, but the code in its places is searched."""
    for piece in _PIECES.finditer(source):
        if piece["quote"] == "`" and "${" in piece["literal"]:
            for place in _PLACE.finditer(source, piece.start(), piece.end()):
                yield from _PIECES.finditer(source, place.start(), place.end())
        else:
            yield piece
