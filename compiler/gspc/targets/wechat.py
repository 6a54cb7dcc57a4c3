"""The WeChat minigame, with no engine."""

import hashlib
import re
from collections.abc import Iterable, Mapping

from gspc import library
from gspc.model.baked import Baked
from gspc.model.game import Game
from gspc.node.scripts import bundle
from gspc.targets.canvas_package import canvas_package, font_licences
from gspc.targets.templating import json_file, render

PROJECT_CONFIG = "project.config.json"
MAIN_PACKAGE_LIMIT = 4096 * 1024

_PLAIN_PATH = re.compile(r"[a-z]+/[A-Za-z0-9][A-Za-z0-9_-]*\.[a-z0-9]+")


def build_wechat(game: Game, baked: Baked) -> dict[str, bytes]:
    files: dict[str, bytes] = {}

    def place(path: str, content: bytes) -> str:
        path = _portable_path(path, files)
        files[path] = content
        return path

    # WeChat drops WOFF2 files on upload without a word, so fonts stay TTF.
    package = canvas_package(baked, lambda font: (f"fonts/{font.family}.ttf", font.ttf), place)
    for name, licence in font_licences(baked).items():
        place(f"fonts/{name}", licence)
    # Review rejects code that resembles another owner's game, and excuses a shared runtime that stands apart.
    runtime = bundle(library.HOSTS / "wechat" / "main.ts", None, format="cjs", minify=True)
    gameplay = bundle(
        render("wechat/gameplay.ts.j2"), game.gameplay, format="cjs", minify=True, external={"gspc": "./runtime.js"}
    )
    return {
        "game.js": render("wechat/game.js.j2").encode(),
        "game.json": json_file({"deviceOrientation": game.settings.value.get("orientation", "portrait")}),
        PROJECT_CONFIG: json_file(_project_config(game)),
        "runtime.js": runtime.encode(),
        "gameplay.js": gameplay.encode(),
        "package.js": render("wechat/package.js.j2", package=package).encode(),
        **{f"levels/{name}.json": json_file(levels, indent=None) for name, levels in baked.packs.items()},
        **files,
    }


def package_size(files: Mapping[str, bytes]) -> int:
    """As Tencent's packer counts: 18 bytes, then for each file 12, its path with a slash, and its content."""
    uploaded = (item for item in files.items() if item[0] != PROJECT_CONFIG)
    return 18 + sum(12 + len(f"/{path}".encode()) + len(content) for path, content in uploaded)


def _portable_path(path: str, taken: Iterable[str]) -> str:
    """A phone may misread Chinese, spaces or `%` in a path, and to Windows `Tap.wav` and `tap.wav` are one file."""
    if _PLAIN_PATH.fullmatch(path) and path.lower() not in map(str.lower, taken):
        return path
    folder, _, name = path.partition("/")
    stem, _, suffix = name.rpartition(".")
    words = re.findall(r"[a-z0-9]+", stem.lower())
    return f"{folder}/{'-'.join([*words, hashlib.sha256(path.encode()).hexdigest()[:8]])}.{suffix}"


def _project_config(game: Game) -> dict[str, object]:
    options = game.settings.value.get("wechat", {})
    return {
        "appid": options.get("appid", "touristappid"),
        "compileType": "game",
        "libVersion": options.get("libVersion", "widelyUsed"),
        "projectname": game.id,
        # The scripts are already ES2017 and minified.
        "setting": {"es6": False, "minified": False},
    }
