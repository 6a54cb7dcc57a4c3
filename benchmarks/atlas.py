"""Runs `gspc atlas` beside free-tex-packer-core and maxrects-packer, on folders of PNG files.

Usage: python benchmarks/atlas.py FOLDER... It needs Node and npm. Every tool trims, rotates, leaves a gap of 2 and
fills pages up to 2048. Blank pictures, those over 1024 a side and repeats are removed first, as the peers keep them.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

RUNS = 3
PEERS = ("free-tex-packer-core@0.3.9", "maxrects-packer@2.7.4")
FREE_TEX_PACKER = """
const fs = require("fs");
const images = fs.readdirSync("sprites").map((path) => ({ path, contents: fs.readFileSync(`sprites/${path}`) }));
const options = { width: 2048, height: 2048, padding: 1, allowRotation: true, allowTrim: true, exporter: "JsonHash" };
require("free-tex-packer-core").packAsync(images, options).then((files) => {
  fs.mkdirSync("out");
  for (const file of files) fs.writeFileSync(`out/${file.name}`, file.buffer);
});
"""
MAXRECTS_PACKER = """
import fs from "fs";
import { MaxRectsPacker } from "./node_modules/maxrects-packer/dist/maxrects-packer.mjs";
const packer = new MaxRectsPacker(2048, 2048, 2, { smart: true, pot: false, square: false, allowRotation: true });
packer.addArray(JSON.parse(fs.readFileSync("sizes.json")).map(([width, height]) => ({ width, height })));
console.log(packer.bins.reduce((area, bin) => area + bin.width * bin.height, 0));
"""


def collect(folder: Path, sprites: Path) -> list[tuple[int, int]]:
    """Copies the usable pictures, and gives their trimmed sizes."""
    sprites.mkdir()
    seen: dict[tuple[tuple[int, int], bytes], None] = {}
    for path in sorted(folder.rglob("*.png")):
        picture = Image.open(path).convert("RGBA")
        if (box := picture.getbbox()) and max(picture.size) <= 1024:
            trimmed = picture.crop(box)
            if (key := (trimmed.size, trimmed.tobytes())) not in seen:
                seen[key] = None
                shutil.copy(path, sprites / f"{len(seen)}.png")
    return [size for size, _ in seen]


def children_seconds() -> float:
    """Windows does not count this, so run the benchmark on Linux or macOS."""
    return os.times().children_user + os.times().children_system


def cold_seconds(command: list[str], work: Path) -> float:
    """The median CPU time of a fresh process that finds no output and an empty cache."""
    times = []
    for _ in range(RUNS):
        for leftover in ("out", "cache"):
            shutil.rmtree(work / leftover, ignore_errors=True)
        environment = {**os.environ, "GSPC_CACHE_DIR": str(work / "cache")}
        started = children_seconds()
        subprocess.run(command, cwd=work, env=environment, check=True, stdout=subprocess.DEVNULL)
        times.append(children_seconds() - started)
    return statistics.median(times)


def compare(folder: Path, work: Path) -> None:
    shutil.rmtree(work / "sprites", ignore_errors=True)
    sizes = collect(folder, work / "sprites")
    used = sum(width * height for width, height in sizes)
    print(f"{folder.name}: {len(sizes)} sprites")
    for name, command in (
        ("gspc", [sys.executable, "-m", "gspc", "atlas", "sprites", "--out", "out"]),
        ("free-tex-packer-core", ["node", "-e", FREE_TEX_PACKER]),
    ):
        seconds = cold_seconds(command, work)
        pages = {path: Image.open(path).size for path in (work / "out").glob("*.png")}
        area = sum(width * height for width, height in pages.values())
        megabytes = sum(path.stat().st_size for path in pages) / 1e6
        print(f"  {name:22}{used / area:6.1%} full {megabytes:6.2f} MB {seconds:5.1f} s")
    (work / "sizes.json").write_text(json.dumps(sizes), encoding="utf-8")
    area = int(subprocess.check_output(["node", "--input-type=module", "-e", MAXRECTS_PACKER], cwd=work))
    print(f"  {'maxrects-packer':22}{used / area:6.1%} full (layout only)")


def main() -> None:
    if not sys.argv[1:]:
        raise SystemExit(__doc__)
    with tempfile.TemporaryDirectory() as work:
        subprocess.run([shutil.which("npm") or "npm", "install", "--silent", "--prefix", work, *PEERS], check=True)
        for folder in sys.argv[1:]:
            compare(Path(folder), Path(work))


if __name__ == "__main__":
    main()
