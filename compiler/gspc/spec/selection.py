"""The part of a graph that a command is about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gspc.diagnostics import fail, text
from gspc.spec.graph import Edge, EdgeKind, SpecGraph
from gspc.spec.spelling import IdSpeller
from gspc.spec.unit import Unit


@dataclass(frozen=True)
class Selection:
    start: str | None
    """None when it is the whole graph."""
    depth: int
    units: Sequence[Unit]
    """Nearest first."""
    distances: Mapping[str, int]
    edges: Sequence[Edge]
    """Every relation between two of the units."""
    backwards: bool = False


def select(graph: SpecGraph, id: str | None, depth: int, *, backwards: bool = False, bind: bool = True) -> Selection:
    """What `id` reaches within `depth` steps, or what reaches it. Raises `BuildError` if there is no such unit."""
    if id is not None and id not in graph.units:
        help = IdSpeller(graph.units).help(id, text('"gspc spec index --format text" lists the ids'))
        fail("spec-missing", text('no unit has the id "{id}"', id=id), None, help)
    without: list[EdgeKind] = [] if bind else ["bind"]
    distances = graph.distances(graph.units if id is None else [id], depth, backwards=backwards, without=without)
    units = [graph.units[found] for found in distances]
    return Selection(id, depth, units, distances, graph.edges_among(distances, without=without), backwards)
