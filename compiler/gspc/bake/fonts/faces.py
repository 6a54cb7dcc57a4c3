"""Takes glyphs out of a font of any kind, as plain TrueType outlines at one weight."""

import io
import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NoReturn

import uharfbuzz as hb
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.sfnt import SFNTReader
from fontTools.ttLib.tables import _g_l_y_f

from gspc.bake.fonts.coverage import is_invisible
from gspc.bake.fonts.woff2 import unwrap
from gspc.diagnostics import BuildError, Location, fail, text
from gspc.model.assets import FontSource

COPYRIGHT, FAMILY, LICENCE, LICENCE_ADDRESS, TYPOGRAPHIC_FAMILY = 0, 1, 13, 14, 16
LAYOUT_TABLES = ("GDEF", "GPOS", "GSUB")

_UNUSED_TABLES = ("BASE", "STAT", "VORG", "VVAR", "vhea", "vmtx", "MATH", "COLR", "CPAL", "CBDT", "CBLC", "sbix")
# Vertical and opt-in features, and other regions' forms: in a Chinese font they are a quarter of a subset or more.
_VERTICAL_FEATURES = ("vert", "vrt2", "vkrn", "vpal", "valt", "vchw", "vhal")
_UNUSED_FEATURES = (*_VERTICAL_FEATURES, "halt", "chws", "palt", "frac", "numr", "dnom", "rand", "jalt", "locl")
_CURVE_TOLERANCE = 0.001
"""In ems, when cubic curves become quadratic."""
_SIMPLIFIED_CHINESE_MARKS = ("SC", "CN", "GB")
_BLANK_SYMBOLS = "\u2800\u3164"
_HHEA_BYTES = 36
_NORMAL_WEIGHT = 400


@dataclass(frozen=True)
class Glyph:
    outline: bytes
    """An entry of the `glyf` table that refers to no other; empty for a space."""
    advance: int


@dataclass(frozen=True)
class Cut:
    """What one font gives. The first glyph is its `.notdef`, and `layout` refers to glyphs by their index here."""

    glyphs: tuple[Glyph, ...]
    index_of: dict[str, int]
    layout: dict[str, bytes]


class Face:
    """Raises `BuildError` where the font turns out to be damaged."""

    def __init__(self, source: FontSource) -> None:
        self.source = source
        with self._damage_reported():
            self._face = _choose_face(hb.Blob(unwrap(source.content)))
            tables = set(self._face.table_tags)
        if (
            not self._face.glyph_count
            or not {"cmap", "head", "hmtx"} <= tables
            or len(self.table("hhea")) < _HHEA_BYTES
        ):
            self._fail_as_damaged()
        if not tables & {"glyf", "CFF ", "CFF2"}:
            help = text("use an outline font, and show coloured pictures as sprites")
            fail("font", text("this font holds pictures, not outlines"), Location(source.path), help)
        self._font = hb.Font(self._face)
        self.units_per_em: int = self._face.upem

    def name(self, name_id: int) -> str:
        return self._face.get_name(name_id) or ""

    def table(self, tag: str) -> bytes:
        return bytes(self._face.reference_table(tag).data)

    def _variable_weight(self, weight: int) -> int | None:
        """The nearest weight that a variable font offers; None for a static one."""
        axis = next((axis for axis in self._face.axis_infos if axis.tag == "wght"), None)
        return round(min(max(weight, axis.min_value), axis.max_value)) if axis else None

    def weight_at(self, weight: int) -> int:
        """The weight of the glyphs that `cut` gives when asked for `weight`."""
        return self._variable_weight(weight) or min(int.from_bytes(self.table("OS/2")[4:6]), 1000) or _NORMAL_WEIGHT

    @property
    def family(self) -> str:
        return self.name(TYPOGRAPHIC_FAMILY) or self.name(FAMILY) or self.source.path.stem

    @property
    def embedding_rights(self) -> int:
        return int.from_bytes(self.table("OS/2")[8:10])

    def has(self, char: str) -> bool:
        """Many Chinese display fonts map the characters that they lack to a blank glyph, which does not count."""
        glyph = self._font.get_nominal_glyph(ord(char))
        if not glyph:
            return False
        if _may_be_blank(char):
            return True
        extents = self._font.get_glyph_extents(glyph)
        return bool(extents and (extents.width or extents.height))

    def cut(self, characters: Iterable[str], *, weight: int, units_per_em: int, layout: bool = False) -> Cut:
        """`layout` keeps kerning, ligatures and shaping, with the glyphs that they bring in."""
        characters = list(characters)
        with self._damage_reported():
            data = self._subset(characters, weight, layout)
            tables = SFNTReader(io.BytesIO(data))
            font = hb.Font(hb.Face(hb.Blob(data)))
            scale = units_per_em / self.units_per_em
            outlines = _stored_outlines(tables, font.face.glyph_count)
            glyphs = tuple(_glyph(font, index, stored, scale) for index, stored in enumerate(outlines))
            index_of = {char: int(font.get_nominal_glyph(ord(char))) for char in characters}
            # HarfBuzz empties a glyph whose outline is cut short, and says nothing.
            if any(not glyphs[index].outline and not _may_be_blank(char) for char, index in index_of.items()):
                self._fail_as_damaged()
            return Cut(glyphs, index_of, {tag: tables[tag] for tag in LAYOUT_TABLES if tag in tables})

    def _subset(self, characters: list[str], weight: int, layout: bool) -> bytes:
        request = hb.SubsetInput()
        request.unicode_set.update({ord(char) for char in characters})
        request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
        request.drop_table_tag_set.update(_tags(_UNUSED_TABLES if layout else _UNUSED_TABLES + LAYOUT_TABLES))
        request.layout_feature_tag_set.difference_update(hb.Set(_tags(_UNUSED_FEATURES)))
        if self._face.has_var_data:
            # A variable font's contours overlap, and Apple's rasteriser must be told so.
            request.flags |= hb.SubsetFlags.SET_OVERLAPS_FLAG
            request.pin_all_axes_to_default(self._face)
            if (nearest := self._variable_weight(weight)) is not None:
                request.pin_axis_location(self._face, "wght", nearest)
        return bytes(hb.subset(self._face, request).blob.data)

    @contextmanager
    def _damage_reported(self) -> Iterator[None]:
        try:
            yield
        except (BuildError, OSError):
            raise
        except Exception:  # fontTools meets a damaged font with anything from AssertionError to zlib.error.
            self._fail_as_damaged()

    def _fail_as_damaged(self) -> NoReturn:
        help = text("download or export it again; a copy may have been cut short")
        fail("font", text("this font is damaged"), Location(self.source.path), help)


def _choose_face(blob: Any) -> Any:
    """A collection's Simplified Chinese face if it has one (Noto CJK starts with Japanese), or else its first."""
    faces = [hb.Face(blob, index) for index in range(max(hb.Face(blob).count, 1))]
    chinese = (face for face in faces if set((face.get_name(FAMILY) or "").split()) & set(_SIMPLIFIED_CHINESE_MARKS))
    return next(chinese, faces[0])


def _may_be_blank(char: str) -> bool:
    return char.isspace() or is_invisible(char) or char in _BLANK_SYMBOLS


def _tags(names: Iterable[str]) -> set[int]:
    return {int.from_bytes(name.encode()) for name in names}


def _stored_outlines(tables: Any, count: int) -> list[bytes | None]:
    if "glyf" not in tables:
        return [None] * count
    long_offsets = tables["head"][51] == 1
    offsets = struct.unpack_from(f">{count + 1}{'I' if long_offsets else 'H'}", tables["loca"])
    unit, outlines = 1 if long_offsets else 2, tables["glyf"]
    return [outlines[offsets[index] * unit : offsets[index + 1] * unit] for index in range(count)]


def _glyph(font: Any, index: int, stored: bytes | None, scale: float) -> Glyph:
    """Copies the stored bytes where it can, which is far quicker than drawing."""
    advance = max(round(font.get_glyph_h_advance(index) * scale), 0)
    if stored is not None and scale == 1 and _stands_alone(stored, font.get_glyph_extents(index)):
        return Glyph(stored, advance)
    return Glyph(_redraw(font, index, scale, cubic=stored is None), advance)


def _stands_alone(outline: bytes, extents: Any) -> bool:
    """Not if it is made of other glyphs, or if the font's metrics shift it sideways."""
    if not outline:
        return True
    contours, left = struct.unpack_from(">2h", outline)
    if contours > 0:
        _check_points(outline, contours)
    return bool(contours > 0 and left == extents.x_bearing)


def _check_points(outline: bytes, contours: int) -> None:
    """One malformed outline makes a browser refuse the whole font. `trim` walks the flags, and raises at a fault."""
    ends = struct.unpack_from(f">{contours}H", outline, 10)
    if list(ends) != sorted(set(ends)):
        raise ValueError("contours out of order")
    spare = _g_l_y_f.Glyph(outline + b"\0")
    spare.trim()
    if len(spare.data) > len(outline):
        raise ValueError("coordinates cut short")


def _redraw(font: Any, index: int, scale: float, cubic: bool) -> bytes:
    pen = TTGlyphPen(None)
    # PostScript outlines run the other way round.
    curves = Cu2QuPen(pen, font.face.upem * scale * _CURVE_TOLERANCE, reverse_direction=True) if cubic else pen
    font.draw_glyph_with_pen(index, TransformPen(curves, (scale, 0, 0, scale, 0, 0)))
    return bytes(pen.glyph(dropImpliedOnCurves=True).compile(None))
