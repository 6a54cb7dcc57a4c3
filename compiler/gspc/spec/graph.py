"""The units of a project, and walks over their relations. No walk recurses: a chain may be thousands long."""

from collections import deque
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from gspc.spec.manifest import Manifest
from gspc.spec.unit import Unit

EdgeKind = Literal["refines", "with", "bind", "open"]

_EDGE_KINDS: Mapping[str, EdgeKind] = {"unit": "bind", "page": "open", "argument": "open"}
"""By the kind of name. Of the actions, only `page.open` takes a unit's id as its argument."""


class Edge(NamedTuple):
    source: str
    target: str
    kind: EdgeKind
    note: str | None = None


@dataclass(frozen=True)
class SpecGraph:
    """Safe to walk even if reading reported faults: missing units are passed over, and cycles end."""

    units: Mapping[str, Unit]
    """By id, in the order of their files' paths, then of their places in a file."""
    manifest: Manifest
    follows_open: bool = False
    """Whether a unit reaches the pages that it opens."""

    def lineage(self, id: str) -> list[Unit]:
        """The unit and all that it refines, coarsest first."""
        chain: dict[str, Unit] = {}
        unit: Unit | None = self.units[id]
        while unit is not None and unit.id not in chain:
            chain[unit.id] = unit
            unit = self.units.get(unit.refines or "")
        return list(reversed(chain.values()))

    def reach(self, ids: Iterable[str], depth: int = -1) -> list[Unit]:
        """These units, then all within `depth` steps (-1: any) along `refines`, `with` and `bind`, nearest first."""
        return [self.units[id] for id in self.distances(ids, depth)]

    def distances(
        self, ids: Iterable[str], depth: int = -1, *, backwards: bool = False, without: Collection[EdgeKind] = ()
    ) -> dict[str, int]:
        """The fewest steps to each unit reached, nearest first. `backwards` finds what reaches `ids` instead."""
        found = {id: 0 for id in ids if id in self.units}
        edges = self.incoming if backwards else self.outgoing
        waiting = deque(found)
        while waiting and found[waiting[0]] != depth:
            id = waiting.popleft()
            for edge in edges[id]:
                other = edge.source if backwards else edge.target
                if other not in found and edge.kind not in without:
                    found[other] = found[id] + 1
                    waiting.append(other)
        return found

    def edges_among(self, ids: Collection[str], *, without: Collection[EdgeKind] = ()) -> list[Edge]:
        edges = (edge for id in ids for edge in self.outgoing[id])
        return [edge for edge in edges if edge.target in ids and edge.kind not in without]

    @cached_property
    def outgoing(self) -> Mapping[str, list[Edge]]:
        return {
            id: [e for e in _edges(unit) if e.target in self.units and (self.follows_open or e.kind != "open")]
            for id, unit in self.units.items()
        }

    @cached_property
    def incoming(self) -> Mapping[str, list[Edge]]:
        incoming: dict[str, list[Edge]] = {id: [] for id in self.units}
        for edges in self.outgoing.values():
            for edge in edges:
                incoming[edge.target].append(edge)
        return incoming


def _edges(unit: Unit) -> Iterable[Edge]:
    edges = [Edge(unit.id, unit.refines, "refines")] if unit.refines else []
    edges += (Edge(unit.id, related.id, "with", related.note) for related in unit.related)
    edges += (Edge(unit.id, id, _EDGE_KINDS[kind]) for kind, id in unit.names_in_bind() if kind in _EDGE_KINDS)
    return dict.fromkeys(edges)
