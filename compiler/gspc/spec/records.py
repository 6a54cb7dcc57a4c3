"""The JSON that `gspc spec` prints."""

import json
from collections.abc import Sequence
from typing import Any

from gspc.diagnostics import Diagnostics, Located, Location
from gspc.diagnostics.record import record as diagnostic_record
from gspc.diagnostics.render import display_path
from gspc.spec.graph import Edge, SpecGraph
from gspc.spec.names import Entry, Glossary
from gspc.spec.selection import Selection
from gspc.spec.unit import FIELDS, RESOLUTIONS, Unit

VERSION = 1

Record = dict[str, Any]


def encode(record: Record, *, compact: bool = False) -> str:
    versioned = {"version": VERSION, **record}
    if compact:
        return json.dumps(versioned, ensure_ascii=False, separators=(",", ":")) + "\n"
    return json.dumps(versioned, ensure_ascii=False, indent=2) + "\n"


def validation_record(graph: SpecGraph, diagnostics: Diagnostics) -> Record:
    found = [diagnostic_record(diagnostic, _place) for diagnostic in diagnostics]
    return {"ok": not diagnostics.error_count, "units": len(graph.units), "diagnostics": found}


def index_record(graph: SpecGraph) -> Record:
    units = [_summary(unit) | _relations(graph, unit) for unit in graph.units.values()]
    return {"project": graph.manifest.project, "entry": graph.manifest.entry, "units": units}


def trace_record(selection: Selection) -> Record:
    nodes = [_summary(unit) | {"depth": selection.distances[unit.id]} for unit in selection.units]
    edges = [_edge(edge) for edge in selection.edges]
    return {"root": selection.start, "depth": selection.depth, "nodes": nodes, "edges": edges} | _of_game(selection)


def context_record(selection: Selection, count: int | None = None) -> Record:
    """The first `count` units, each with its fields as its author wrote them."""
    units = [
        {"id": unit.id, "file": unit.file, "depth": selection.distances[unit.id]} | _content(unit)
        for unit in selection.units[:count]
    ]
    return {"root": selection.start, "depth": selection.depth, "units": units} | _of_game(selection, count)


def stage_record(stage: str, minimum: int, checked: int, below: Sequence[Unit]) -> Record:
    rule = {"stage": stage, "minResolution": RESOLUTIONS[minimum]}
    return {"ok": not below, **rule, "checked": checked, "below": [_summary(unit) for unit in below]}


def name_record(entry: Entry, glossary: Glossary, *, in_full: bool = False) -> Record:
    values = [
        {"scope": value.scope, "value": value.text} | _file_and_line(value.at, glossary)
        for value in entry.shown_values(in_full=in_full)
    ]
    details = {"meaning": entry.meaning, "values": values, "moreValues": len(entry.values) - len(values)}
    return entry.name._asdict() | {"defined": entry.defined} | {key: value for key, value in details.items() if value}


def further_fields(unit: Unit) -> Record:
    return {name: value for name, value in unit.node.value.items() if name not in FIELDS}


def _of_game(selection: Selection, count: int | None = None) -> Record:
    """With the names of the first `count` units."""
    if (glossary := selection.glossary) is None:
        return {}
    names = [
        name_record(entry, glossary, in_full=id is None) | {"unit": id}
        for id in (None, *(unit.id for unit in selection.units[:count]))
        for entry in selection.names.get(id, ())
    ]
    uses = {(name, glossary.place(at)): at for name, at in selection.other_uses}
    others = [name._asdict() | _file_and_line(at, glossary) for (name, _), at in uses.items()]
    return {"names": names, "beyond": selection.beyond} | ({"otherUses": others} if selection.backwards else {})


def _file_and_line(at: Located, glossary: Glossary) -> Record:
    return dict(zip(("file", "line"), glossary.place(at), strict=True))


def _content(unit: Unit) -> Record:
    # Further fields are kept apart, since one of them may be called "file" or "depth".
    known = {name: unit.node.value[name] for name in FIELDS if name in unit.node.value}
    further = further_fields(unit)
    return known | ({"extra": further} if further else {})


def _summary(unit: Unit) -> Record:
    return {
        "id": unit.id,
        "file": unit.file,
        "line": unit.location.line,
        "title": unit.title,
        "type": unit.type,
        "resolution": unit.resolution_name,
    }


def _relations(graph: SpecGraph, unit: Unit) -> Record:
    return {
        "refines": unit.refines,
        "with": [related.id for related in unit.related],
        "uses": [edge.target for edge in graph.outgoing[unit.id] if edge.kind == "bind"],
        "links": [link._asdict() for link in unit.links],
    }


def _edge(edge: Edge) -> Record:
    kind: Record = {"kind": "bind", "opens": True} if edge.kind == "open" else {"kind": edge.kind}
    return {"from": edge.source, "to": edge.target} | kind | ({"context": edge.note} if edge.note else {})


def _place(at: Location | None) -> Record:
    return {"file": display_path(at.path), "line": at.line, "column": at.column} if at else {}
