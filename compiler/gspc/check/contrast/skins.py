"""The colours that a skin puts beneath a box's content."""

from functools import lru_cache

from gspc.bake.atlas.pictures import decode
from gspc.check.contrast.uses import Ink
from gspc.diagnostics import Location
from gspc.model.assets import SpriteSource
from gspc.model.wcag import blend, contrast_ratio

_PATCHES = 16
"""Along each side. Averaging over a patch keeps one grain of a texture from deciding."""


@lru_cache(maxsize=64)
def extremes(skin: SpriteSource) -> tuple[Ink, Ink]:
    """The darkest and the lightest patch of the part that stretches."""
    from PIL import Image

    picture = decode(skin, 1)
    if skin.slicing and skin.slicing.trimmed:
        picture = picture.crop(picture.getbbox())
    top, right, bottom, left = skin.slicing.borders if skin.slicing else (0, 0, 0, 0)
    left, top = min(left, picture.width - 1), min(top, picture.height - 1)
    middle = picture.crop((left, top, max(picture.width - right, left + 1), max(picture.height - bottom, top + 1)))
    pixels = middle.resize((_PATCHES, _PATCHES), Image.Resampling.BOX).tobytes()
    colors = sorted({f"#{pixels[at : at + 4].hex().upper()}" for at in range(0, len(pixels), 4)})
    # What shows through is not known yet, so each is judged over the ground that takes it furthest.
    darkest = max(colors, key=lambda color: contrast_ratio(blend(color, "#000000"), "#FFFFFF"))
    lightest = max(colors, key=lambda color: contrast_ratio(blend(color, "#FFFFFF"), "#000000"))
    return Ink(darkest, skin.name, Location(skin.path)), Ink(lightest, skin.name, Location(skin.path))
