"""One unit of design, and how it is read from a YAML document."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from gspc.diagnostics import Diagnostics, Location
from gspc.documents import Node
from gspc.documents.quick_schema import quick_check
from gspc.documents.schema import builtin_schema, validate
from gspc.spec.names import Name, names_in
from gspc.spec.spelling import warn_of_misspelt_fields

RESOLUTIONS = ("L0", "L1", "L2", "L3", "L4", "L5")
FIELDS = ("id", "title", "type", "context", "resolution", "with", "refines", "links", "bind")


class Related(NamedTuple):
    """An entry of `with`. `node` is the id's own text."""

    id: str
    note: str | None
    node: Node


class Link(NamedTuple):
    path: str
    role: str | None = None
    context: str | None = None


@dataclass(frozen=True, slots=True)
class Unit:
    id: str
    type: str | None
    title: str | None
    context: str | None
    resolution: int | None
    refines: str | None
    related: tuple[Related, ...]
    links: tuple[Link, ...]
    bind: Node | None
    """Its own `bind`, without what it inherits."""
    node: Node
    file: str

    @property
    def location(self) -> Location:
        return self.node["id"].location

    @property
    def resolution_name(self) -> str | None:
        return None if self.resolution is None else RESOLUTIONS[self.resolution]

    def names_in_bind(self) -> Iterable[Name]:
        """The game's reader checks that they exist."""
        return names_in(self.bind.value) if self.bind else ()


def read_unit(node: Node, file: str, diagnostics: Diagnostics) -> Unit | None:
    """A faulty unit keeps its sound fields, so that its one fault is not reported again by all that refer to it."""
    is_valid = _unit_check()
    is_sound = is_valid(node.value) or validate(node, builtin_schema("gsp"), diagnostics)
    if not isinstance(fields := node.value, dict):
        return None
    warn_of_misspelt_fields(node, FIELDS, diagnostics)
    if not is_sound:
        fields = {name: value for name, value in fields.items() if is_valid({"id": "any", name: value})}
    if "id" not in fields:
        return None
    return Unit(
        id=fields["id"],
        type=fields.get("type"),
        title=fields.get("title"),
        context=fields.get("context"),
        resolution=RESOLUTIONS.index(fields["resolution"]) if "resolution" in fields else None,
        refines=fields.get("refines"),
        related=tuple(_related(entry, diagnostics) for entry in node.elements("with")) if "with" in fields else (),
        links=tuple(map(_link, node.elements("links"))) if "links" in fields else (),
        bind=node["bind"] if "bind" in fields else None,
        node=node,
        file=file,
    )


@cache
def _unit_check() -> Callable[[Any], bool]:
    return quick_check(builtin_schema("gsp"))


def _related(entry: Node, diagnostics: Diagnostics) -> Related:
    if isinstance(entry.value, str):
        return Related(entry.value, None, entry)
    warn_of_misspelt_fields(entry, ("id", "context"), diagnostics, closed=True)
    return Related(entry.value["id"], entry.value.get("context"), entry["id"])


def _link(entry: Node) -> Link:
    return Link(entry.value) if isinstance(entry.value, str) else Link(*map(entry.value.get, Link._fields))
