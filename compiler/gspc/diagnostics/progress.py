"""Shows how far long work has come, on standard error. Work that ends soon shows nothing."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from gspc.diagnostics import Text

if TYPE_CHECKING:
    from rich.progress import Progress

QUIET_SECONDS = 1.0
LOG_SECONDS = 5.0
"""Between two lines, where the output is a file or a pipe."""


@contextmanager
def progress(label: Text, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with each count of steps just finished."""
    meter = _Meter(str(label), total)
    try:
        yield meter.advance
    finally:
        meter.close()


class _Meter:
    def __init__(self, label: str, total: int) -> None:
        self._label, self._total, self._done = label, total, 0
        self._terminal = sys.stderr.isatty()
        self._due = time.monotonic() + (QUIET_SECONDS if self._terminal else LOG_SECONDS)
        self._bar: Progress | None = None

    def advance(self, steps: int) -> None:
        self._done += steps
        if time.monotonic() < self._due:
            return
        if self._terminal:
            self._bar = self._bar or self._start_bar()
            self._bar.update(self._bar.task_ids[0], completed=self._done)
        else:
            print(f"{self._label}: {self._done:,}/{self._total:,}", file=sys.stderr, flush=True)
            self._due = time.monotonic() + LOG_SECONDS

    def close(self) -> None:
        if self._bar:
            self._bar.stop()

    def _start_bar(self) -> "Progress":
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

        label = TextColumn("{task.description}", markup=False)
        columns = (label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
        bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
        bar.add_task(self._label, total=self._total, completed=self._done)
        bar.start()
        return bar
