"""What gspc writes, held to fontTools and FreeType."""

import io
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageDraw, ImageFont

from gspc.bake.fonts import bake_font, to_woff2, woff
from gspc.bake.fonts.bitmap import bake_bitmap_font
from gspc.bake.fonts.subset import subset_font
from gspc.diagnostics import BuildError, Diagnostics
from gspc.model.fonts import FontSource


def subset(content, characters):
    return subset_font([FontSource(Path("a"), content)], characters, weight=400).ttf


def test_the_character_map_holds_more_characters_than_its_short_format(make_font):
    characters = "".join(map(chr, range(0x3400, 0x9FFF, 3))) + "𠮷"
    font, file = TTFont(io.BytesIO(make_font({"𠮷": 100}))), io.BytesIO()
    font["cmap"].getcmap(3, 10).cmap.update(dict.fromkeys(map(ord, characters), "u20BB7"))
    font.save(file)
    assert set(map(chr, TTFont(io.BytesIO(subset(file.getvalue(), characters))).getBestCmap())) == set(characters)


def test_a_font_with_no_unicode_map_is_refused_and_not_passed_over(make_font):
    font, file = TTFont(io.BytesIO(make_font({"A": 100}))), io.BytesIO()
    table = font["cmap"].getcmap(3, 1)
    table.platEncID, font["cmap"].tables = 3, [table]  # GBK
    font.save(file)
    with pytest.raises(BuildError, match="no Unicode character"):
        bake_font([FontSource(Path("a"), file.getvalue())], {"A": None}, Diagnostics(), weight=500, family="A")


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_that_would_unpack_past_the_limit_is_refused(make_font, monkeypatch, flavor):
    monkeypatch.setattr(woff, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(BuildError, match="the limit is 100"):
        subset(make_font({"A": 100}, flavor=flavor), "A")


@pytest.mark.parametrize("kind", [{}, {"cff": True}])
def test_damage_anywhere_gives_a_diagnostic_or_a_font_that_can_be_stored(make_font, monkeypatch, kind):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    whole, chance, survivors = make_font({"A": 100, "B": 300}, **kind), random.Random(1), 0
    for _ in range(150):
        content = bytearray(whole)
        for _ in range(3):
            content[chance.randrange(len(content))] = chance.choice([0, 0x7F, 0x80, 0xFF, chance.randrange(256)])
        with suppress(BuildError):
            to_woff2(subset(bytes(content), "AB"))
            survivors += 1
    assert 0 < survivors < 150


def test_text_set_from_a_bitmap_font_matches_the_font_itself():
    line, size = "10/87.5% -2", 50
    ttf = bake_font([], dict.fromkeys(line), Diagnostics(), weight=700, family="Digits").ttf
    bitmap = bake_bitmap_font(ttf, line, size=size)
    table, page = bitmap.fnt("digits.png").decode(), Image.open(io.BytesIO(bitmap.png))
    rows = ({name: int(value) for name, value in re.findall(r"(\w+)=(-?\d+)", row)} for row in table.splitlines())
    info, common, _, _, *glyphs = rows
    assert (info["size"], common["scaleW"], common["scaleH"]) == (size, *page.size)
    assert page.convert("RGB").getcolors() == [(page.width * page.height, (255, 255, 255))]

    for glyph in glyphs:
        found, expected = Image.new("L", (100, 100)), Image.new("L", (800, 800))
        box = (glyph["x"], glyph["y"], glyph["x"] + glyph["width"], glyph["y"] + glyph["height"])
        found.paste(page.getchannel("A").crop(box), (10 + glyph["xoffset"], 10 + glyph["yoffset"]))
        font, char = ImageFont.truetype(io.BytesIO(ttf), size * 8), chr(glyph["id"])
        ImageDraw.Draw(expected).text((80, (10 + common["base"]) * 8), char, 255, font, anchor="ls")
        assert ImageChops.difference(found, expected.reduce(8)).getextrema()[1] < 80, char
        assert glyph["xadvance"] == pytest.approx(font.getlength(char) / 8, abs=0.6)
    assert {chr(glyph["id"]) for glyph in glyphs} == set(line)
