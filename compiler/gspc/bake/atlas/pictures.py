"""Decodes a sprite's file into straight-alpha RGBA."""

import io
import warnings

from PIL import Image, ImageOps

from gspc.bake.atlas.svg import Svg
from gspc.diagnostics import Location, fail, text
from gspc.model.assets import SpriteSource

MAX_SIDE = 8192
"""Of a source picture, before trimming."""


def decode(sprite: SpriteSource, scale: float) -> Image.Image:
    """Raises `BuildError` if the file is damaged or too large."""
    if sprite.kind != "svg":
        return _decode_bitmap(sprite, sprite.content)
    drawing = Svg(sprite.path, sprite.content)
    _check_size(sprite, drawing.size[0] * scale, drawing.size[1] * scale)
    width, height = (max(round(side * scale), 1) for side in drawing.size)
    picture = _decode_bitmap(sprite, drawing.png(width, height))
    # The renderer keeps the proportions, which can leave one side a pixel off.
    return picture if picture.size == (width, height) else picture.crop((0, 0, width, height))


def _decode_bitmap(sprite: SpriteSource, content: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(content), formats=("PNG", "JPEG"))
            _check_size(sprite, *picture.size)
            ImageOps.exif_transpose(picture, in_place=True)
            return _from_16_bit_grey(picture) if picture.mode.startswith("I") else picture.convert("RGBA")
    except Image.DecompressionBombError:
        message = text("this picture is more than {limit} pixels wide or high", limit=MAX_SIDE)
        fail("limit", message, Location(sprite.path), text("scale it down"))
    except (OSError, SyntaxError, ValueError):
        help = text("export it again; renaming a file does not convert it")
        fail("picture", text("this file is damaged, or is not a PNG or JPEG picture"), Location(sprite.path), help)


def _from_16_bit_grey(picture: Image.Image) -> Image.Image:
    """Pillow's own conversion clips at 255 instead of scaling."""
    levels = picture.convert("I")
    result = levels.point([level >> 8 for level in range(65536)], "L")
    result.info.clear()
    result = result.convert("RGBA")
    if (clear := picture.info.get("transparency")) is not None:
        result.putalpha(levels.point([0 if level == clear else 255 for level in range(65536)], "L"))
    return result


def _check_size(sprite: SpriteSource, width: float, height: float) -> None:
    if max(width, height) > MAX_SIDE:
        size = f"{width:.0f} × {height:.0f}"
        message = text("this picture is {size} pixels; the limit is {limit} a side", size=size, limit=MAX_SIDE)
        fail("limit", message, Location(sprite.path), text("scale it down"))
