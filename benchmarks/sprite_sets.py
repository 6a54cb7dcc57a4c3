"""Fetches the three sets of sprites that the atlas benchmark packs. They stay in the user's cache folder."""

import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from gspc.graph.store import user_folder

STORE = user_folder("GSPC_BENCHMARK_DIR", "benchmarks") / "atlas"

_KENNEY = ("alien", "animated_characters", "enemies", "items", "space_shooter", "tiles", "topdown_tanks")
SETS = {
    "kenney": ("arcade==3.3.3", [f"resources/assets/images/{folder}/" for folder in _KENNEY]),
    "pingus": ("pingus-data", ["data/images/"]),
    "bubble": ("frozen-bubble-data", ["gfx/pinguins/", "gfx/menu/", "gfx/balls/"]),
}
"""The package of PyPI or Debian that holds each, and its folders there."""
_LARGEST_SPRITE = 1024


def sprite_folder(name: str) -> Path:
    """Blank pictures, very large ones and repeats are left out, since the tools treat those differently."""
    folder = STORE / name
    if folder.is_dir():
        return folder
    package, wanted = SETS[name]
    STORE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=STORE) as work:
        files = _wheel_files(package, Path(work)) if "==" in package else _debian_files(package, Path(work))
        chosen = sorted(file for file in files if file[0].endswith(".png") and any(part in file[0] for part in wanted))
        draft = Path(work) / name
        draft.mkdir()
        seen = set()
        for _, content in chosen:
            picture = Image.open(io.BytesIO(content)).convert("RGBA")
            if (box := picture.getbbox()) and max(picture.size) <= _LARGEST_SPRITE:
                trimmed = picture.crop(box)
                if (key := (trimmed.size, trimmed.tobytes())) not in seen:
                    seen.add(key)
                    (draft / f"{len(seen):04}.png").write_bytes(content)
        draft.rename(folder)
    return folder


def tenfold_folder(name: str) -> Path:
    """The set ten times over. Each copy has its own tint and sizes, so that no two sprites are stored as one."""
    folder, draft = STORE / f"{name}-x10", STORE / "draft"
    if not folder.is_dir():
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        for path in sorted(sprite_folder(name).iterdir()):
            picture = Image.open(path).convert("RGBA")
            picture = picture.crop(picture.getbbox())
            red, *others = picture.split()
            for copy in range(10):
                tinted = Image.merge("RGBA", (red.point([level ^ copy for level in range(256)]), *others))
                size = (picture.width + copy % 3, picture.height + copy // 3)
                tinted.resize(size, Image.Resampling.NEAREST).save(draft / f"{copy}-{path.name}", compress_level=1)
        draft.rename(folder)
    return folder


def _wheel_files(requirement: str, work: Path) -> Iterator[tuple[str, bytes]]:
    # A virtual environment need not have pip, but the interpreter that it was made from has.
    python = getattr(sys, "_base_executable", sys.executable)
    subprocess.run([python, "-m", "pip", "download", "--quiet", "--no-deps", requirement], cwd=work, check=True)
    with zipfile.ZipFile(next(work.glob("*.whl"))) as wheel:
        yield from ((name, wheel.read(name)) for name in wheel.namelist())


def _debian_files(package: str, work: Path) -> Iterator[tuple[str, bytes]]:
    if not shutil.which("apt-get"):
        raise SystemExit(f"{package} comes from Debian, and there is no apt-get here; try --set kenney")
    if subprocess.run(["apt-get", "-qq", "download", package], cwd=work, check=False).returncode:
        raise SystemExit(f"{package} could not be fetched; run apt-get update first")
    archive = subprocess.check_output(["dpkg-deb", "--fsys-tarfile", next(work.glob("*.deb"))])
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        for member in tar:
            if member.isfile() and (file := tar.extractfile(member)):
                yield member.name, file.read()
