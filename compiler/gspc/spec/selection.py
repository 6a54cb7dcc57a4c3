"""The part of a graph that a command is about."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from gspc.diagnostics import Located, fail, text
from gspc.spec.graph import Edge, EdgeKind, SpecGraph
from gspc.spec.names import Entry, Glossary, Name
from gspc.spec.spelling import IdSpeller
from gspc.spec.unit import Unit


@dataclass(frozen=True)
class Selection:
    start: str | None
    """None when it is the whole graph. In a game it may be a name, such as a string's key."""
    depth: int
    units: Sequence[Unit]
    """Nearest first."""
    distances: Mapping[str, int]
    edges: Sequence[Edge]
    """Every relation between two of the units."""
    backwards: bool = False
    glossary: Glossary | None = None
    """Only a game has this and the following."""
    names: Mapping[str | None, Sequence[Entry]] = field(default_factory=dict)
    """Each once, under the first unit that names it. Under None is the name asked for, with those it leads to."""
    other_uses: Sequence[tuple[Name, Located]] = ()
    beyond: Sequence[str] = ()
    """The units that one more step would reach."""


def select(graph: SpecGraph, id: str | None, depth: int, *, backwards: bool = False, bind: bool = True) -> Selection:
    """What `id` reaches within `depth` steps, or what reaches it. Raises `BuildError` if there is no such unit."""
    if id is not None and id not in graph.units:
        help = IdSpeller(graph.units).help(id, text('"gspc spec index --format text" lists the ids'))
        fail("spec-missing", text('no unit has the id "{id}"', id=id), None, help)
    without: list[EdgeKind] = [] if bind else ["bind"]
    distances = graph.distances(graph.units if id is None else [id], depth, backwards=backwards, without=without)
    units = [graph.units[found] for found in distances]
    return Selection(id, depth, units, distances, graph.edges_among(distances, without=without), backwards)


def select_in_game(
    graph: SpecGraph, glossary: Glossary, id: str, depth: int, *, backwards: bool = False, to_read: bool = False
) -> Selection:
    """Also follows `open`, and gives names. `to_read` puts the pages that are opened after the start's own parts."""
    graph, entries = replace(graph, follows_open=True), glossary.entries
    asked = [] if id in graph.units else _names_called(id, graph, glossary)
    if backwards:
        asked = _closure(asked, lambda name: (other for other in entries if name in entries[other].refers))
        starts = [unit for unit, names in glossary.named.items() if not set(asked).isdisjoint(names)]
    else:
        asked, starts = _closure(asked, lambda name: entries[name].refers), []
    found = graph.distances(starts if asked else [id], backwards=backwards)
    steps = {unit: count + bool(asked) for unit, count in found.items()}
    distances = {unit: count for unit, count in steps.items() if depth < 0 or count <= depth}
    if to_read:
        own = graph.distances([id], without=["open"])
        distances = dict(sorted(distances.items(), key=lambda item: item[0] not in own))

    names: dict[str | None, list[Entry]] = {None: [entries[name] for name in asked]}
    seen = set(asked)
    # What the other units name has no bearing on an impact.
    for unit in [id] if backwards else distances:
        # A token's value is given, so those that it aliases would add little.
        reached = _closure(
            glossary.named.get(unit, ()), lambda name: () if name.kind == "token" else entries[name].refers
        )
        names[unit] = [entries[name] for name in reached if name not in seen]
        seen.update(reached)
    changing = {*asked, *(Name("unit", unit) for unit in distances)}
    uses = [use for use in glossary.other_uses() if use[0] in changing] if backwards else []
    beyond = [unit for unit, count in steps.items() if count == depth + 1 and unit not in distances]
    units = [graph.units[unit] for unit in distances]
    return Selection(
        id, depth, units, distances, graph.edges_among(distances), backwards, glossary, names, uses, beyond
    )


def _names_called(id: str, graph: SpecGraph, glossary: Glossary) -> list[Name]:
    """A string and a field may have one name, which then stands for both. `string:` before it chooses."""
    found = [name for name in glossary.entries if id in (name.name, str(name))]
    if not found:
        known = {*graph.units, *(str(name) if ":" in id else name.name for name in glossary.entries)}
        help = IdSpeller(known).help(id, text('"gspc spec index --names --format text" lists them'))
        fail("spec-missing", text('no unit, string, token, field or action is called "{id}"', id=id), None, help)
    return found


def _closure(names: Iterable[Name], further: Callable[[Name], Iterable[Name]]) -> list[Name]:
    found = list(names)
    for name in found:
        found += [other for other in further(name) if other not in found]
    return found
