"""From sprite files to finished pages."""

import hashlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

from PIL import Image

from gspc.bake.atlas.layout import PageLayout, lay_out
from gspc.bake.atlas.pages import Atlas, AtlasPage, Frame
from gspc.bake.atlas.pictures import decode
from gspc.bake.atlas.texture import bleed, encode_png
from gspc.cache import cached
from gspc.diagnostics import Diagnostics, Location, fail, text
from gspc.model.assets import SpriteSource

_CACHE = "atlas-page-1"
_PAGES_AT_ONCE = 4
"""Pillow and zlib release the interpreter's lock; each page in work holds several copies of its pixels."""


@dataclass(frozen=True)
class _Tile:
    """Pixels that are stored once, and the frames (not yet placed) that show them."""

    picture: Image.Image
    frames: list[Frame] = field(default_factory=list)


def bake_atlas(
    sprites: Sequence[SpriteSource],
    diagnostics: Diagnostics,
    *,
    scale: float = 1,
    padding: int = 2,
    max_size: int = 2048,
    rotate: bool,
    trim: bool,
    stem: str = "atlas",
) -> Atlas:
    """`scale` multiplies the size of SVGs only. A faulty sprite is reported and left out."""
    distinct: dict[tuple[tuple[int, int], bytes], _Tile] = {}
    for sprite in sorted(sprites, key=lambda sprite: sprite.name):
        with diagnostics.recover():
            picture, frame = _cut(sprite, decode(sprite, scale), trim, diagnostics)
            _check_fit(sprite, frame, max_size)
            key = (picture.size, hashlib.sha256(picture.tobytes()).digest())
            distinct.setdefault(key, _Tile(picture)).frames.append(frame)
    tiles = list(distinct.values())
    layouts = lay_out([tile.picture.size for tile in tiles], padding=padding, max_size=max_size, rotate=rotate)
    names = [f"{stem}-{index + 1}" if index else stem for index in range(len(layouts))]
    with ThreadPoolExecutor(_PAGES_AT_ONCE) as pool:
        return Atlas(tuple(pool.map(lambda name, layout: _page(name, layout, tiles), names, layouts)))


def _cut(sprite: SpriteSource, source: Image.Image, trim: bool, diagnostics: Diagnostics) -> tuple[Image.Image, Frame]:
    visible = source.getbbox(alpha_only=True)
    if visible is None and sprite.kind == "svg":
        help = text("check that its shapes have a fill or a stroke, and lie inside the viewBox")
        diagnostics.warning("blank-sprite", text("this SVG draws nothing"), Location(sprite.path), help)
    box = (visible or (0, 0, 1, 1)) if trim else (0, 0, *source.size)
    picture = source.crop(box)
    frame = Frame(sprite.name, 0, 0, *picture.size, False, *box[:2], *source.size, suffix=sprite.path.suffix or ".png")
    return picture, frame


def _check_fit(sprite: SpriteSource, frame: Frame, max_size: int) -> None:
    if max(frame.width, frame.height) > max_size:
        size = f"{frame.width} × {frame.height}"
        message = text("this sprite takes {size} pixels; a page is at most {limit} a side", size=size, limit=max_size)
        fail("sprite-size", message, Location(sprite.path), text("scale it down, or cut it into parts"))


def _page(name: str, layout: PageLayout, tiles: Sequence[_Tile]) -> AtlasPage:
    page = Image.new("RGBA", (layout.width, layout.height))
    frames = []
    for index, (x, y, rotated) in layout.placements.items():
        tile = tiles[index]
        page.paste(tile.picture.transpose(Image.Transpose.ROTATE_270) if rotated else tile.picture, (x, y))
        frames += [replace(frame, x=x, y=y, rotated=rotated) for frame in tile.frames]
    frames.sort(key=lambda frame: frame.name)
    png = cached(_CACHE, [str(page.size), page.tobytes()], lambda: encode_png(bleed(page)))
    return AtlasPage(name, layout.width, layout.height, png, tuple(frames))
