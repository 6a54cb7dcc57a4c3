"""The names by which pages and feedback reach the shell and the gameplay."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from gspc import library
from gspc.model.gameplay import Gameplay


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


def read_vocabulary(gameplay: Gameplay) -> Vocabulary:
    shell = json.loads((library.TEMPLATES / "vocabulary.json").read_bytes())
    return Vocabulary(
        fields={**shell["fields"], **{f"play.{name}": kind for name, kind in gameplay.facts.items()}},
        lists={name: ItemList(**entry) for name, entry in shell["lists"].items()},
        actions={**shell["actions"], **{f"play.{name}": None for name in gameplay.actions}},
        events=(*shell["events"], *gameplay.events),
    )
