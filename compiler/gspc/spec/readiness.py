"""Whether units are as far along as a stage demands, or as they claim to be."""

from collections.abc import Iterable

from gspc.diagnostics import Diagnostics, text
from gspc.spec.graph import SpecGraph
from gspc.spec.unit import Unit

BOUND = 4
"""L4: bound to a platform."""


def units_below(units: Iterable[Unit], minimum: int) -> list[Unit]:
    """A unit that declares no resolution counts as L0. Resolution is its author's claim, so it is not inherited."""
    return [unit for unit in units if (unit.resolution or 0) < minimum]


def check_bound(graph: SpecGraph, entry_ids: Iterable[str], diagnostics: Diagnostics) -> None:
    """Reports each unit reached from `entry_ids` that claims L4 or more with no `links`, nor a `bind` to inherit."""
    bound = units_with_a_bind(graph)
    for unit in graph.reach(entry_ids):
        if (unit.resolution or 0) >= BOUND and unit.id not in bound and not unit.links:
            message = text(
                '"{id}" claims {resolution}, but has neither "bind" nor "links"',
                id=unit.id,
                resolution=unit.resolution_name,
            )
            help = text('add "bind" to build it, add "links" to where it is built, or lower it to L3')
            diagnostics.error("spec-unbound", message, unit.node["resolution"], help)


def units_with_a_bind(graph: SpecGraph) -> set[str]:
    own = (unit.id for unit in graph.units.values() if unit.bind is not None)
    return set(graph.distances(own, backwards=True, without=("with", "bind")))
