"""What the benchmarks share: running a process, reading what it cost, and fetching a peer."""

import io
import json
import os
import shutil
import statistics
import subprocess
import sys
import tarfile
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import IO, Any, NamedTuple

REPOSITORY = Path(__file__).resolve().parents[1]
RELEASE = "6888643"
GSPC = (sys.executable, "-m", "gspc")
NPM = shutil.which("npm") or "npm"
RUNTIME_ALIAS = {"gspc": "./templates/runtime/index.ts"}


class Cost(NamedTuple):
    clock: float
    processor: float
    """Seconds, of all processes together. Windows does not report them."""


def children_seconds() -> float:
    """The CPU time of finished child processes, which other work disturbs least. Always 0 on Windows."""
    if sys.platform == "win32":
        return 0
    import resource

    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command: Sequence[str], **variables: str) -> Cost:
    """A whole process, from its start. If it fails, so does the benchmark."""
    before, start = children_seconds(), time.perf_counter()
    result = subprocess.run(command, env={**os.environ, **variables}, capture_output=True, check=False)
    cost = Cost(time.perf_counter() - start, children_seconds() - before)
    if result.returncode:
        sys.exit(result.stderr.decode(errors="replace"))
    return cost


def median(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def weighed(
    command: Sequence[str], folder: Path, log: IO[bytes] | None = None, **variables: str
) -> tuple[int, Cost, float]:
    """The exit status, cost and peak megabytes of a process. Without a `log`, only its errors are shown."""
    if sys.platform == "win32":
        sys.exit("This benchmark needs Linux or macOS: Python on Windows cannot read a child's CPU time and memory.")
    start, environment = time.perf_counter(), {**os.environ, **variables}
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log or subprocess.DEVNULL, stderr=log)
    _, status, usage = os.wait4(process.pid, 0)
    cost = Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime)
    process.returncode = os.waitstatus_to_exitcode(status)
    return process.returncode, cost, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def output_of(*command: str, text: str | None = None) -> str:
    return subprocess.run(
        command, input=text, cwd=REPOSITORY, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def bundled(source: str, **options: Any) -> str:
    """TypeScript that imports from the repository's root, as one script. `options` are esbuild's."""
    build = {"stdin": {"contents": source, "resolveDir": "."}, "bundle": True, "write": False}
    code = "require('esbuild').buildSync(JSON.parse(process.argv[1])).outputFiles[0].text"
    return output_of("node", "-p", code, json.dumps(build | options)).strip()


def install_peers(folder: Path, packages: Iterable[str], *options: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    command = [NPM, "install", "--silent", "--prefer-offline", "--no-audit", "--prefix", ".", *options, *packages]
    subprocess.run(command, cwd=folder, check=True)


def check_out_release(folder: Path) -> Path:
    """Release 0.2, from this repository's history."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=REPOSITORY, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def show(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
