import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation


@pytest.fixture(autouse=True, scope="module")
def own_cache(tmp_path_factory):
    """A result left by earlier code must not answer for today's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GSPC_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def make_font():
    return _make_font


def _make_font(widths, *, em=1000, cff=False, variable=False, family="Bars", weight=400, features="", flavor=None):
    """A font in which each character is a bar of its own width (0 for a blank), with 50 units on either side.

    In a variable one, weight 900 makes every bar 100 wider than weight 100 does.
    """
    bars = {".notdef": 10} | {f"u{ord(char):04X}": width for char, width in widths.items()}
    builder = FontBuilder(em, isTTF=not cff)
    builder.setupGlyphOrder(list(bars))
    builder.setupCharacterMap({ord(char): f"u{ord(char):04X}" for char in widths})
    if cff:
        outlines = {name: _bar(T2CharStringPen(width + 100, None), width, -1) for name, width in bars.items()}
        builder.setupCFF("Bars", {}, {name: pen.getCharString() for name, pen in outlines.items()}, {})
    else:
        builder.setupGlyf({name: _bar(TTGlyphPen(None), width, 1).glyph() for name, width in bars.items()})
    builder.setupHorizontalMetrics({name: (width + 100, 50) for name, width in bars.items()})
    builder.setupHorizontalHeader(ascent=900, descent=-300)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "copyright": f"Copyright of {family}"})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        moves = [(0, 0), (0, 0), (100, 0), (100, 0), (0, 0), (100, 0), (0, 0), (0, 0)]
        builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, moves)] for name in bars})
    if features:
        builder.addOpenTypeFeatures(features)
    builder.font.flavor = flavor
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


def _bar(pen, width, direction):
    if width:
        first, *others = [(50, 0), (50, 700), (50 + width, 700), (50 + width, 0)][::direction]
        pen.moveTo(first)
        for point in others:
            pen.lineTo(point)
        pen.closePath()
    return pen
