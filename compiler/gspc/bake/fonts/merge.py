"""Gathers a game's glyphs from its own fonts and then from the default ones."""

from collections.abc import Sequence

from gspc.bake.fonts.assemble import Assembly, Style
from gspc.bake.fonts.baked import BakedFont
from gspc.bake.fonts.coverage import is_invisible
from gspc.bake.fonts.defaults import EXTRA_WEIGHT, default_slices
from gspc.bake.fonts.faces import Face
from gspc.bake.fonts.licences import reserved_names
from gspc.bake.fonts.names import free_name
from gspc.bake.fonts.shaping import companions, needs_shaping
from gspc.diagnostics import text
from gspc.diagnostics.progress import progress
from gspc.model.fonts import FontSource

UNITS_PER_EM = 1000
# Hanzi centre 380 above the baseline, and digits 350. For textBaseline "middle" some hosts take the middle of these
# two (390) and others scale them to one em first (330). Both are near enough, and the descent still clears a "g".
ASCENT, DESCENT = 980, 200


def merge_with_defaults(sources: Sequence[FontSource], shown: str, western: str, weight: int, family: str) -> BakedFont:
    wanted = shown + companions(shown)
    assembly = Assembly()
    licences: dict[str, str] = {}

    def lacking(characters: str) -> list[str]:
        return [char for char in characters if char in wanted and char not in assembly.index_of]

    def take(face: Face, characters: list[str], name: str, extra_weight: int = 0) -> None:
        # Kerning and ligatures would make a line narrower than the runtime takes it to be.
        layout = needs_shaping(characters)
        assembly.add(face, face.cut(characters, weight=weight + extra_weight, units_per_em=UNITS_PER_EM, layout=layout))
        if name not in licences:
            licences[name] = face.licence

    own = dict(zip(map(Face, sources), _distinct_names(sources), strict=True))
    for face in _nearest_weight_first(list(own), weight):
        if given := list(filter(face.has, lacking(wanted))):
            take(face, given, own[face])
    # The space makes sure of one slice, for the `.notdef` that even an empty font needs.
    parts = list(default_slices(wanted + " ", western))
    with progress(text("Cutting the default fonts"), len(parts)) as advance:
        for part in parts:
            if (asked := lacking(part.characters)) or not assembly.glyphs:
                face = Face(part.source)
                take(face, list(filter(face.has, asked)), part.package, EXTRA_WEIGHT[part.package])
            advance(1)
    assembly.add_blanks(filter(is_invisible, lacking(wanted)))

    style = Style(free_name(family, reserved_names(licences.values())), weight, UNITS_PER_EM, ASCENT, DESCENT)
    advances = {char: assembly.glyphs[assembly.index_of[char]].advance for char in shown if char in assembly.index_of}
    files = {f"{name}-LICENSE.txt": licence.encode() for name, licence in licences.items() if licence}
    return BakedFont(style.family, weight, assembly.ttf(style), advances, ASCENT, DESCENT, files)


def _distinct_names(sources: Sequence[FontSource]) -> list[str]:
    """For their licences. Fonts of two folders may have one name, or that of a default font."""
    stems = [source.path.stem for source in sources]
    taken = [stem.casefold() for stem in (*stems, *EXTRA_WEIGHT)]
    return [stem if taken.count(stem.casefold()) == 1 else f"{stem}.{place}" for place, stem in enumerate(stems, 1)]


def _nearest_weight_first(faces: list[Face], weight: int) -> list[Face]:
    """Families keep their order. Within one, a listed Bold thus serves bold text and a Regular the rest."""
    families = [face.family for face in faces]
    return sorted(faces, key=lambda face: (families.index(face.family), abs(face.weight_at(weight) - weight)))
