"""Runs `gspc font` beside pyftsubset, and times a game's default font.

Usage: python benchmarks/fonts.py TEXT_FILE FONT... The text is UTF-8. The default fonts need npm the first time.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gspc.bake.fonts import bake_font
from gspc.bake.fonts.defaults import default_versions
from gspc.diagnostics import Diagnostics

RUNS = 3
PEER_OPTIONS = {
    "pyftsubset, all features": ["--layout-features=*"],
    "pyftsubset, kern only": ["--layout-features=kern", "--drop-tables+=vhea,vmtx,VORG,BASE,STAT"],
}
NOTO_CJK_SIMPLIFIED = 2
"""The face that gspc picks in Noto CJK's collections. Files with one face ignore it."""


def children_seconds() -> float:
    """Windows does not count this, so run the benchmark on Linux or macOS."""
    return os.times().children_user + os.times().children_system


def measure(name: str, arguments: list[str], format_option: dict[str, list[str]]) -> None:
    """Size, and median CPU time of a fresh process with an empty cache, for each format."""
    cells = []
    for suffix, option in format_option.items():
        times = []
        for _ in range(RUNS):
            with tempfile.TemporaryDirectory() as work:
                environment = {**os.environ, "GSPC_CACHE_DIR": str(Path(work, "cache"))}
                command = [sys.executable, "-m", *arguments, *option]
                started = children_seconds()
                subprocess.run(command, cwd=work, env=environment, check=True, capture_output=True)
                times.append(children_seconds() - started)
                size = next(Path(work).rglob(f"*.{suffix}")).stat().st_size
        cells.append(f"{suffix} {size / 1000:6.1f} kB {statistics.median(times):5.2f} s")
    print(f"  {name:26}{'   '.join(cells)}")


def compare(text_file: Path, font: Path) -> None:
    print(font.name)
    own = ["gspc", "font", str(font), "--text-file", str(text_file), "--out", "out"]
    measure("gspc", own, {suffix: ["--format", suffix] for suffix in ("ttf", "woff2")})
    peer = ["fontTools.subset", str(font), f"--text-file={text_file}", "--no-hinting", "--desubroutinize"]
    formats = {"ttf": ["--output-file=a.ttf"], "woff2": ["--output-file=a.woff2", "--flavor=woff2"]}
    for name, options in PEER_OPTIONS.items():
        measure(name, [*peer, f"--font-number={NOTO_CJK_SIMPLIFIED}", *options], formats)


def game_font(characters: str) -> None:
    print("the default game font, within one process")
    default_versions()  # Installs the fonts, which is not to be timed.
    with tempfile.TemporaryDirectory() as cache:
        os.environ["GSPC_CACHE_DIR"] = cache
        fewer = characters.replace(max(characters), "")
        for name, wanted in (("empty cache", characters), ("one character changed", fewer), ("unchanged", fewer)):
            started = time.process_time()
            font = bake_font([], dict.fromkeys(wanted), Diagnostics(), weight=500, family="Game")
            print(f"  {name:26}ttf {len(font.ttf) / 1000:6.1f} kB {time.process_time() - started:6.3f} s")


def main() -> None:
    if not sys.argv[1:]:
        raise SystemExit(__doc__)
    text_file, *fonts = (Path(argument).resolve() for argument in sys.argv[1:])
    for font in fonts:
        compare(text_file, font)
    game_font(text_file.read_text(encoding="utf-8"))


if __name__ == "__main__":
    main()
