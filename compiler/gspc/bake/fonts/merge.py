"""Gathers a game's glyphs from its own fonts and then from the default ones."""

from collections.abc import Sequence

from gspc.bake.fonts.assemble import Assembly, Style, plain_name
from gspc.bake.fonts.baked import BakedFont
from gspc.bake.fonts.coverage import is_invisible
from gspc.bake.fonts.defaults import default_slices
from gspc.bake.fonts.faces import COPYRIGHT, LICENCE, LICENCE_ADDRESS, Face
from gspc.model.assets import FontSource

UNITS_PER_EM = 1000
# Hanzi centre 380 above the baseline, and digits 350. For textBaseline "middle" some hosts take the middle of these
# two (390) and others scale them to one em first (330). Both are near enough, and the descent still clears a "g".
ASCENT, DESCENT = 980, 200


def merge_with_defaults(sources: Sequence[FontSource], wanted: str, weight: int, family: str) -> BakedFont:
    assembly = Assembly()
    licences: dict[str, bytes] = {}

    def lacking(characters: str) -> list[str]:
        return [char for char in characters if char in wanted and char not in assembly.index_of]

    def take(face: Face, characters: list[str], licence_name: str, extra_weight: int = 0) -> None:
        assembly.add(face, face.cut(characters, weight=weight + extra_weight, units_per_em=UNITS_PER_EM))
        if licence := face.source.licence or _notice(face):
            licences[licence_name] = licence

    for face in _nearest_weight_first([Face(source) for source in sources], weight):
        if given := list(filter(face.has, lacking(wanted))):
            take(face, given, f"{face.source.path.stem}-LICENSE.txt")
    # The space makes sure of one slice, for the `.notdef` that even an empty font needs.
    for part in default_slices(wanted + " "):
        if lacking(part.characters) or not assembly.glyphs:
            face = Face(part.source)
            take(face, list(filter(face.has, lacking(part.characters))), part.licence_name, part.extra_weight)
    assembly.add_blanks(filter(is_invisible, lacking(wanted)))

    style = Style(plain_name(family), weight, UNITS_PER_EM, ASCENT, DESCENT)
    advances = {char: assembly.glyphs[index].advance for char, index in sorted(assembly.index_of.items())}
    return BakedFont(style.family, weight, assembly.ttf(style), advances, ASCENT, DESCENT, licences)


def _nearest_weight_first(faces: list[Face], weight: int) -> list[Face]:
    """Families keep their order. Within one, a listed Bold thus serves bold text and a Regular the rest."""
    families = [face.family for face in faces]
    return sorted(faces, key=lambda face: (families.index(face.family), abs(face.weight_at(weight) - weight)))


def _notice(face: Face) -> bytes:
    return "".join(f"{line}\n" for line in map(face.name, (COPYRIGHT, LICENCE, LICENCE_ADDRESS)) if line).encode()
