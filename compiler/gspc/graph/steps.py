"""Steps, and the rule that decides whether one runs.

A step is known by its function and its arguments. Its inputs are the other steps and the `observed` functions that it
asks while it runs, and each is noted with the fingerprint of its answer. The step runs again only when one of those has
changed. To find that out, no value is loaded and no code is imported.
"""

import importlib
import pickle
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import update_wrapper, wraps
from threading import RLock
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar

from gspc.diagnostics import BuildError, Diagnostic, Diagnostics
from gspc.graph.encoding import decode, encode
from gspc.graph.installation import installation_digest
from gspc.graph.store import Store, digest

_Arguments = ParamSpec("_Arguments")
_Value = TypeVar("_Value")
_NOT_LOADED: Any = object()


class Call(NamedTuple):
    """Of a step, or of an `observed` function."""

    module: str
    name: str
    arguments: bytes
    is_step: bool

    def function(self) -> Any:
        return getattr(importlib.import_module(self.module), self.name)


class Run(NamedTuple):
    call: Call
    cause: Call | None
    """The input that changed. None where no earlier result was at hand."""
    seconds: float


@dataclass
class _Outcome:
    inputs: dict[tuple[Call, bytes], None] = field(default_factory=dict)
    """In the order of asking. A file that was saved between two readings is here twice, and so never holds."""
    fingerprint: bytes = b""
    findings: tuple[Diagnostic, ...] = ()
    repeatable: bool = True
    failure: BuildError | None = None
    value: Any = _NOT_LOADED


_graph: ContextVar["Graph | None"] = ContextVar("graph", default=None)
_running: ContextVar[_Outcome | None] = ContextVar("running", default=None)


class Graph:
    """One build. Each step is settled at most once in it, so the sources must be taken to stand still."""

    def __init__(self, earlier: "Graph | None" = None) -> None:
        """The values of the `earlier` build stay in memory, and need not be loaded again."""
        self.runs: list[Run] = []
        self._store = Store()
        self._earlier: Mapping[bytes, _Outcome] = earlier._settled if earlier else {}
        self._settled: dict[bytes, _Outcome] = {}
        self._locks: dict[bytes, RLock] = {}
        self._observations: dict[Call, bytes] = {}

    @staticmethod
    def current() -> "Graph":
        return _graph.get() or Graph()

    @staticmethod
    def joined() -> AbstractContextManager["Graph"]:
        """Goes on with the build that is under way, or else starts one."""
        return Graph.current().building(_running.get())

    @contextmanager
    def building(self, step: _Outcome | None = None) -> Iterator["Graph"]:
        outside = _graph.set(self), _running.set(step)
        try:
            yield self
        finally:
            _graph.reset(outside[0])
            _running.reset(outside[1])

    def settle(self, product: "Product[Any]", *, with_value: bool) -> _Outcome:
        outcome = self._settled.get(product.key)
        if outcome and not (with_value and outcome.value is _NOT_LOADED):
            return outcome
        with self._locks.setdefault(product.key, RLock()):
            outcome = self._settled.get(product.key) or self._recall_or_run(product)
            if with_value and outcome.value is _NOT_LOADED:
                if body := self._store.body(product.key, outcome.fingerprint):
                    outcome.value = decode(body)[0]
                else:
                    outcome = self._run(product, None)
            self._settled[product.key] = outcome
            return outcome

    def _recall_or_run(self, product: "Product[Any]") -> _Outcome:
        outcome = self._earlier.get(product.key)
        if not (outcome and outcome.repeatable):
            head = self._store.head(product.key)
            if head is None:
                return self._run(product, None)
            outcome = _Outcome(*pickle.loads(head))
        # In order: while the earlier inputs hold, the step would ask for the next one with these very arguments.
        with self.building():
            changed = next((call for call, answer in outcome.inputs if self._answer(call) != answer), None)
        return self._run(product, changed) if changed else outcome

    def _answer(self, call: Call) -> bytes | None:
        """None if it fails. The step that asks then runs, and meets the fault itself."""
        with suppress(BuildError, OSError):
            if call.is_step:
                outcome = self.settle(Product(call), with_value=False)
                return outcome.fingerprint if outcome.repeatable else None
            if call not in self._observations:
                arguments, named = decode(call.arguments)
                self._observations[call] = _fingerprint(call.function()(*arguments, **named))
            return self._observations[call]
        return None

    def _run(self, product: "Product[Any]", cause: Call | None) -> _Outcome:
        step, (arguments, named) = product.work or (product.call.function(), decode(product.call.arguments))
        outcome, found, started = _Outcome(value=None), Diagnostics(), time.perf_counter()
        try:
            with self.building(outcome):
                outcome.value = step.run(*(found if each is Diagnostics else each for each in arguments), **named)
        except BuildError as failure:
            outcome.failure = failure
        outcome.findings = tuple(found)
        outcome.repeatable &= not (outcome.failure or found.error_count)
        if outcome.repeatable:
            body = encode((outcome.value, outcome.findings)) if step.is_stored else b""
            outcome.fingerprint = digest(body or b"".join(answer for _, answer in outcome.inputs))
            self._store.save(product.key, pickle.dumps((outcome.inputs, outcome.fingerprint, outcome.findings)), body)
            if body:
                # Later steps then get the same objects from a fresh result as from a stored one.
                outcome.value = decode(body)[0]
        self.runs.append(Run(product.call, cause, time.perf_counter() - started))
        return outcome


class Product(Generic[_Value]):
    """What a step gives for certain arguments, in the current build. Nothing is done until it is asked for."""

    def __init__(self, call: Call, work: Any = None) -> None:
        """`work` is the step with its arguments as objects, if the caller has them."""
        self.call, self.work = call, work
        self.key = digest(installation_digest() + f"{call.module}.{call.name}:".encode() + call.arguments)
        self._graph = Graph.current()

    def __reduce__(self) -> tuple[Any, ...]:
        return Product, (self.call,)

    @property
    def value(self) -> _Value:
        """What the step warns of is left for whoever calls `report`."""
        value: _Value = self._outcome(None, with_value=True).value
        return value

    def report(self, diagnostics: Diagnostics) -> None:
        """Brings it up to date and passes on what the step found, without loading its value."""
        self._outcome(diagnostics, with_value=False)

    def _outcome(self, diagnostics: Diagnostics | None, *, with_value: bool) -> _Outcome:
        outcome = self._graph.settle(self, with_value=with_value)
        if asker := _running.get():
            if not outcome.repeatable:
                asker.repeatable = False
            # One with no inputs follows from its arguments, and those from what the asker has already noted.
            if outcome.inputs:
                asker.inputs[self.call, outcome.fingerprint] = None
        if diagnostics is not None:
            diagnostics.extend(outcome.findings)
        if outcome.failure:
            raise BuildError(outcome.failure.diagnostics)
        return outcome


class Step(Generic[_Arguments, _Value]):
    def __init__(self, run: Callable[_Arguments, _Value], *, is_stored: bool) -> None:
        self.run, self.is_stored = run, is_stored
        update_wrapper(self, run)

    def __call__(self, *arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Value:
        product = self.product(*arguments, **named)
        for each in arguments:
            if isinstance(each, Diagnostics):
                product.report(each)
        return product.value

    def product(self, *arguments: _Arguments.args, **named: _Arguments.kwargs) -> Product[_Value]:
        given = tuple(Diagnostics if isinstance(each, Diagnostics) else each for each in arguments), named
        return Product(Call(self.run.__module__, self.run.__name__, encode(given), is_step=True), (self, given))


def step(run: Callable[_Arguments, _Value]) -> Step[_Arguments, _Value]:
    """For a module's function that depends only on its arguments, other steps, `observed` functions and gspc's files.

    Arguments and result are pickled, so large arguments are passed as a `Record`. A positional `Diagnostics` is not
    part of the key: the step gets one of its own, whose warnings are kept. A step with an error is never kept.
    """
    return Step(run, is_stored=True)


def passing_step(run: Callable[_Arguments, _Value]) -> Step[_Arguments, _Value]:
    """A step whose result is as slow to store as to make. It counts as changed whenever it has had to run."""
    return Step(run, is_stored=False)


def observed(ask: Callable[_Arguments, _Value]) -> Callable[_Arguments, _Value]:
    """For a module's function that looks outside the process, and returns bytes or a value whose `repr` says all.

    Answers are compared by content. Sizes and times are never trusted: an editor can save twice in one tick.
    """

    @wraps(ask)
    def asking(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Value:
        asker = _running.get()
        try:
            answer = ask(*arguments, **named)
        except Exception:
            unrepeatable()
            raise
        if asker:
            call = Call(ask.__module__, ask.__name__, encode((arguments, named)), is_step=False)
            asker.inputs[call, _fingerprint(answer)] = None
        return answer

    return asking


def depend_on(ask: Callable[..., object], *arguments: object) -> None:
    """Makes an input of an `observed` function's answer, for which the caller has no other use."""
    if _running.get():
        ask(*arguments)


def unrepeatable() -> None:
    """Keeps the running step, and all that ask for it, from being kept: they would do otherwise next time."""
    if asker := _running.get():
        asker.repeatable = False


def _fingerprint(answer: object) -> bytes:
    return digest(answer if isinstance(answer, bytes) else ascii(answer).encode())
