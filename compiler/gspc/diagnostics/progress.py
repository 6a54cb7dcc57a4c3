"""Shows how far long work has come, on standard error. Work that ends soon shows nothing."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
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
    is_terminal = sys.stderr.isatty()
    done, due = 0, time.monotonic() + (QUIET_SECONDS if is_terminal else LOG_SECONDS)
    bar: Progress | None = None

    def advance(steps: int) -> None:
        nonlocal done, due, bar
        done += steps
        if time.monotonic() < due:
            return
        if is_terminal:
            bar = bar or shown.enter_context(_bar(str(label), total, done))
            bar.update(bar.task_ids[0], completed=done)
        else:
            print(f"{label}: {done:,}/{total:,}", file=sys.stderr, flush=True)
            due = time.monotonic() + LOG_SECONDS

    with ExitStack() as shown:
        yield advance


def _bar(label: str, total: int, done: int) -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    bar.add_task(label, total=total, completed=done)
    return bar
