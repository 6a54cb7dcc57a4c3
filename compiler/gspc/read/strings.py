"""Reads the player-facing text."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from gspc.diagnostics import Diagnostics, Located, Location, Note, fail, text
from gspc.documents import Node, files_under, read_document
from gspc.documents.schema import builtin_schema, validate

SUFFIXES = (".yaml", ".yml", ".json")
_PLACE = re.compile(r"\{\{|\}\}|\{([A-Za-z0-9_.]+)\}")
_MISTYPED_KEY = re.compile(r"([A-Za-z0-9_.]+)[:\uff1a]")


def read_strings(folder: Path, language: str, at: Located, diagnostics: Diagnostics) -> dict[str, Node]:
    """By dotted key: nested mappings and dotted keys mean the same."""
    paths = [path for suffix in SUFFIXES if (path := folder / (language + suffix)).exists()]
    if len(paths) > 1:
        message = text("the strings for {language} are in {other} too", language=language, other=paths[0].name)
        fail("strings", message, Location(paths[1]), text("keep one of the two files"))
    if not paths:
        wanted = f"strings/{language}.yaml"
        other = next((path for path in files_under(folder, {*SUFFIXES, ".txt"})), None)
        help = text('rename {name}, or set "language" to match it', name=other.name) if other else None
        fail("strings", text("there is no {file}", file=wanted), at, help or text("keep the game's text in that file"))
    root = read_document(paths[0], diagnostics, all_text=True)
    if not validate(root, builtin_schema("strings"), diagnostics):
        diagnostics.stop_on_errors()
    strings: dict[str, Node] = {}
    for key, node in _flattened(root, ""):
        if key in strings:
            message = text('the string "{key}" is defined twice', key=key)
            first = Note(text("first here"), strings[key].key_location)
            diagnostics.error("strings", message, node.key_location, text("remove one of them"), [first])
        strings[key] = node
        _check(node, diagnostics)
    return strings


def places_in(template: str) -> list[str]:
    """The names between braces."""
    return [name for name in _PLACE.findall(template) if name]


def literal_text(template: str) -> str:
    """What is shown whatever the places hold."""
    return _PLACE.sub(lambda found: "" if found[1] else found[0][0], template)


def _flattened(node: Node, prefix: str) -> Iterator[tuple[str, Node]]:
    for name, child in node.entries():
        if isinstance(child.value, dict):
            yield from _flattened(child, f"{prefix}{name}.")
        else:
            yield prefix + name, child


def _check(string: Node, diagnostics: Diagnostics) -> None:
    if not string.value and (at := string.location).excerpt[at.column - 1 : at.column + 1] not in ('""', "''"):
        help = text('put text that starts with {{ or # in quotes; write "" for no text')
        diagnostics.error("strings", text("this key has no text"), string.key_location, help)
    # Alone in its group, a key with a mistyped colon is valid YAML: it reads as the text of the group.
    mistyped = _MISTYPED_KEY.match(string.value)
    if mistyped and string.location.excerpt.lstrip().startswith(string.value):
        message = text('"{key}" looks like a key, but is read as text', key=mistyped[1])
        help = text('after a key, write ":" and a plain space; if this is text, put it in quotes')
        diagnostics.error("strings", message, string, help)
    if set("{}") & set(_PLACE.sub("", string.value)):
        help = text("write a place as {{level.number}}, and a brace itself twice")
        diagnostics.error("strings", text("a brace in this string is not part of a place"), string, help)
    check_showable(string, diagnostics)


def check_showable(string: Node, diagnostics: Diagnostics) -> None:
    control = next((char for char in string.value if char != "\n" and unicodedata.category(char) == "Cc"), None)
    if control:
        message = text("this string holds the control character U+{code}", code=f"{ord(control):04X}")
        diagnostics.error("strings", message, string, text("remove it; only line breaks can be shown"))
