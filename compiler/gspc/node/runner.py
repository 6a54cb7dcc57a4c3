"""Runs a TypeScript tool on a gameplay, under Node. templates/harness/node/serve.ts is the other end.

The scope keeps a gameplay honest about what every host has. It is no defence against code that means harm.
"""

import json
import sys
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from itertools import pairwise
from pathlib import Path
from typing import Any

from gspc.diagnostics import BuildError, Diagnostic, Located, Text, text
from gspc.graph import step, unrepeatable
from gspc.model.gameplay import Gameplay
from gspc.node.failures import explain
from gspc.node.harness import Tool, tool_of
from gspc.node.pool import Answer, exchange, pool_size

Describe = Callable[[int], tuple[Text, Located | None]]
"""For a job's index: words that follow "while", such as `proving the level "a"`, and where the job was written."""

_MOST_KEPT_SINGLY = 200
_BATCH = 23
"""Jobs in a batch, on average. A thousand files would cost as much time as a thousand easy proofs."""
_MOST_FAILURES = 20
"""One fault in the code can fail every job."""
_MOST_LOG_LINES = 100


class JobsFailedError(BuildError):
    def __init__(self, diagnostics: Iterable[Diagnostic], results: Mapping[int, Any]) -> None:
        """`results` is by index. It has None for a job that failed, and lacks those that never ran."""
        super().__init__(diagnostics)
        self.results = results


def ask(tool: Path, gameplay: Gameplay | None, jobs: Sequence[Any], *, describe: Describe | None = None) -> list[Any]:
    """What the default export of `tool` returns for each job; both are JSON. Any failure raises `JobsFailedError`.

    Answers are kept, and jobs are shared among processes, so a job must not depend on an earlier one.
    """
    if not jobs:
        return []
    answers = _answer_all(tool_of(tool, gameplay), list(map(job_text, jobs)))
    show_logs([line for answer in answers.values() for line in answer.get("logs", ())])

    # One fault in the code fails every job alike; the first job stands for the rest.
    errors: dict[object, Diagnostic] = {}
    for index in (index for index, answer in answers.items() if "failure" in answer):
        doing, job_at = describe(index) if describe else (text("running {tool}", tool=tool.name), None)
        error = explain(answers[index]["failure"], gameplay, doing, job_at)
        errors.setdefault((error.code, error.location), error)
    if errors:
        raise JobsFailedError(errors.values(), {index: answer.get("result") for index, answer in answers.items()})
    return [answer.get("result") for answer in answers.values()]


def job_text(job: Any) -> str:
    return json.dumps(job, separators=(",", ":"), check_circular=False)


def answers_to(tool: Tool, jobs: Sequence[str]) -> list[Answer]:
    """In order, up to the first job that ends the process."""
    return [json.loads(line) for line in _node(tool, jobs)]


@step
def _node(tool: Tool, jobs: Sequence[str]) -> list[bytes]:
    lines = exchange(tool, jobs)
    if len(lines) < len(jobs) or not all(line.startswith(b'{"logs"') for line in lines):
        unrepeatable()
    return lines


def _answer_all(tool: Tool, jobs: Sequence[str]) -> dict[int, Answer]:
    failures: list[Mapping[str, Any]] = []

    def answer(batch: range) -> dict[int, Answer]:
        if len(failures) >= _MOST_FAILURES or any(each["kind"] != "exception" or each["loading"] for each in failures):
            return {}
        answers = answers_to(tool, jobs[batch.start : batch.stop])
        failures.extend(each["failure"] for each in answers if "failure" in each)
        return dict(zip(batch, answers, strict=False))

    # Twice the workers, so that the next batch is waiting while the last one's answers are stored.
    threads = ThreadPoolExecutor(2 * pool_size())
    try:
        pending = [threads.submit(copy_context().run, answer, batch) for batch in _batches(jobs)]
        return {index: each for batch in pending for index, each in batch.result().items()}
    finally:
        threads.shutdown(cancel_futures=True)


def _batches(jobs: Sequence[str]) -> list[range]:
    """What is kept as one. A job's own text decides where a batch ends, so inserting one spoils only its batch."""
    size = 1 if len(jobs) <= _MOST_KEPT_SINGLY else _BATCH
    ends = [index for index, job in enumerate(jobs[:-1], 1) if zlib.crc32(job.encode()) % size == 0]
    return [range(start, end) for start, end in pairwise([0, *ends, len(jobs)])]


def show_logs(lines: Sequence[str]) -> None:
    if lines:
        unrepeatable()
    for line in lines[:_MOST_LOG_LINES]:
        print("console: " + "".join(char if char.isprintable() else " " for char in line), file=sys.stderr)
    if len(lines) > _MOST_LOG_LINES:
        print("console: …", file=sys.stderr)
