"""A game's font: exactly its characters, laid out by adding up advances."""

import pickle
from collections.abc import Iterable, Mapping, Sequence

from gspc.bake.fonts.baked import BakedFont
from gspc.bake.fonts.coverage import printable, report_missing
from gspc.cache import cached
from gspc.diagnostics import Diagnostics, Located
from gspc.model.fonts import FontSource


def bake_font(
    sources: Sequence[FontSource],
    characters: Mapping[str, Located | None],
    diagnostics: Diagnostics,
    *,
    weight: int,
    family: str,
    western: Iterable[str] = (),
) -> BakedFont:
    """The defaults fill what `sources` lack. Quotes and dashes among `western` are not given their Chinese width.

    A character that no font has is reported and left out; a damaged font raises `BuildError`.
    """

    def produce() -> bytes:
        from gspc.bake.fonts.merge import merge_with_defaults

        return pickle.dumps(merge_with_defaults(sources, wanted, narrow, weight, family))

    wanted, narrow = printable(characters), printable(western)
    own = (part for source in sources for part in (source.path.stem, source.content, repr(source.licences)))
    font: BakedFont = pickle.loads(cached("font", [wanted, narrow, str(weight), family, *own], produce))
    report_missing((char for char in wanted if char not in font.advances), characters, diagnostics)
    return font
