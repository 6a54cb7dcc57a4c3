"""Decodes a sprite's file into straight-alpha RGBA."""

import io
import struct
from contextlib import suppress

from PIL import Image, ImageOps

from gspc.bake.atlas.svg import Svg
from gspc.diagnostics import Location, fail, text
from gspc.model.assets import SpriteSource

MAX_SIDE = 8192
"""Of a source picture, before trimming."""
_PNG_DEPTH_AT = 24
_ORIENTATION_HOLDERS = frozenset({"exif", "xmp", "XML:com.adobe.xmp", "Raw profile type exif"})


def decode(sprite: SpriteSource, scale: float, resize: float = 1) -> Image.Image:
    """`scale` applies to an SVG, and `resize` to any picture. Raises `BuildError` if it is damaged or too large."""
    if not sprite.content:
        fail("picture", text("this file is empty"), Location(sprite.path), text("export it again, or remove it"))
    if sprite.kind != "svg":
        picture = _decode_bitmap(sprite, sprite.content)
        size = _scaled(sprite, picture.size, resize)
        # Pillow weighs colours by their alpha here, so hidden ones make no fringe.
        return picture if size == picture.size else picture.resize(size, Image.Resampling.LANCZOS)
    drawing = Svg(sprite.path, sprite.content)
    size = _scaled(sprite, drawing.size, scale * resize)
    picture = _decode_bitmap(sprite, drawing.png(*size))
    # The renderer keeps the proportions, which can leave one side a pixel off.
    return picture if picture.size == size else picture.crop((0, 0, *size))


def _scaled(sprite: SpriteSource, size: tuple[float, float], factor: float) -> tuple[int, int]:
    _check_size(sprite, size[0] * factor, size[1] * factor)
    return max(round(size[0] * factor), 1), max(round(size[1] * factor), 1)


def _decode_bitmap(sprite: SpriteSource, content: bytes) -> Image.Image:
    try:
        picture: Image.Image = Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP"))
        _check_size(sprite, *picture.size)
        if picture.format != "MPO" and getattr(picture, "is_animated", False):
            message = text("this picture is animated, and a sprite has one frame")
            fail("picture", message, Location(sprite.path), text("export each frame as a file"))
        if picture.format == "PNG" and "transparency" in picture.info:
            _scale_colour_key(picture, depth=content[_PNG_DEPTH_AT])
        picture.load()
        if picture.info.keys() & _ORIENTATION_HOLDERS:
            ImageOps.exif_transpose(picture, in_place=True)
        result = _from_16_bit_grey(picture) if picture.mode.startswith("I") else picture.convert("RGBA")
        return _in_srgb(result, picture) if picture.info.get("icc_profile") else result
    except Image.DecompressionBombError:
        message = text("this picture is more than {limit} pixels wide or high", limit=MAX_SIDE)
        fail("limit", message, Location(sprite.path), text("scale it down"))
    except (OSError, SyntaxError, ValueError, EOFError, struct.error):
        message = text("this file is damaged, or is not a PNG, JPEG or WebP picture")
        fail("picture", message, Location(sprite.path), text("export it again; renaming a file does not convert it"))


def _in_srgb(converted: Image.Image, source: Image.Image) -> Image.Image:
    """A texture has no profile, so art in Display P3 or CMYK would come out in other colours than its maker saw."""
    from PIL import ImageCms

    with suppress(OSError, ImageCms.PyCMSError):  # Viewers too pass over a profile that does not fit.
        profile = ImageCms.ImageCmsProfile(io.BytesIO(source.info["icc_profile"]))
        mode = {"CMYK": "CMYK", "GRAY": "L"}.get(profile.profile.xcolor_space, "RGB")
        if "srgb" not in ImageCms.getProfileDescription(profile).lower():
            colours = source if source.mode == mode else converted.convert(mode)
            if shown := ImageCms.profileToProfile(colours, profile, ImageCms.createProfile("sRGB"), outputMode="RGB"):
                return Image.merge("RGBA", (*shown.split(), converted.getchannel("A")))
    return converted


def _scale_colour_key(picture: Image.Image, depth: int) -> None:
    """Pillow brings the pixels to 8 bits, but leaves the colour that stands for transparency as it is in the file."""
    key = picture.info["transparency"]
    if picture.mode == "L" and key < 1 << depth:
        picture.info["transparency"] = key * 255 // ((1 << depth) - 1)
    elif picture.mode == "RGB" and depth == 16:
        picture.info["transparency"] = tuple(level >> 8 for level in key)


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
