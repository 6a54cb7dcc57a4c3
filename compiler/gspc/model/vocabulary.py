"""The names by which pages and feedback reach the shell and the gameplay."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gspc import library
from gspc.model.gameplay import Gameplay

_OF_LEVELS = (
    *("campaign.", "browse.", "jump.", "loading.", "result.won", "result.star"),
    *(f"level.{name}" for name in ("number", "count", "name", "hasNext", "next", "select", "won")),
)
_OF_RUNS = ("run.",)
"""How the names start that only a game with levels has, and those that only an endless one has."""


@dataclass(frozen=True)
class ItemList:
    value: str
    """What its items give to an action as the argument."""
    fields: Mapping[str, str]


@dataclass(frozen=True)
class Vocabulary:
    fields: Mapping[str, str]
    """Each with its type: boolean, number or text."""
    lists: Mapping[str, ItemList]
    actions: Mapping[str, str | None]
    """Each with the kind of argument that it takes, if any."""
    events: tuple[str, ...]

    def fields_within(self, list_name: str | None) -> Mapping[str, str]:
        items = self.lists[list_name].fields if list_name and list_name in self.lists else {}
        return {**self.fields, **{f"item.{name}": kind for name, kind in items.items()}}


def vocabulary_of(gameplay: Gameplay) -> Vocabulary:
    words = _words_of(gameplay)
    return Vocabulary(
        fields=_types(words["fields"]),
        lists={name: ItemList(entry["value"], _types(entry["fields"])) for name, entry in words["lists"].items()},
        actions={name: entry["takes"] for name, entry in words["actions"].items()},
        events=tuple(words["events"]),
    )


def meanings_of(gameplay: Gameplay) -> dict[tuple[str, str], str]:
    """By kind (field, list, action or event) and name."""
    words, meanings = _words_of(gameplay), {}
    for group, entries in words.items():
        for name, entry in entries.items():
            sort = entry.get("type") or (entry.get("takes") and f"takes a {entry['takes']}")
            meanings[group.removesuffix("s"), name] = f"{sort}: {entry['means']}" if sort else entry["means"]
    for list_name, items in words["lists"].items():
        for name, entry in items["fields"].items():
            before = meanings.get(("field", f"item.{name}"))
            meaning = f"{entry['type']} in {list_name}: {entry['means']}"
            meanings["field", f"item.{name}"] = f"{before}; {meaning}" if before else meaning
    return meanings


def _words_of(gameplay: Gameplay) -> dict[str, dict[str, Any]]:
    shell = json.loads((library.TEMPLATES / "vocabulary.json").read_bytes())
    absent = _OF_LEVELS if gameplay.endless else _OF_RUNS
    words = {
        group: {name: shell[group][name] for name in shell[group] if not name.startswith(absent)} for group in shell
    }
    owner = f"the built-in {gameplay.id}" if gameplay.builtin else "gameplay/"
    for name, kind in gameplay.facts.items():
        words["fields"][f"play.{name}"] = {"type": kind, "means": f'the fact "{name}", from rules.ts in {owner}'}
    for name, fact in gameplay.records.items():
        words["fields"][f"record.{name}"] = {"type": "number", "means": f"the highest play.{fact} so far"}
    for name in gameplay.records:
        words["fields"][f"newRecord.{name}"] = {"type": "boolean", "means": f"this play has raised record.{name}"}
    for name in gameplay.actions:
        words["actions"][f"play.{name}"] = {"takes": None, "means": f'the command "{name}" of view.ts in {owner}'}
    words["events"] |= {name: {"means": f"fired by rules.ts or view.ts in {owner}"} for name in gameplay.events}
    return (words | {"lists": {}}) if gameplay.endless else words


def _types(fields: Mapping[str, Any]) -> dict[str, str]:
    return {name: entry["type"] for name, entry in fields.items()}
