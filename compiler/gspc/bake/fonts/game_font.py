"""A game's font: exactly its characters, laid out by adding up advances."""

import base64
import json
from collections.abc import Mapping, Sequence

from gspc.bake.fonts.baked import BakedFont
from gspc.bake.fonts.coverage import printable, report_missing
from gspc.bake.fonts.defaults import default_versions
from gspc.cache import cached
from gspc.diagnostics import Diagnostics, Located
from gspc.model.assets import FontSource

_CACHE = "font-3"


def bake_font(
    sources: Sequence[FontSource],
    characters: Mapping[str, Located | None],
    diagnostics: Diagnostics,
    *,
    weight: int,
    family: str,
) -> BakedFont:
    """The defaults fill what `sources` lack. Controls such as line ends get no glyph.

    A character that no font has is reported and left out; a damaged font raises `BuildError`.
    """
    wanted = printable(characters)
    key: list[str | bytes] = [json.dumps([wanted, weight, family]), *default_versions()]
    for source in sources:
        key += [json.dumps(source.path.stem), source.content, source.licence or b""]

    def produce() -> bytes:
        # Imported here, because loading the font libraries takes far longer than a hit in the cache.
        from gspc.bake.fonts.merge import merge_with_defaults

        return _pack(merge_with_defaults(sources, wanted, weight, family))

    font = _unpack(cached(_CACHE, key, produce))
    report_missing((char for char in wanted if char not in font.advances), characters, diagnostics)
    return font


def _pack(font: BakedFont) -> bytes:
    licences = {name: base64.b64encode(content).decode() for name, content in font.licences.items()}
    header = [font.family, font.weight, font.advances, font.ascent, font.descent, licences]
    return json.dumps(header).encode() + b"\n" + font.ttf


def _unpack(packed: bytes) -> BakedFont:
    header, _, ttf = packed.partition(b"\n")
    family, weight, advances, ascent, descent, encoded = json.loads(header)
    licences = {name: base64.b64decode(content) for name, content in encoded.items()}
    return BakedFont(family, weight, ttf, advances, ascent, descent, licences)
