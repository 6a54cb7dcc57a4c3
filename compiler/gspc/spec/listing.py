"""The plain text that `gspc spec` prints."""

import re
from collections.abc import Iterable, Sequence

import click

from gspc.diagnostics import Diagnostics, language
from gspc.diagnostics.render import display_width, padded, render
from gspc.spec.selection import Selection
from gspc.spec.unit import Unit

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_WIDEST_PADDED_CELL = 48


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
    for edge in selection.edges:
        near, far = (edge.target, edge.source) if selection.backwards else (edge.source, edge.target)
        if selection.distances[far] == selection.distances[near] + 1:
            reason = f"to {near} ({edge.kind})" if selection.backwards else f"from {near} ({edge.kind})"
            reasons.setdefault(far, reason)
    return _table([(str(selection.distances[unit.id]), *_cells(unit), reasons[unit.id]) for unit in selection.units])


def _cells(unit: Unit) -> tuple[str, ...]:
    return unit.id, unit.resolution_name or "-", unit.type or "-"


def _table(rows: Sequence[Sequence[str]]) -> str:
    columns = [_padded([one_line(cell) for cell in column]) for column in zip(*rows, strict=True)]
    return "".join("  ".join(row).rstrip() + "\n" for row in zip(*columns, strict=True))


def _padded(cells: list[str]) -> list[str]:
    widest = min(max(map(display_width, cells)), _WIDEST_PADDED_CELL)
    return [padded(cell, widest) for cell in cells]
