"""Reads the campaigns of game.yaml and their levels."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from gspc.diagnostics import Diagnostics, Location, Note, did_you_mean, fail, text
from gspc.documents import Node, files_under, read_document
from gspc.documents.schema import validate
from gspc.model.gameplay import Campaign, Gameplay, Level
from gspc.read.strings import check_showable

CHAPTER_SIZE = 50
"""The default and the most: a chapter is one screen of the level list, and one file to load."""
MAX_FAULTY_LEVELS = 20
"""Wording a schema's complaints is slow, and one mistake of a generator repeats in every level."""

_SUFFIXES = frozenset({".json", ".json5", ".jsonc", ".yaml", ".yml"})
_COMMON_SCHEMA = {
    "type": "object",
    "description": "a file holds one level, or a list of levels",
    "required": ["id"],
    "properties": {
        "id": {"type": "string", "minLength": 1, "description": "give the level an id: saved progress refers to it"},
        "name": {"type": "string"},
        "lesson": {"type": "string"},
    },
}


def read_campaigns(
    settings: Node, root: Path, gameplay: Gameplay, diagnostics: Diagnostics, *, only: str | None = None
) -> tuple[Campaign, ...]:
    """All campaigns, or `only` the one with that id. A level with faults is reported and left out."""
    nodes = settings.elements("campaigns")
    _report_repeats((node["id"] for node in nodes), diagnostics)
    campaigns = []
    for node in (node for node in nodes if only in (None, node.value["id"])):
        with diagnostics.recover():
            campaigns.append(_read_campaign(node, root, gameplay, diagnostics))
    return tuple(campaigns)


def read_levels(paths: Iterable[Path], gameplay: Gameplay, diagnostics: Diagnostics) -> tuple[Level, ...]:
    """The levels of files that each hold one level or a list."""
    schemas = [(schema, _quick_check(schema)) for schema in (_COMMON_SCHEMA, gameplay.level_schema)]
    nodes = []
    for path in paths:
        with diagnostics.recover():
            nodes += read_document(path, diagnostics).elements()
    levels, faulty = [], 0
    for node in nodes:
        if all(passes(node.value) or validate(node, schema, diagnostics) for schema, passes in schemas):
            for words in filter(None, map(node.get, ("name", "lesson"))):
                check_showable(words, diagnostics)
            levels.append(Level(node.value["id"], node.value.get("name"), node.value.get("lesson"), node))
        elif (faulty := faulty + 1) == MAX_FAULTY_LEVELS:
            message = text("{count} levels have faults; those after this one were not checked", count=faulty)
            diagnostics.warning("limit", message, node, text("correct these first"))
            break
    return tuple(levels)


def _read_campaign(node: Node, root: Path, gameplay: Gameplay, diagnostics: Diagnostics) -> Campaign:
    errors_before = diagnostics.error_count
    levels = read_levels(_level_files(node["levels"], root, diagnostics), gameplay, diagnostics)
    if not levels and diagnostics.error_count == errors_before:
        message = text('the campaign "{id}" has no levels', id=node.value["id"])
        fail("levels", message, node["levels"], text("add a level as a .json or .yaml file, or remove the campaign"))
    _report_repeats((level.node["id"] for level in levels), diagnostics)
    for metric, gate in node.entries("gates"):
        if gate.value.keys() >= {"min", "max"} and gate.value["min"] > gate.value["max"]:
            message = text('no level can pass the gate on "{metric}": its min is above its max', metric=metric)
            diagnostics.error("gate", message, gate, text("swap the two"))
    size = int(node.value.get("chapterSize", CHAPTER_SIZE))
    return Campaign(node.value["id"], node.value["title"], levels, size, node.get("gates"), node)


def _level_files(written: Node, root: Path, diagnostics: Diagnostics) -> list[Path]:
    path = root / written.value.replace("\\", "/")
    try:
        if path.is_dir():
            _warn_of_notepad(path, diagnostics)
            return sorted(files_under(path, _SUFFIXES), key=lambda file: _natural_order(file.relative_to(path)))
        if path.is_file():
            return [path]
    except OSError:
        pass  # A name that the system cannot even look up is missing like any other.
    nearby = (other.relative_to(root).as_posix() for other in root.glob("levels/*"))
    help = did_you_mean(written.value, nearby, text("name a folder or a file, relative to game.yaml"))
    return fail("file", text('"{path}" does not exist', path=written.value), written, help)


def _warn_of_notepad(folder: Path, diagnostics: Diagnostics) -> None:
    """It adds .txt to a new file's name, and Windows then hides that."""
    for path in files_under(folder, {".txt"}):
        if path.with_suffix("").suffix.lower() in _SUFFIXES:
            message = text("this file is not read, because its name ends in .txt")
            diagnostics.warning("levels", message, Location(path), text("rename it to {name}", name=path.stem))


def _natural_order(path: Path) -> tuple[list[list[str | int]], str]:
    """Puts `2.json` before `10.json`, and `boss.json` before `boss-2.json`, as a file manager does."""
    parts = (re.split(r"([0-9]+)", part.casefold()) for part in path.with_suffix("").parts)
    return [[int(run) if index % 2 else run for index, run in enumerate(runs)] for runs in parts], path.as_posix()


def _quick_check(schema: Mapping[str, Any]) -> Callable[[Any], bool]:
    """Passes a faultless level hundreds of times faster than `validate`, which has the last word on the rest."""
    import jsonschema_rs

    def stay_offline(address: str) -> Any:
        raise LookupError(address)

    try:
        validator = jsonschema_rs.Draft202012Validator(dict(schema), validate_formats=False, retriever=stay_offline)
    except (ValueError, jsonschema_rs.ReferencingError):
        return lambda _: False

    def passes(value: Any) -> bool:
        try:
            return validator.is_valid(value)
        except (ValueError, OverflowError):
            return False

    return passes


def _report_repeats(ids: Iterable[Node], diagnostics: Diagnostics) -> None:
    first: dict[str, Node] = {}
    for node in ids:
        if (other := first.setdefault(node.value, node)) is not node:
            note = Note(text("the first is here"), other.location)
            help = text("rename one of them: saved progress refers to it")
            diagnostics.error("duplicate", text('the id "{id}" is used twice', id=node.value), node, help, [note])
