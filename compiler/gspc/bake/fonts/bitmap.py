"""Draws a font as an AngelCode BMFont of one page, which Cocos shows with no canvas and no texture upload."""

from __future__ import annotations

import io
import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from gspc.bake.atlas.layout import PageLayout, lay_out
from gspc.diagnostics import fail, text

if TYPE_CHECKING:
    from PIL import Image, ImageFont

MAX_SIDE = 2048

_GAP = 2
_MARGIN = 1
"""Clear pixels inside each glyph's rectangle, so that filtering fades its edge and does not cut it."""
_OVERSAMPLING = 4
"""FreeType hints what it draws. At four times the size, that moves no edge by more than an eighth of a pixel."""


@dataclass(frozen=True)
class BitmapGlyph:
    """In pixels. The offsets lead from the pen, at the top of the line, to the top left of the rectangle."""

    x: int
    y: int
    width: int
    height: int
    x_offset: int
    y_offset: int
    advance: int


@dataclass(frozen=True)
class BitmapFont:
    """White, to be tinted. A line is `size` pixels high, since that is the box which Cocos centres in a label."""

    family: str
    size: int
    base: int
    """From the top of the line to the baseline."""
    glyphs: Mapping[str, BitmapGlyph]
    page_size: tuple[int, int]
    png: bytes

    def fnt(self, png_name: str) -> bytes:
        """The text format. Cocos ends a value at a space even inside quotes, so `png_name` must have none."""
        width, height = self.page_size
        face = "".join(self.family.replace('"', "").split())
        lines = [
            f'info face="{face}" size={self.size} bold=0 italic=0 charset="" unicode=1 stretchH=100 smooth=1 aa=1'
            f" padding=0,0,0,0 spacing={_GAP},{_GAP} outline=0",
            f"common lineHeight={self.size} base={self.base} scaleW={width} scaleH={height} pages=1 packed=0",
            f'page id=0 file="{png_name}"',
            f"chars count={len(self.glyphs)}",
            *(
                f"char id={ord(char)} x={glyph.x} y={glyph.y} width={glyph.width} height={glyph.height}"
                f" xoffset={glyph.x_offset} yoffset={glyph.y_offset} xadvance={glyph.advance} page=0 chnl=15"
                for char, glyph in self.glyphs.items()
            ),
        ]
        return "".join(f"{line}\n" for line in lines).encode()

    def cocos_config(self, png_name: str) -> dict[str, Any]:
        """The `_fntConfig` that Creator's importer makes of `fnt`."""
        return {
            "commonHeight": self.size,
            "fontSize": self.size,
            "atlasName": png_name,
            "fontDefDictionary": {
                str(ord(char)): {
                    "rect": {"x": glyph.x, "y": glyph.y, "width": glyph.width, "height": glyph.height},
                    "xOffset": glyph.x_offset,
                    "yOffset": glyph.y_offset,
                    "xAdvance": glyph.advance,
                }
                for char, glyph in self.glyphs.items()
            },
            "kerningDict": {},
        }


@dataclass(frozen=True)
class _Drawing:
    coverage: Image.Image
    left: int
    top: int
    """From the baseline, downward."""
    advance: int


def bake_bitmap_font(ttf: bytes, characters: str, *, size: int) -> BitmapFont:
    """`ttf` has all of `characters`; `size` is pixels to the em. Raises `BuildError` if they overfill a page."""
    from PIL import Image, ImageFont

    font = ImageFont.truetype(io.BytesIO(ttf), size * _OVERSAMPLING, layout_engine=ImageFont.Layout.BASIC)
    ascent, descent = font.getmetrics()
    base = round(size / 2 + (ascent - descent) / 2 / _OVERSAMPLING)
    drawings, area = {}, 0
    for char in sorted(set(characters)):
        drawings[char] = drawing = _draw(font, char)
        area += (drawing.coverage.width + _GAP) * (drawing.coverage.height + _GAP)
        if area > MAX_SIDE**2:
            break
    sizes = [drawing.coverage.size for drawing in drawings.values()]
    may_fit = area <= MAX_SIDE**2 and all(max(sides) <= MAX_SIDE for sides in sizes)
    pages = lay_out(sizes, padding=_GAP, max_size=MAX_SIDE, rotate=False) if may_fit else []
    if not may_fit or pages[1:]:
        message = text(
            "{count} characters of {size} pixels do not fit a bitmap font's one page of {side}×{side}",
            count=len(set(characters)),
            size=size,
            side=MAX_SIDE,
        )
        fail("limit", message, None, text("use a smaller size or fewer characters; a TTF suits running text better"))
    layout = pages[0] if pages else PageLayout(1, 1, {})
    page_size = layout.width, layout.height
    alpha, glyphs = Image.new("L", page_size), {}
    for index, (char, drawing) in enumerate(drawings.items()):
        corner = layout.placements[index][:2]
        alpha.paste(drawing.coverage, corner)
        glyphs[char] = BitmapGlyph(*corner, *drawing.coverage.size, drawing.left, base + drawing.top, drawing.advance)
    page, file = Image.new("RGBA", page_size, "white"), io.BytesIO()
    page.putalpha(alpha)
    page.save(file, "PNG")
    return BitmapFont(font.getname()[0] or "", size, base, glyphs, page_size, file.getvalue())


def _draw(font: ImageFont.FreeTypeFont, char: str) -> _Drawing:
    from PIL import Image, ImageDraw

    advance = round(font.getlength(char) / _OVERSAMPLING)
    box = [edge / _OVERSAMPLING for edge in font.getbbox(char, anchor="ls")]
    left, top = (math.floor(edge) - _MARGIN for edge in box[:2])
    right, bottom = (math.ceil(edge) + _MARGIN for edge in box[2:])
    large = Image.new("L", ((right - left) * _OVERSAMPLING, (bottom - top) * _OVERSAMPLING))
    ImageDraw.Draw(large).text((-left * _OVERSAMPLING, -top * _OVERSAMPLING), char, 255, font, anchor="ls")
    return _Drawing(large.reduce(_OVERSAMPLING), left, top, advance)
