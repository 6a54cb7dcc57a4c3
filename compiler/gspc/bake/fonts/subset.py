"""A subset for any use: unlike a game's font, it keeps the first font's metrics, kerning and shaping."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass

from gspc.bake.fonts.assemble import Assembly, Style
from gspc.bake.fonts.coverage import is_invisible, printable
from gspc.bake.fonts.faces import Face
from gspc.model.assets import FontSource


@dataclass(frozen=True)
class Subset:
    ttf: bytes
    family: str
    weight: int
    shares: tuple[int, ...]
    """How many characters each source gave."""
    missing: str


def subset_font(sources: Sequence[FontSource], characters: str, *, weight: int, family: str | None = None) -> Subset:
    """Later fonts fill the gaps of earlier ones. `weight` applies to variable fonts. Raises `BuildError`."""
    faces = [Face(source) for source in sources]
    assembly = Assembly()
    lacking = printable(characters)
    shares = []
    style = None
    for face in faces:
        given = [char for char in lacking if face.has(char)]
        if given or (style is None and face is faces[-1]):
            leads = style is None
            style = style or _style(face, weight, family)
            assembly.add(face, face.cut(given, weight=weight, units_per_em=style.units_per_em, layout=leads))
        lacking = "".join(char for char in lacking if char not in assembly.index_of)
        shares.append(len(given))
    assert style is not None, "there is at least one source"
    assembly.add_blanks(filter(is_invisible, lacking))
    missing = "".join(char for char in lacking if char not in assembly.index_of)
    return Subset(assembly.ttf(style), style.family, style.weight, tuple(shares), missing)


def _style(face: Face, weight: int, family: str | None) -> Style:
    ascent, descent, line_gap = struct.unpack_from(">3h", face.table("hhea"), 4)
    return Style(
        family=family or face.family,
        weight=face.weight_at(weight),
        units_per_em=face.units_per_em,
        ascent=abs(ascent),
        descent=abs(descent),
        line_gap=line_gap,
    )
