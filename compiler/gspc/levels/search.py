"""Finds a level for each open slot, with templates/harness/search.ts.

A slot gets its first candidate that passes the gates and suits the levels before it. Workers search ahead, but
candidates are accepted in the order of the slots, so their number and speed change nothing.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from gspc.check.answers import declaring, explain_breach, read_fault
from gspc.check.gates import shown_metric, unmeasured
from gspc.diagnostics import BuildError, Diagnostics, Located, Note, Text, did_you_mean, text
from gspc.diagnostics.progress import progress
from gspc.model.gameplay import Gameplay
from gspc.model.plan import Condition, Plan, Slot
from gspc.node.failures import explain
from gspc.node.harness import tool_of
from gspc.node.pool import Answer
from gspc.node.runner import show_logs
from gspc.node.scripts import HARNESS
from gspc.node.workers import Workers, workers

MOST_UNFILLED = 5
"""Each has used up all its attempts, and one wrong gate would do that to every slot."""

Candidate = Mapping[str, Any]
"""A `Found` of templates/harness/search.ts."""
Judge = Callable[[Slot, Candidate], tuple[Text, Located | None] | None]
"""Accepts a candidate, or says what it is rejected for and where that is asked."""


@dataclass(frozen=True)
class Order:
    slot: Slot
    options: Mapping[str, Any]
    gates: Sequence[Condition]


@dataclass
class _Tally:
    """Why a slot's candidates were rejected."""

    tried: int = 0
    gates: Counter[int] = field(default_factory=Counter)
    others: Counter[tuple[Text, Located | None]] = field(default_factory=Counter)
    nearest: dict[int, Any] = field(default_factory=dict)
    metrics: set[str] = field(default_factory=set)


class Search:
    def __init__(self, gameplay: Gameplay, params: Any, plan: Plan, diagnostics: Diagnostics) -> None:
        self.tried = 0
        self._gameplay, self._params, self._plan, self._diagnostics = gameplay, params, plan, diagnostics

    def fill(self, orders: Sequence[Order], judge: Judge, label: Text, size: int) -> dict[int, Candidate]:
        """By slot number. Raises `BuildError` unless every slot is filled."""
        found, unfilled = {}, 0
        tool = tool_of(HARNESS / "search.ts", self._gameplay)
        with (
            self._diagnostics.stop_on_new_errors(),
            workers(tool, min(size, len(orders))) as pool,
            progress(label, len(orders)) as advance,
        ):
            for order, first in [(order, self._submit(pool, order, 0)) for order in orders]:
                if candidate := self._settle(pool, order, first, judge):
                    found[order.slot.number] = candidate
                elif (unfilled := unfilled + 1) == MOST_UNFILLED:
                    break
                advance(1)
        return found

    def _submit(self, pool: Workers, order: Order, first: int) -> "Future[Answer]":
        digest = hashlib.sha256(json.dumps([self._plan.seed, order.slot.id]).encode()).digest()
        job = {
            "params": self._params,
            "id": order.slot.id,
            "seed": int.from_bytes(digest[:4]),
            "attempts": [first, self._plan.attempts],
            "options": order.options,
            "gates": [{"name": one.name, "among": one.among, "min": one.low, "max": one.high} for one in order.gates],
        }
        return pool.submit(declaring(self._gameplay, job), order.slot.number)

    def _settle(self, pool: Workers, order: Order, pending: "Future[Answer]", judge: Judge) -> Candidate | None:
        tally = _Tally()
        while True:
            result = self._result(pending, order)
            self.tried += result["tried"]
            _count(result, tally, self._plan)
            candidate: Candidate | None = result["found"]
            if candidate is None:
                self._report(order, tally)
                return None
            objection = judge(order.slot, candidate)
            if objection is None:
                return candidate
            tally.others[objection] += 1
            pending = self._submit(pool, order, tally.tried)

    def _result(self, pending: "Future[Answer]", order: Order) -> Any:
        # On Windows, a wait without end does not notice Ctrl+C.
        while True:
            try:
                answer = pending.result(timeout=0.2)
                break
            except TimeoutError:
                continue
        show_logs(answer.get("logs", ()))
        doing, at = text('making the level "{id}"', id=order.slot.id), order.slot.parts[-1].node
        if "failure" in answer:
            raise BuildError([explain(answer["failure"], self._gameplay, doing, at)])
        if "breach" in answer["result"]:
            raise BuildError([explain_breach(answer["result"]["breach"], self._gameplay, doing, at)])
        return answer["result"]

    def _report(self, order: Order, tally: _Tally) -> None:
        for gate in order.gates:
            if tally.metrics and gate.name not in tally.metrics:
                help = did_you_mean(gate.name, tally.metrics)
                self._diagnostics.error("gate", unmeasured(gate), gate.node.key_location, help)
                return
        reasons = tally.others.copy()
        for index, count in tally.gates.items():
            gate = order.gates[index]
            values = {"metric": gate.name, "bounds": gate.demand, "nearest": shown_metric(tally.nearest[index])}
            reasons[
                text("the gate that {metric} be {bounds} (the nearest miss was {nearest})", **values), gate.node
            ] = count
        ((reason, at), most), *rest = reasons.most_common(4)
        message = text(
            'no level was found for "{id}" in {tried} attempts: {count} were lost to {reason}',
            id=order.slot.id,
            tried=tally.tried,
            count=most,
            reason=reason,
        )
        notes = [
            Note(text("{count} were lost to {reason}", count=count, reason=other), place.location if place else None)
            for (other, place), count in rest
        ]
        notes.append(Note(text("its options were {options}", options=json.dumps(order.options, ensure_ascii=False))))
        help = text('change its options or its gates, or raise "attempts"; the levels found so far are remembered')
        self._diagnostics.error("unfilled", message, at or order.slot.parts[-1].node, help, notes)


def _count(result: Mapping[str, Any], tally: _Tally, plan: Plan) -> None:
    tally.tried += result["tried"]
    tally.metrics.update(result["metrics"])
    for index, misses in enumerate(result["gates"]):
        if misses["count"]:
            tally.gates[index] += misses["count"]
            tally.nearest.setdefault(index, misses["nearest"])
    reasons = {"declined": text("the gameplay's propose giving up"), "unsolved": text("having no solution")}
    if result["fault"]:
        reasons["faulty"] = text("faults, such as: {fault}", fault=read_fault(result["fault"], plan.node)[0])
    tally.others += Counter({(reason, None): result[kind] for kind, reason in reasons.items()})
