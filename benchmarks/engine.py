"""Plays the three examples on the real Cocos engine, turn about with release 0.2. Exits with 1 if a target is missed.

Run: python benchmarks/engine.py [DIRECTION…]

GSPC_COCOS_WEB_BUILD names the folder of any web build that Creator 3.8 has made; a release build suits the timings.
Times are those of the page's thread, the engine's own work included and the GPU's left out.
"""

import statistics
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, NamedTuple

from measuring import GSPC, REPOSITORY, check_out_release, show, timed
from playwright.sync_api import Browser, sync_playwright

sys.path.append(str(REPOSITORY / "tests"))
from support import engine  # type: ignore[import-not-found]
from support.browser import choose_browser  # type: ignore[import-not-found]

ROUNDS = 3
STILL = ("idle", "list")
"""Their boards do not move, so they have no target for time. The list hides the board, so it has none for pixels."""
MOST_OF_THE_TIME = 1 / 3


class Figures(NamedTuple):
    draw_calls: int
    size: int
    uploads: int
    """When the scene is played for the second time."""
    unlike: float
    median: float
    p95: float


def built(checkout: Path, game: str, out: Path) -> Path:
    command = [*GSPC, "build", str(checkout / "games" / game), "--target", "cocos,phone", "--out", str(out)]
    timed(command, PYTHONPATH=str(checkout / "compiler"))
    return out


def measure(pairs: Sequence[tuple[Any, Any]], scene: str) -> Iterator[Figures]:
    """Each pair is a project on the engine, and the phone build of the same release."""
    counted = [[cocos.call("play", scene) for _ in range(2)] for cocos, _ in pairs]
    rounds = [[cocos.timed(scene) for cocos, _ in pairs] for _ in range(ROUNDS)]
    for index, (cocos, phone) in enumerate(pairs):
        (picture, board), (wanted, _) = cocos.picture(scene), phone.picture(scene)
        times = [ms for one in rounds for ms in one[index]]
        yield Figures(
            max(play["drawCalls"] for play in counted[index]),
            max(play["bytes"] for play in counted[index]),
            counted[index][1]["uploads"],
            engine.share_unlike(picture, wanted, board),
            statistics.median(times),
            statistics.quantiles(times, n=20)[-1],
        )


def report(title: str, scene: str, ours: Figures, theirs: Figures) -> bool:
    """Prints a row, and says whether it meets every target."""

    def time(now: float, then: float) -> tuple[str, bool]:
        return f"{now:.1f} ({then:.1f}), {now / then:.0%}", scene in STILL or now <= MOST_OF_THE_TIME * then

    cells = [
        (f"{ours.draw_calls} ({theirs.draw_calls})", ours.draw_calls <= engine.MOST_DRAW_CALLS),
        (f"{ours.size / 1e6:.1f} ({theirs.size / 1e6:.1f})", ours.size <= engine.MOST_BYTES),
        (f"{ours.uploads} ({theirs.uploads})", ours.uploads == 0),
        time(ours.median, theirs.median),
        time(ours.p95, theirs.p95),
        (f"{ours.unlike:.2%} ({theirs.unlike:.2%})", scene == "list" or ours.unlike < engine.MOST_UNLIKE),
    ]
    show(title, *(cell if is_met else f"**{cell}**" for cell, is_met in cells))
    return all(is_met for _, is_met in cells)


def measure_game(browser: Browser, game: str, outs: Sequence[Path], designs: Sequence[str]) -> Iterator[bool]:
    query, scenes = engine.SCENES[game]
    with ExitStack() as stack:

        def opened(target: object) -> Any:
            return stack.enter_context(closing(engine.Player(browser, target, query)))

        pairs = [
            (opened(stack.enter_context(engine.serving(out / "cocos"))), opened(out / "phone" / "index.html"))
            for out in outs
        ]
        for design in designs:
            for player in (player for pair in pairs for player in pair):
                player.call("direction", design)
            for scene in scenes:
                yield report(f"{game}, {scene}, {design}", scene, *measure(pairs, scene))
        if faults := pairs[0][0].faults:
            sys.exit("\n".join(faults))


def main(*designs: str) -> None:
    if not engine.web_build():
        print(f"Skipped: {engine.NO_ENGINE}.")
        return
    program = choose_browser()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        work, browser = Path(folder), playwright.chromium.launch(executable_path=program)
        release = check_out_release(work / "release")
        print("Release 0.2 is in brackets, and what misses its target is bold.\n")
        show("Scene", "Draw calls", "MB", "Uploads", "Median, ms", "P95, ms", "Board pixels unlike")
        print("|---|" + "---:|" * 6)
        met = []
        for game in engine.SCENES:
            outs = [
                built(REPOSITORY, game, work / "ours" / game),
                built(release, game, work / "theirs" / game),
            ]
            met += list(measure_game(browser, game, outs, designs or engine.DESIGNS))
    sys.exit(int(not all(met)))


if __name__ == "__main__":
    main(*sys.argv[1:])
