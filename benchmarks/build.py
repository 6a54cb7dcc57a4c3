"""Times `gspc build` on the example games, and weighs what it writes.

Run: python benchmarks/build.py

The only peer, a WeChat build made by Cocos Creator, needs the editor and cannot be run beside it.
"""

import gzip
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from gspc import library

RUNS = 3
NEW_CHARACTERS = "甲乙丙丁戊己庚辛"


def build(work: Path, *options: str) -> float:
    """Wall seconds of a whole process."""
    command = [sys.executable, "-m", "gspc", "build", str(work / "game"), "--out", str(work / "out"), *options]
    start = time.perf_counter()
    subprocess.run(command, env={**os.environ, "GSPC_CACHE_DIR": str(work / "cache")}, check=True, capture_output=True)
    return time.perf_counter() - start


def median(work: Path, prepare: Callable[[int], object], *options: str) -> str:
    times = []
    for run in range(RUNS):
        prepare(run)
        times.append(build(work, *options))
    return f"{statistics.median(times):.1f} s"


def measure(project: Path, work: Path, *options: str) -> list[str]:
    shutil.copytree(project, work / "game")
    strings = next((work / "game" / "strings").iterdir())
    written = strings.read_text(encoding="utf-8")

    def start_afresh(_: int) -> None:
        for name in ("cache", "out"):
            shutil.rmtree(work / name, ignore_errors=True)

    def add_character(run: int) -> None:
        strings.write_text(written.replace("撤销", "撤销" + NEW_CHARACTERS[run]), encoding="utf-8")

    times = [median(work, start_afresh, *options), median(work, lambda _: None, *options)]
    targets = json.loads((work / "out" / "report.json").read_bytes())["targets"]
    phone = (work / "out" / "phone" / "index.html").read_bytes()
    sizes = [targets["wechat"]["bytes"], len(phone), len(gzip.compress(phone))]
    return [*times, median(work, add_character, *options), *(f"{size / 1000:.0f} kB" for size in sizes)]


def main() -> None:
    subprocess.run([sys.executable, "-m", "gspc", "doctor", "--install"], check=True, capture_output=True)
    print("| Game | Empty cache | No change | One new character | WeChat | Phone | Phone, gzip |")
    print("|---|---:|---:|---:|---:|---:|---:|")
    for project in sorted(library.GAMES.iterdir()):
        for label, options in (("seven directions", ()), ("`calm` alone", ("--design", "calm"))):
            with tempfile.TemporaryDirectory() as work:
                print(f"| {project.name}, {label} | {' | '.join(measure(project, Path(work), *options))} |", flush=True)


if __name__ == "__main__":
    main()
