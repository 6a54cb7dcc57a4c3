"""Takes glyphs out of a font of any kind, as plain TrueType outlines at one weight."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, NoReturn

import uharfbuzz as hb

from gspc.bake.fonts.coverage import is_invisible
from gspc.bake.fonts.glyphs import Glyph, glyphs_of
from gspc.bake.fonts.licences import licence_of
from gspc.bake.fonts.woff import unpacked
from gspc.diagnostics import BuildError, Location, fail, text
from gspc.diagnostics.progress import progress
from gspc.model.fonts import FontSource

COPYRIGHT, FAMILY, LICENCE, LICENCE_ADDRESS, TYPOGRAPHIC_FAMILY = 0, 1, 13, 14, 16
LAYOUT_TABLES = ("GDEF", "GPOS", "GSUB")

_UNUSED_TABLES = ("BASE", "STAT", "VORG", "VVAR", "vhea", "vmtx", "MATH", "COLR", "CPAL", "CBDT", "CBLC", "sbix")
# Vertical and opt-in features are a quarter of a Chinese subset. `halt` stays: browsers use it where punctuation meets.
_VERTICAL_FEATURES = ("vert", "vrt2", "vkrn", "vpal", "valt", "vchw", "vhal")
_UNUSED_FEATURES = (*_VERTICAL_FEATURES, "palt", "frac", "numr", "dnom", "rand", "jalt")
_HAN_REGIONS = frozenset({"JAN ", "KOR ", "ZHH ", "ZHS ", "ZHT "})
_SIMPLIFIED_CHINESE_MARKS = ("SC", "CN", "GB")
_BLANK_SYMBOLS = "\u2800\u3164"
_HHEA_BYTES = 36
_NORMAL_WEIGHT = 400


class Cut(NamedTuple):
    """What one font gives. The first glyph is its `.notdef`, and `layout` refers to glyphs by their index here."""

    glyphs: list[Glyph]
    index_of: dict[str, int]
    layout: dict[str, bytes]
    scale: float
    """What the glyphs were scaled by, and the distances in `layout` still must be."""


class Face:
    """Raises `BuildError` where the font turns out to be damaged."""

    def __init__(self, source: FontSource) -> None:
        self.source = source
        with self._damage_reported():
            self._face = _open(hb.Blob(unpacked(source)))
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
        if not self._face.unicodes:
            help = text("use a Unicode edition of it")
            fail("font", text("this font gives no Unicode character a glyph"), Location(source.path), help)
        self._font = hb.Font(self._face)
        self.units_per_em: int = self._face.upem

    def name(self, name_id: int) -> str:
        """In English, or else in whatever language the font has it."""
        others = (entry.language for entry in self._face.list_names() if entry.name_id == name_id)
        return self._face.get_name(name_id) or self._face.get_name(name_id, next(others, None)) or ""

    def table(self, tag: str) -> bytes:
        return _table(self._face, tag)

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

    @property
    def licence(self) -> str:
        return licence_of(self.source, *map(self.name, (COPYRIGHT, LICENCE, LICENCE_ADDRESS)))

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
            font = hb.Font(hb.Face(hb.Blob(self._subset(characters, weight, layout))))
            scale = units_per_em / self.units_per_em
            with progress(text("Cutting {file}", file=self.source.path.name), font.face.glyph_count) as advance:
                glyphs = glyphs_of(font, scale, self._face.has_var_data, advance)
            index_of = {char: int(font.get_nominal_glyph(ord(char))) for char in characters}
            # HarfBuzz empties a glyph whose outline is cut short, and says nothing.
            if any(not glyphs[index].outline and not _may_be_blank(char) for char, index in index_of.items()):
                self._fail_as_damaged()
            return Cut(glyphs, index_of, _layout_with_rules(font.face), scale)

    def _subset(self, characters: list[str], weight: int, layout: bool) -> bytes:
        request = hb.SubsetInput()
        request.unicode_set.update({ord(char) for char in characters})
        request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
        request.drop_table_tag_set.update(_tags(_UNUSED_TABLES if layout else _UNUSED_TABLES + LAYOUT_TABLES))
        unused = (*_UNUSED_FEATURES, "locl") if self._serves_several_han_regions() else _UNUSED_FEATURES
        request.layout_feature_tag_set.difference_update(hb.Set(_tags(unused)))
        if self._face.has_var_data:
            # A variable font's contours overlap, and Apple's rasteriser must be told so.
            request.flags |= hb.SubsetFlags.SET_OVERLAPS_FLAG
            request.pin_all_axes_to_default(self._face)
            if (nearest := self._variable_weight(weight)) is not None:
                request.pin_axis_location(self._face, "wght", nearest)
        return bytes(hb.subset(self._face, request).blob.data)

    def _serves_several_han_regions(self) -> bool:
        """The other regions' forms of its hanzi would double a subset."""
        scripts = range(len(self._face.get_table_script_tags("GSUB")))
        languages = {tag for script in scripts for tag in self._face.get_script_language_tags("GSUB", script)}
        return len(languages & _HAN_REGIONS) > 2

    @contextmanager
    def _damage_reported(self) -> Iterator[None]:
        try:
            yield
        except (BuildError, OSError):
            raise
        except Exception:  # Damage shows as anything from IndexError to zlib.error.
            self._fail_as_damaged()

    def _fail_as_damaged(self) -> NoReturn:
        help = text("download or export it again; a copy may have been cut short")
        fail("font", text("this font is damaged"), Location(self.source.path), help)


def _table(face: Any, tag: str) -> bytes:
    return bytes(face.reference_table(tag).data)


def _open(blob: Any) -> Any:
    """A collection's Simplified Chinese face if it has one (Noto CJK starts with Japanese), or else its first."""
    faces = [hb.Face(blob, index) for index in range(max(hb.Face(blob).count, 1))]
    chinese = (face for face in faces if set((face.get_name(FAMILY) or "").split()) & set(_SIMPLIFIED_CHINESE_MARKS))
    return next(chinese, faces[0])


def _may_be_blank(char: str) -> bool:
    return char.isspace() or is_invisible(char) or char in _BLANK_SYMBOLS


def _tags(names: Iterable[str]) -> set[int]:
    return {int.from_bytes(name.encode()) for name in names}


def _layout_with_rules(face: Any) -> dict[str, bytes]:
    """HarfBuzz leaves a table in place when none of its lookups is left."""

    def has_lookups(table: bytes) -> bool:
        start = int.from_bytes(table[8:10])
        return bool(start and int.from_bytes(table[start : start + 2]))

    if not any(has_lookups(_table(face, tag)) for tag in ("GPOS", "GSUB")):
        return {}
    return {tag: _table(face, tag) for tag in LAYOUT_TABLES if tag in face.table_tags}
