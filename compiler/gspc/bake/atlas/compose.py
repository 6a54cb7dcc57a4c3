"""From sprite files to finished pages."""

import json
import os
import warnings
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

from PIL import Image

from gspc.bake.atlas.cutting import Cut, Cutter
from gspc.bake.atlas.layout import PageLayout, Placement, lay_out
from gspc.bake.atlas.options import AtlasOptions
from gspc.bake.atlas.pages import Atlas, AtlasPage, Frame
from gspc.bake.atlas.texture import bleed, encode_png, extruded
from gspc.cache import cached
from gspc.diagnostics import Diagnostics, Location, fail, text
from gspc.diagnostics.progress import progress
from gspc.model.assets import Borders, SpriteSource

_LAYOUT_CACHE, _PAGE_CACHE = "atlas-layout-3", "atlas-page-2"
_PIXELS_IN_WORK = 4 * 2048 * 2048
"""Pillow releases the interpreter's lock, so pages are drawn side by side; but each holds several copies of itself."""


@dataclass(frozen=True)
class _Tile:
    """Pixels that are stored once, and the frames (not yet placed) that show them."""

    sprite: SpriteSource
    cut: Cut
    rim: int
    """How far it is extruded: less than was asked, if it would not fit a page otherwise."""
    frames: list[Frame] = field(default_factory=list)


def bake_atlas(sprites: Sequence[SpriteSource], diagnostics: Diagnostics, options: AtlasOptions) -> Atlas:
    """Every faulty sprite is reported, and the atlas then has no pages."""
    sprites = sorted(sprites, key=lambda sprite: sprite.name)
    cutter, errors_before = Cutter(options), diagnostics.error_count
    workers = max(min(os.cpu_count() or 1, _PIXELS_IN_WORK // options.max_size**2, 4), 1)
    # Pillow warns of oddities that it has coped with. The filter is global, so it is set outside the threads.
    with warnings.catch_warnings(action="ignore"), ThreadPoolExecutor(workers) as pool:
        tiles = _tiles(sprites, cutter.cut_all(sprites, pool, diagnostics), options, diagnostics)
        if diagnostics.error_count > errors_before:
            return Atlas(())
        layouts = _layouts(tiles, options)
        names = [f"{options.stem}-{index + 1}" if index else options.stem for index in range(len(layouts))]
        pages = []
        with progress(text("Drawing atlas pages"), len(layouts)) as advance:
            for page in pool.map(lambda name, layout: _page(name, layout, tiles, cutter, options), names, layouts):
                pages.append(page)
                advance(1)
    return Atlas(tuple(pages))


def _tiles(
    sprites: Sequence[SpriteSource], cuts: Sequence[Cut | None], options: AtlasOptions, diagnostics: Diagnostics
) -> list[_Tile]:
    distinct: dict[str, _Tile] = {}
    for sprite, cut in zip(sprites, cuts, strict=True):
        if cut:
            with diagnostics.recover():
                _warn_of_oddities(sprite, cut, options, diagnostics)
                _check_fit(sprite, cut, options)
                rim = min(options.extrude, (options.page_side - max(cut.width, cut.height)) // 2)
                distinct.setdefault(cut.digest, _Tile(sprite, cut, rim)).frames.append(_frame(sprite, cut, options))
    return list(distinct.values())


def _warn_of_oddities(sprite: SpriteSource, cut: Cut, options: AtlasOptions, diagnostics: Diagnostics) -> None:
    if cut.blank and sprite.kind == "svg":
        help = text("check that its shapes have a fill or a stroke, and lie inside the viewBox")
        diagnostics.warning("blank-sprite", text("this SVG draws nothing"), Location(sprite.path), help)
    elif cut.blank and options.trim:
        message = text("this picture is empty: every pixel is transparent")
        help = text("export it again with its layers shown; as a spacer it can stay, and takes one pixel")
        diagnostics.warning("blank-sprite", message, Location(sprite.path), help)
    if cut.animated:
        message = text("this picture is animated, and only its first frame is packed")
        diagnostics.warning("asset-format", message, Location(sprite.path), text("export each frame as a file"))


def _check_fit(sprite: SpriteSource, cut: Cut, options: AtlasOptions) -> None:
    if max(cut.width, cut.height) > options.page_side:
        size, limit = f"{cut.width} × {cut.height}", options.page_side
        message = text("this sprite takes {size} pixels; a page is at most {limit} a side", size=size, limit=limit)
        help = text("scale it down, or cut it into parts")
        if sprite.kind == "svg":
            help = text(
                'give its <svg> a smaller "width" and "height": it is drawn at {scale} times those',
                scale=f"{options.scale * options.resize:g}",
            )
        fail("sprite-size", message, Location(sprite.path), help)


def _frame(sprite: SpriteSource, cut: Cut, options: AtlasOptions) -> Frame:
    source = (cut.left, cut.top, cut.source_width, cut.source_height)
    frame = Frame(sprite.name, 0, 0, cut.width, cut.height, False, *source, suffix=sprite.path.suffix or ".png")
    if not sprite.slicing:
        return frame
    factor = options.resize * (options.scale if sprite.kind == "svg" else 1)
    top, right, bottom, left = (round(side * factor) for side in sprite.slicing.borders)
    # Rounding two borders and the picture between them can cost a pixel.
    slack = 0 if factor == 1 else 1
    if left + right > cut.width + slack or top + bottom > cut.height + slack:
        size = f"{cut.width / factor:.0f} × {cut.height / factor:.0f}"
        message = text('these borders overlap: "{name}" is only {size}', name=sprite.name, size=size)
        help = text("make left and right fit its width, and top and bottom its height")
        fail("sprite-borders", message, sprite.slicing.origin, help)
    top, left = min(top, cut.height), min(left, cut.width)
    return replace(frame, borders=Borders(top, min(right, cut.width - left), min(bottom, cut.height - top), left))


def _layouts(tiles: Sequence[_Tile], options: AtlasOptions) -> list[PageLayout]:
    sizes = [(tile.cut.width + 2 * tile.rim, tile.cut.height + 2 * tile.rim) for tile in tiles]
    # Not every engine can slice a frame that is turned.
    upright = {index for index, tile in enumerate(tiles) if any(frame.borders for frame in tile.frames)}
    padding, side, rotate, power_of_two = options.padding, options.page_side, options.rotate, options.power_of_two

    def produce() -> bytes:
        with progress(text("Placing sprites"), len(sizes)) as advance:
            pages = lay_out(
                sizes,
                padding=padding,
                max_size=side,
                rotate=rotate,
                power_of_two=power_of_two,
                upright=upright,
                advance=advance,
            )
        return json.dumps([(page.width, page.height, list(page.placements.items())) for page in pages]).encode()

    stored = cached(_LAYOUT_CACHE, [str((sizes, sorted(upright), padding, side, rotate, power_of_two))], produce)
    return [
        PageLayout(width, height, {index: Placement(*place) for index, place in places})
        for width, height, places in json.loads(stored)
    ]


def _page(name: str, layout: PageLayout, tiles: Sequence[_Tile], cutter: Cutter, options: AtlasOptions) -> AtlasPage:
    placed = [(tiles[index], place) for index, place in layout.placements.items()]
    size = (layout.width, layout.height)

    def draw() -> bytes:
        page = Image.new("RGBA", size)
        for tile, (x, y, rotated) in placed:
            picture = cutter.pixels(tile.sprite, tile.cut)
            picture = picture.transpose(Image.Transpose.ROTATE_270) if rotated else picture
            page.paste(extruded(picture, tile.rim) if tile.rim else picture, (x, y))
        page = bleed(page)
        return encode_png(page, palette=options.palette)

    key = [str((size, options.palette, [(tile.cut.digest, tile.rim, *at) for tile, at in placed]))]
    frames = (
        replace(frame, x=x + tile.rim, y=y + tile.rim, rotated=rotated)
        for tile, (x, y, rotated) in placed
        for frame in tile.frames
    )
    return AtlasPage(name, *size, cached(_PAGE_CACHE, key, draw), tuple(sorted(frames, key=lambda frame: frame.name)))
