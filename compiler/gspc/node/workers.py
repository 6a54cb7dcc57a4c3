"""Jobs taken one at a time and by priority: for long work whose next jobs depend on the answers."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from queue import PriorityQueue
from typing import Any

from gspc.node.harness import Tool
from gspc.node.pool import Answer, stop_workers
from gspc.node.runner import answers_to, job_text


@contextmanager
def workers(tool: Tool, size: int) -> Iterator["Workers"]:
    """Each answer is kept as it arrives, so work that is interrupted goes on where it stopped."""
    with ThreadPoolExecutor(max(size, 1)) as threads:
        try:
            yield Workers(tool, threads)
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
            stop_workers()


class Workers:
    def __init__(self, tool: Tool, threads: ThreadPoolExecutor) -> None:
        self._tool, self._threads = tool, threads
        self._tasks: PriorityQueue[tuple[int, int, str, Future[Answer]]] = PriorityQueue()
        self._arrivals = count()

    def submit(self, job: Any, priority: int) -> "Future[Answer]":
        """Lower priorities go first."""
        future: Future[Answer] = Future()
        self._tasks.put((priority, next(self._arrivals), job_text(job), future))
        self._threads.submit(self._answer_most_urgent)
        return future

    def _answer_most_urgent(self) -> None:
        _, _, job, future = self._tasks.get()
        try:
            future.set_result(answers_to(self._tool, [job])[0])
        except Exception as error:
            future.set_exception(error)
