"""Times the frames of the engine-free WeChat builds with no JIT, as on an iPhone, and profiles the worst scene.

Run: python benchmarks/jitless.py [DIRECTION…]

The canvas draws nothing, so this is the script's CPU time alone. V8's interpreter stands in for JavaScriptCore's.
"""

import json
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any

from measuring import GSPC, REPOSITORY, output_of, show

sys.path.append(str(REPOSITORY / "tests"))
from support.engine import DESIGNS, SCENES  # type: ignore[import-not-found]

PLAYER = Path(__file__).with_name("jitless.cjs")


def play(folder: Path, query: str, scenes: list[tuple[str, str]], *flags: str, profile: bool = False) -> Any:
    job = {"folder": str(folder), "query": query, "scenes": scenes, "profile": profile}
    # With one thread, the process's CPU time is the script's and its collector's.
    return json.loads(output_of("node", "--single-threaded", *flags, str(PLAYER), json.dumps(job)))


def main(*designs: str) -> None:
    designs, no_jit = designs or DESIGNS, ("--jitless", "--no-expose-wasm")
    show("Median / P95, ms", *designs, f"{designs[0]} with the JIT, median")
    print("|---|" + "---:|" * (len(designs) + 1))
    rows = []
    with tempfile.TemporaryDirectory() as work:
        for game, (query, scenes) in SCENES.items():
            out = Path(work, game)
            output_of(
                *GSPC, "build", str(REPOSITORY / "games" / game), "--target", "wechat", "--debug", "--out", str(out)
            )
            for scene in scenes:
                plays = [(design, scene) for design in designs]
                found = play(out / "wechat", query, plays, *no_jit)
                [compiled] = play(out / "wechat", query, plays[:1])
                figures = [(statistics.median(times), statistics.quantiles(times, n=20)[-1]) for times in found]
                cells = (f"{median:.1f} / {p95:.1f}" for median, p95 in figures)
                show(f"{game}, {scene}", *cells, f"{statistics.median(compiled):.1f}")
                rows += [(median, game, each) for (median, _), each in zip(figures, plays, strict=True)]
        _, game, worst = max(rows)
        print(f"\nThe worst is {game}, {worst[1]}, in {worst[0]}. Shares of its time, by function:\n")
        for name, share in play(Path(work, game, "wechat"), SCENES[game][0], [worst], *no_jit, profile=True):
            print(f"    {share:4.0%}  {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
