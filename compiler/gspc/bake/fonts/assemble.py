"""Writes glyphs from any number of fonts as one static TrueType font."""

import io
import re
import struct
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import newTable
from fontTools.ttLib.tables import _g_l_y_f
from fontTools.ttLib.tables.DefaultTable import DefaultTable

from gspc.bake.fonts.faces import COPYRIGHT, LICENCE, LICENCE_ADDRESS, Cut, Face, Glyph
from gspc.diagnostics import fail, text

_MAX_GLYPHS = 0xFFFF
_FIXED_DATE = 3_786_912_000
"""1 January 2024, in seconds from 1904. Some tools take zero for a fault."""
_REGULAR, _USE_TYPO_METRICS = 1 << 6, 1 << 7
_LATIN_CODE_PAGE, _CHINESE_CODE_PAGE = 1 << 0, 1 << 18


@dataclass(frozen=True)
class Style:
    """Metrics are in font units; `descent` is positive."""

    family: str
    weight: int
    units_per_em: int
    ascent: int
    descent: int
    line_gap: int = 0


@dataclass
class Assembly:
    glyphs: list[Glyph] = field(default_factory=list)
    index_of: dict[str, int] = field(default_factory=dict)
    layout: Mapping[str, bytes] = field(default_factory=dict)
    donors: list[Face] = field(default_factory=list)

    def add(self, face: Face, cut: Cut) -> None:
        """The first cut keeps its `.notdef` and its glyph indices, and so its layout tables stay valid."""
        skipped = 1 if self.glyphs else 0
        if not self.glyphs:
            self.layout = cut.layout
        self.index_of |= {char: len(self.glyphs) - skipped + index for char, index in cut.index_of.items()}
        self.glyphs += cut.glyphs[skipped:]
        self.donors.append(face)

    def add_blanks(self, characters: Iterable[str]) -> None:
        for char in characters:
            self.index_of[char] = len(self.glyphs)
            self.glyphs.append(Glyph(b"", 0))

    def ttf(self, style: Style) -> bytes:
        if len(self.glyphs) > _MAX_GLYPHS:
            message = text("this takes {count} glyphs; a font holds {limit}", count=len(self.glyphs), limit=_MAX_GLYPHS)
            fail("limit", message, None, text("use fewer characters"))
        names = [".notdef", *(f"g{index}" for index in range(1, len(self.glyphs)))]
        builder = FontBuilder(style.units_per_em, isTTF=True)
        builder.font.recalcBBoxes = False
        builder.setupGlyphOrder(names)
        builder.setupCharacterMap(
            {ord(char): names[index] for char, index in self.index_of.items()}, allowFallback=True
        )
        _set_outlines(builder, dict(zip(names, self.glyphs, strict=True)), style)
        self._describe(builder, style)
        for tag, content in self.layout.items():
            builder.font[tag] = DefaultTable(tag)
            builder.font[tag].data = content
        file = io.BytesIO()
        builder.save(file)
        return file.getvalue()

    def _describe(self, builder: FontBuilder, style: Style) -> None:
        # Every weight is the "Regular" of a family of its own, because WeChat loads one file per family name.
        names = {1: style.family, 2: "Regular", 3: style.family, 4: style.family, 5: "Version 1.0"}
        names[6] = plain_name(style.family)
        for name_id in (COPYRIGHT, LICENCE_ADDRESS):
            names[name_id] = "\n".join(dict.fromkeys(filter(None, (face.name(name_id) for face in self.donors))))
        if not names[LICENCE_ADDRESS]:
            names[LICENCE] = "\n".join(dict.fromkeys(filter(None, (face.name(LICENCE) for face in self.donors))))
        builder.setupNameTable({name_id: value[:4000] for name_id, value in names.items() if value}, mac=False)
        builder.setupOS2(
            version=4,
            usWeightClass=style.weight,
            fsType=next(filter(None, (face.embedding_rights for face in self.donors)), 0),
            fsSelection=_REGULAR | _USE_TYPO_METRICS,
            sTypoAscender=style.ascent,
            sTypoDescender=-style.descent,
            sTypoLineGap=style.line_gap,
            usWinAscent=style.ascent,
            usWinDescent=style.descent,
            ulCodePageRange1=_LATIN_CODE_PAGE | _CHINESE_CODE_PAGE,
        )
        em = style.units_per_em
        builder.setupPost(keepGlyphNames=False, underlinePosition=-em // 10, underlineThickness=em // 20)


def plain_name(name: str) -> str:
    """ASCII with no spaces, which every host takes unquoted."""
    return re.sub(r"[^A-Za-z0-9-]", "", name).lstrip("0123456789-")[:63] or "Subset"


def _set_outlines(builder: FontBuilder, glyphs: Mapping[str, Glyph], style: Style) -> None:
    """Reads the bounds from each outline's header; fontTools would unpack every point to find them."""
    drawn = {name: glyph for name, glyph in glyphs.items() if glyph.outline and glyph.outline[:2] != b"\0\0"}
    headers = {name: struct.unpack_from(">5h", glyph.outline) for name, glyph in drawn.items()}
    contours, lefts, bottoms, rights, tops = zip(*headers.values() or [(0,) * 5], strict=True)
    builder.font["loca"] = newTable("loca")
    builder.font["glyf"] = table = newTable("glyf")
    table.glyphs = {name: _g_l_y_f.Glyph(drawn[name].outline if name in drawn else b"") for name in glyphs}
    table.glyphOrder = list(glyphs)
    builder.setupHorizontalMetrics(
        {name: (glyph.advance, headers[name][1] if name in drawn else 0) for name, glyph in glyphs.items()}
    )
    builder.updateHead(created=_FIXED_DATE, modified=_FIXED_DATE)
    builder.updateHead(xMin=min(lefts), yMin=min(bottoms), xMax=max(rights), yMax=max(tops))
    builder.setupHorizontalHeader(
        ascent=style.ascent,
        descent=-style.descent,
        lineGap=style.line_gap,
        advanceWidthMax=max(glyph.advance for glyph in glyphs.values()),
        minLeftSideBearing=min(lefts),
        minRightSideBearing=min((glyph.advance - headers[name][3] for name, glyph in drawn.items()), default=0),
        xMaxExtent=max(rights),
    )
    last_points = (struct.unpack_from(">H", drawn[name].outline, 8 + 2 * head[0])[0] for name, head in headers.items())
    builder.font["maxp"].maxPoints = max(last_points, default=-1) + 1
    builder.font["maxp"].maxContours = max(contours)
