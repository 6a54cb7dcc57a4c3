"""Fits a unit's context into a budget of characters."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from gspc.diagnostics import fail, text
from gspc.spec import flatten, records
from gspc.spec.selection import Selection

Layout = Callable[[int, int], str]
"""The document that holds the first so many units, and names so many of the rest."""


@dataclass(frozen=True)
class Pack:
    document: str
    kept: int
    budget_for_first: int
    """The least budget that holds the unit asked for."""
    without_names: bool = False
    """The unit asked for did not fit with the strings, tokens and so on that it names."""


def pack(selection: Selection, budget: int, *, as_json: bool = False) -> Pack:
    """Keeps whole units, nearest first, and stops at the first that does not fit: none displaces a nearer one.

    The names of the rest come before any further unit, until they would take more than half of the budget.
    Every size is measured on the finished document, so the budget holds whatever the format adds.
    """
    layout = _json_layout(selection) if as_json else _markdown_layout(selection)
    total = len(selection.units)
    least = len(layout(0, 0))
    if selection.glossary and total and (needed := len(layout(1, 0))) > budget:
        bare = pack(replace(selection, glossary=None, beyond=()), budget, as_json=as_json)
        return replace(bare, budget_for_first=needed, without_names=True) if bare.kept else bare
    if least > budget:
        message = text("a budget of {budget} characters cannot even say what was left out", budget=budget)
        fail("spec-budget", message, None, text("give at least {least}", least=least))

    def cost(kept: int) -> int:
        bare = len(layout(kept, 0))
        # Names never crowd out the unit that was asked for.
        return bare if kept <= 1 else min(len(layout(kept, total - kept)), bare + budget // 2)

    kept = _most(total, cost, budget)
    named = _most(total - kept, lambda count: len(layout(kept, count)), budget)
    return Pack(layout(kept, named), kept, cost(1))


def _most(limit: int, cost: Callable[[int], int], budget: int) -> int:
    """The greatest count up to `limit` whose cost is within the budget, given that 0 is."""
    # Doubling first keeps the work in proportion to what fits rather than to the whole graph.
    bound = 1
    while bound < limit and cost(bound) <= budget:
        bound *= 2
    # Cost grows with the count but for the last step, which does away with the words about the rest.
    if 2 * bound >= limit and cost(limit) <= budget:
        return limit
    return bisect_right(range(1, min(bound, limit) + 1), budget, key=cost)


def _markdown_layout(selection: Selection) -> Layout:
    units = selection.units
    section = cache(lambda index: flatten.section(units[index], selection))

    def layout(kept: int, named: int) -> str:
        ending = flatten.left_out(units[kept : kept + named], len(units) - kept)
        if units and not kept:
            return ending.lstrip()
        return flatten.heading(selection) + "".join(map(section, range(kept))) + (ending or flatten.ending(selection))

    return layout


def _json_layout(selection: Selection) -> Layout:
    units = selection.units

    def layout(kept: int, named: int) -> str:
        omitted = {"omitted": [unit.id for unit in units[kept : kept + named]], "omittedCount": len(units) - kept}
        return records.encode(records.context_record(selection, kept) | omitted, compact=True)

    return layout
