"""Times `gspc levels verify` on Hex Trails' 1,000-level campaign, and on ten times as many levels.

Run: python benchmarks/levels.py [--generate]

`--generate` also makes the campaign anew, which takes minutes, and compares it with the frozen one.
"""

import argparse
import json
import os
import shutil
import tempfile
from pathlib import Path

from measuring import GSPC, Cost, median, timed

from gspc import library
from gspc.model.frozen import FROZEN_FILE, frozen_file
from gspc.node.pool import usable_cores

RUNS = 3
CAMPAIGN = "journey"


def levels(work: Path, command: str, campaign: str, *options: str) -> Cost:
    arguments = [*GSPC, "levels", command, str(work / "game"), "--campaign", campaign, *options]
    return timed(arguments, GSPC_CACHE_DIR=str(work / "cache"))


def verify(work: Path, campaign: str, *, cached: bool, runs: int = RUNS) -> Cost:
    times = []
    for _ in range(runs):
        if not cached:
            shutil.rmtree(work / "cache", ignore_errors=True)
        times.append(levels(work, "verify", campaign))
    return median(times)


def add_copies(game: Path, campaign: str, times: int) -> None:
    """The frozen levels again under other ids, which no cache can take for the same. There is no plan."""
    frozen = json.loads((game / "levels" / CAMPAIGN / FROZEN_FILE).read_bytes())
    entries = ({**entry, "id": f"{entry['id']}-{copy}"} for copy in range(times) for entry in frozen["levels"])
    (game / f"{campaign}.json").write_bytes(frozen_file(frozen["gameplay"], entries))
    settings = (game / "game.yaml").read_text(encoding="utf-8")
    line = f"\ncampaigns:\n  - {{id: {campaign}, title: campaign.{CAMPAIGN}, levels: {campaign}.json}}\n"
    (game / "game.yaml").write_text(settings.replace("\ncampaigns:\n", line, 1), encoding="utf-8")


def show(label: str, seconds: Cost, target: str = "") -> None:
    print(f"| {label} | {seconds.clock:.1f} s | {seconds.processor:.1f} s | {target} |", flush=True)


def measure_generating(work: Path) -> None:
    frozen = work / "game" / "levels" / CAMPAIGN / FROZEN_FILE
    committed = frozen.read_bytes()
    shutil.rmtree(work / "cache", ignore_errors=True)
    seconds = levels(work, "generate", CAMPAIGN, "--replace", "--force", "--workers", "2")
    outcome = "the same bytes as" if frozen.read_bytes() == committed else "other levels than"
    show(f"Generating it with two workers, giving {outcome} the frozen file", seconds, "600 s")
    frozen.write_bytes(committed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generate", action="store_true")
    generating = parser.parse_args().generate
    # An installed gspc has its bytecode, so a checkout may keep its own.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    timed([*GSPC, "doctor", "--install"])
    print(f"| On {usable_cores()} cores | Clock | Processor | Target |\n|---|---:|---:|---|")
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        shutil.copytree(library.GAMES / "hex-trails", work / "game")
        show(f"Verifying `{CAMPAIGN}` against its plan, empty cache", verify(work, CAMPAIGN, cached=False))
        show("The same, cached", verify(work, CAMPAIGN, cached=True))
        if generating:
            measure_generating(work)
        add_copies(work / "game", "thousand", 1)
        add_copies(work / "game", "myriad", 10)
        thousand = verify(work, "thousand", cached=False)
        show("Solving and replaying its 1,000 levels, empty cache", thousand, "2 s")
        myriad = verify(work, "myriad", cached=False, runs=1)
        show(f"The same ten times over: {myriad.clock / thousand.clock:.1f}× as long", myriad, "12×")


if __name__ == "__main__":
    main()
