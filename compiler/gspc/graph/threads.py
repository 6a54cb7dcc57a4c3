"""Runs steps of a build side by side, so that Python works while Node does.

What a step reports stays its own until the step is finished, so the order of the diagnostics is that of the code.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass
from typing import Generic, TypeVar

from gspc.diagnostics import Diagnostics

_Value = TypeVar("_Value")

_MOST_AT_ONCE = 8


@dataclass(frozen=True)
class Step(Generic[_Value]):
    _future: "Future[_Value]"
    _found: Diagnostics
    _diagnostics: Diagnostics

    def finish(self) -> _Value:
        """Waits, and then returns or raises as the step did. A step that is never finished reports nothing."""
        try:
            return self._future.result()
        finally:
            self._diagnostics.extend(self._found)


@dataclass(frozen=True)
class Steps:
    _threads: ThreadPoolExecutor
    _diagnostics: Diagnostics

    def start(self, run: Callable[[Diagnostics], _Value]) -> Step[_Value]:
        found = Diagnostics()
        return Step(self._threads.submit(copy_context().run, run, found), found, self._diagnostics)


@contextmanager
def side_by_side(diagnostics: Diagnostics) -> Iterator[Steps]:
    """No step outlives the block."""
    with ThreadPoolExecutor(_MOST_AT_ONCE) as threads:
        yield Steps(threads, diagnostics)
