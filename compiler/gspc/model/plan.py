"""A campaign plan: what each level must be, and how the levels must follow one another."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gspc.diagnostics import Text, text
from gspc.documents import Node, is_number

Values = Mapping[str, Any]
"""A level's labels, its metrics, or both."""

PLACE_LABELS = ("number", "chapter", "step")
"""Every slot has these. `step` is its place in the chapter; all count from 1."""


@dataclass(frozen=True, eq=False)
class Condition:
    """On one label or metric. templates/harness/search.ts applies the same test to candidates."""

    name: str
    among: tuple[Any, ...] | None
    low: Any
    high: Any
    node: Node

    def holds(self, values: Values) -> bool:
        value = values.get(self.name)
        if self.among is not None:
            # To Python, true is 1.
            is_truth = type(value) is bool
            return value in self.among and any(one == value and (type(one) is bool) == is_truth for one in self.among)
        if value is None or not is_number(value):
            return False
        return (self.low is None or self.low <= value) and (self.high is None or value <= self.high)

    @property
    def demand(self) -> Text:
        """Words that follow "it must be"."""
        if self.among is not None:
            values = ", ".join(json.dumps(one, ensure_ascii=False) for one in self.among)
            return text("one of {values}", values=values) if len(self.among) > 1 else text("{value}", value=values)
        if self.low is not None and self.high is not None:
            return text("from {min} to {max}", min=self.low, max=self.high)
        return text("at least {min}", min=self.low) if self.high is None else text("at most {max}", max=self.high)


def all_hold(conditions: Sequence[Condition], values: Values) -> bool:
    for condition in conditions:  # noqa: SIM110 (twice as fast as `all`, and asked for every part of every slot)
        if not condition.holds(values):
            return False
    return True


@dataclass(frozen=True, eq=False)
class Part:
    """The top of a plan, a chapter, a beat or an entry of `slots`."""

    numbers: frozenset[int]
    where: tuple[Condition, ...]
    labels: Values
    gates: tuple[Condition, ...]
    node: Node
    """Has its options, ramp, name and lesson."""


@dataclass(frozen=True, eq=False)
class Mix:
    entries: tuple[Values, ...]
    shares: tuple[int, ...]
    rising: str | None
    until: int
    node: Node


@dataclass(frozen=True, eq=False)
class Rule:
    """An entry of `sequence`. It judges every run of `span` levels, and has either `same`, or `some`."""

    span: int
    same: tuple[str, ...]
    after: tuple[Condition, ...] | None
    some: tuple[Condition, ...]
    node: Node

    @property
    def names(self) -> set[str]:
        return {*self.same, *(condition.name for condition in (*(self.after or ()), *self.some))}

    def broken_by(self, run: Sequence[Values]) -> bool:
        if self.same:
            return all(name in values and values[name] == run[0][name] for name in self.same for values in run)
        if self.after is not None:
            return all_hold(self.after, run[0]) and not all_hold(self.some, run[1])
        return not any(all_hold(self.some, values) for values in run)


@dataclass(frozen=True, eq=False)
class Total:
    numbers: frozenset[int]
    where: tuple[Condition, ...]
    count: Condition


@dataclass(frozen=True, eq=False)
class Plan:
    ids: tuple[str, ...]
    chapter_size: int
    seed: int
    attempts: int
    labels: frozenset[str]
    parts: tuple[Part, ...]
    mixes: tuple[Mix, ...]
    sequence: tuple[Rule, ...]
    totals: tuple[Total, ...]
    node: Node


@dataclass(frozen=True, eq=False)
class Slot:
    """One place in a planned campaign."""

    id: str
    number: int
    labels: Values
    gates: tuple[Condition, ...]
    """With the value of each `$label` put in."""
    parts: tuple[Part, ...]
    """Those that apply, in order."""
