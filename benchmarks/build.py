"""Times `gspc build` on Hex Trails against its targets, and on a project ten times its size.

Run: python benchmarks/build.py

The only peer, a WeChat build made by Cocos Creator, needs the editor and cannot be run beside it.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import Event, Thread

from measuring import GSPC, Cost, median, timed

from gspc import library
from gspc.node.pool import usable_cores
from levels import add_copies

RUNS = 3
NEW_CHARACTERS = "甲乙丙丁戊己庚辛"


class Bench:
    """A copy of a game, with a build cache and an output folder of its own."""

    def __init__(self, project: Path, work: Path) -> None:
        self.game = shutil.copytree(project, work / "game")
        self.cache, self.out = work / "cache", work / "out"
        self._command = [*GSPC, "build", str(self.game), "--out", str(self.out)]
        self._edits = count(1)

    def build(self) -> Cost:
        return timed(self._command, GSPC_CACHE_DIR=str(self.cache))

    def after(self, prepare: Callable[[], object], runs: int = RUNS) -> Cost:
        return median([(prepare(), self.build())[1] for _ in range(runs)])

    def after_in_dev(self, edit: Callable[[], object]) -> float:
        """Seconds from a save until a running `gspc dev` serves the result."""
        command = [*GSPC, "dev", str(self.game), "--port", "0", "--out", str(self.out.with_name("dev")), "--lang", "en"]
        environment = {**os.environ, "GSPC_CACHE_DIR": str(self.cache)}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as dev:
            builds = (line for line in dev.stdout or () if "Built in" in line)

            def wait_after_saving() -> float:
                start = time.perf_counter()
                edit()
                next(builds)
                return time.perf_counter() - start

            try:
                next(builds)
                return statistics.median(wait_after_saving() for _ in range(RUNS))
            finally:
                dev.terminate()

    def start_afresh(self) -> None:
        for folder in (self.cache, self.out):
            shutil.rmtree(folder, ignore_errors=True)

    def editing(self, name: str, pattern: str, value: Callable[[int], str]) -> Callable[[], None]:
        """Each call writes a value that no earlier build has seen in place of the pattern's group."""

        def edit() -> None:
            source = (self.game / name).read_text(encoding="utf-8")
            found = re.search(pattern, source, re.DOTALL)
            assert found, pattern
            changed = source[: found.start(1)] + value(next(self._edits)) + source[found.end(1) :]
            (self.game / name).write_text(changed, encoding="utf-8")

        return edit

    def recolouring(self) -> Callable[[], None]:
        return self.editing("design/tokens.json", r"#F9AE(..)", lambda number: f"{0x16 + number:02X}")

    def adding_character(self) -> Callable[[], None]:
        pattern = f"撤销([{NEW_CHARACTERS}]?)"
        return self.editing("strings/zh-CN.yaml", pattern, lambda number: NEW_CHARACTERS[number % len(NEW_CHARACTERS)])

    def files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.out.rglob("*") if path.is_file()}

    def times(self) -> dict[Path, int]:
        return {path: path.stat().st_mtime_ns for path in self.out.rglob("*")}


def peak_megabytes(work: Callable[[], object]) -> float:
    """The most that all processes below this one hold at once, sampled every 20 ms. 0 where there is no /proc."""
    samples, done = [0], Event()

    def below(process: str) -> int:
        total = 0
        with suppress(OSError):
            for child in " ".join(path.read_text() for path in Path("/proc", process).glob("task/*/children")).split():
                # The proportional size, which counts the code that several Nodes share only once.
                found = re.search(r"^Pss: +(\d+)", Path("/proc", child, "smaps_rollup").read_text(), re.MULTILINE)
                total += (int(found[1]) * 1024 if found else 0) + below(child)
        return total

    def sample() -> None:
        while not done.wait(0.02):
            samples.append(below("self"))

    sampler = Thread(target=sample, daemon=True)
    sampler.start()
    work()
    done.set()
    sampler.join()
    return max(samples) / 1e6


def make_tenfold(game: Path) -> None:
    """11,101 levels, 70 directions and 650 spec units."""
    add_copies(game, "copies", 10)
    settings = (game / "game.yaml").read_text(encoding="utf-8")
    # A planned level may not have a copy.
    settings = settings.replace(", plan: plans/journey.yaml", "")
    listed = re.findall(r"^designs: \[(.*)\]", settings, re.MULTILINE)[0]
    ids = listed.split(", ")
    for id, copy in [(id, copy) for id in ids for copy in range(1, 10)]:
        shutil.copytree(library.DESIGN / "directions" / id, game / "design" / "directions" / f"{id}{copy}")
        ids.append(f"{id}{copy}")
    settings = re.sub(r"^budgets:.*", "", settings.replace(listed, ", ".join(ids)), flags=re.MULTILINE)
    (game / "game.yaml").write_text(settings, encoding="utf-8")
    units = (f"id: note.n{number}\ncontext: Design note {number}.\n" for number in range(585))
    (game / "specs" / "notes.gsp").write_text("---\n".join(units), encoding="utf-8")


def show(label: str, cost: Cost, target: str = "") -> None:
    print(f"| {label} | {cost.clock:.2f} s | {cost.processor:.2f} s | {target} |", flush=True)


def measure_rebuilds(work: Path) -> None:
    bench = Bench(library.GAMES / "hex-trails", work / "once")
    bare = median([timed([sys.executable, "-c", "pass"]) for _ in range(15)]).clock
    bench.start_afresh()
    megabytes = peak_megabytes(bench.build)
    print(f"| Hex Trails, on {usable_cores()} cores | Clock | Processor | Target |\n|---|---:|---:|---|")
    cold = bench.after(bench.start_afresh)
    show(f"Empty cache, with {megabytes:.0f} MB in all processes at the peak", cold, "8 s, 500 MB")
    before = bench.times()
    same = bench.after(lambda: None, 9)
    touched = len(dict(before.items() ^ bench.times().items()))
    show(f"Nothing changed: {same.clock / bare:.0f}× a bare Python, {touched} files touched", same, "20×, none")
    token = bench.after(bench.recolouring())
    show("A colour token changed, in all seven directions", token, "1 s")
    print(f"| The same under gspc dev, from the save | {bench.after_in_dev(bench.recolouring()):.2f} s | | |")
    turning = bench.editing("design/tokens.json", r'"turn".*?"value": (\d+)', lambda number: str(240 + number))
    show("A duration changed", bench.after(turning, 1), "1 s")
    sizing = bench.editing("design/tokens.json", r'"levelTile".*?"value": ([\d.]+)', lambda number: f"48.{number}")
    show("A size changed, so every page is laid out again", bench.after(sizing, 1), "1 s")
    show("A new character in a string", bench.after(bench.adding_character(), 1))
    cached = bench.files()
    bench.after(bench.start_afresh, 1)
    comparison = "equals" if bench.files() == cached else "DIFFERS FROM"

    large = Bench(library.GAMES / "hex-trails", work / "tenfold")
    make_tenfold(large.game)
    cases = (("empty cache", cold, large.start_afresh), ("nothing changed", same, lambda: None))
    for label, small, prepare in (*cases, ("a colour changed", token, large.recolouring())):
        cost = large.after(prepare, 1)
        show(f"Ten times the size, {label}: {cost.clock / small.clock:.1f}× as long", cost, "12×")
    print(f"\nA bare Python starts in {bare * 1000:.0f} ms. After the edits, the cached build {comparison} a cold one.")


def main() -> None:
    # An installed gspc has its bytecode, so a checkout may keep its own.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    timed([*GSPC, "doctor", "--install"])
    with tempfile.TemporaryDirectory() as work:
        measure_rebuilds(Path(work))


if __name__ == "__main__":
    main()
