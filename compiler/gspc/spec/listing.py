"""The plain text that `gspc spec` prints."""

import json
import re
from collections.abc import Iterable, Sequence

import click

from gspc.diagnostics import Diagnostics, Located, language
from gspc.diagnostics.render import display_width, padded, render
from gspc.spec.names import Entry, Glossary
from gspc.spec.selection import Selection
from gspc.spec.unit import Unit

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_WIDEST_PADDED_CELL = 48
_LACKS = {True: "", False: "NOT DEFINED", None: "not read"}


def printable(value: str) -> str:
    """YAML can spell control characters, which must not reach a terminal as commands."""
    return _CONTROL.sub("\ufffd", value)


def one_line(value: str) -> str:
    return printable(" ".join(value.split()))


def list_diagnostics(diagnostics: Diagnostics) -> str:
    with language.speaking(language.ENGLISH):  # A file is the same in every language.
        return "\n".join(click.unstyle(render(diagnostic)) + "\n" for diagnostic in diagnostics)


def list_units(units: Iterable[Unit]) -> str:
    return _table([(*_cells(unit), f"{unit.file}:{unit.location.line}") for unit in units])


def list_steps(selection: Selection) -> str:
    """A row per unit, nearest first, with the relation that led to it. A tree would be as wide as a chain is long."""
    reasons = {selection.start: ""}
    if selection.glossary:
        asked = {entry.name for entry in selection.names[None]}
        for id in selection.distances:
            if named := [str(name) for name in selection.glossary.named.get(id, ()) if name in asked]:
                reasons[id] = f"to {', '.join(named)}"
    for edge in selection.edges:
        near, far = (edge.target, edge.source) if selection.backwards else (edge.source, edge.target)
        if selection.distances[far] == selection.distances[near] + 1:
            reason = f"to {near} ({edge.kind})" if selection.backwards else f"from {near} ({edge.kind})"
            reasons.setdefault(far, reason)
    steps = _table([(str(selection.distances[unit.id]), *_cells(unit), reasons[unit.id]) for unit in selection.units])
    if (glossary := selection.glossary) is None:
        return steps
    asked_for = list_names(selection.names[None], glossary, in_full=not selection.backwards)
    others = list_names((entry for id, found in selection.names.items() if id for entry in found), glossary)
    uses = dict.fromkeys(
        f"Also used: {name}{_place(at, glossary) or ' (built in)'}\n" for name, at in selection.other_uses
    )
    return "\n".join(filter(None, (asked_for, steps + beyond(selection), others, printable("".join(uses)))))


def list_names(entries: Iterable[Entry], glossary: Glossary, *, in_full: bool = False, bullet: str = "") -> str:
    """A line each. Unless `in_full`, a token has only its value in the first theme."""
    lines = []
    for entry in entries:
        values, parts = entry.shown_values(in_full=in_full), []
        for scope, value, at in values:
            if entry.name.kind == "string":
                parts.append(f"{scope} {json.dumps(value, ensure_ascii=False)}{_place(at, glossary)}")
            else:
                parts.append(one_line(f"{scope if len(values) > 1 else ''} {value}{_place(at, glossary)}"))
        if len(values) < len(entry.values):
            parts.append("varies by theme")
        parts += filter(None, (one_line(entry.meaning), _LACKS[entry.defined]))
        lines.append(f"{bullet}{one_line(str(entry.name))} = {printable('; '.join(parts))}\n")
    return "".join(lines)


def beyond(selection: Selection) -> str:
    return (
        one_line(f"Beyond --depth {selection.depth}: {', '.join(selection.beyond)}") + "\n" if selection.beyond else ""
    )


def _place(at: Located, glossary: Glossary) -> str:
    place = ":".join(str(part) for part in glossary.place(at) if part)
    return f" ({place})" if place else ""


def _cells(unit: Unit) -> tuple[str, ...]:
    return unit.id, unit.resolution_name or "-", unit.type or "-"


def _table(rows: Sequence[Sequence[str]]) -> str:
    columns = [_padded([one_line(cell) for cell in column]) for column in zip(*rows, strict=True)]
    return "".join("  ".join(row).rstrip() + "\n" for row in zip(*columns, strict=True))


def _padded(cells: list[str]) -> list[str]:
    widest = min(max(map(display_width, cells)), _WIDEST_PADDED_CELL)
    return [padded(cell, widest) for cell in cells]
