"""Only a font's own licence ships with it, and the notice inside the font always does."""

import io

import pytest
from fontTools.ttLib import TTFont

from gspc import init_project
from gspc.bake.fonts import bake_font
from gspc.bake.fonts.subset import subset_font
from gspc.diagnostics import Diagnostics
from gspc.read.fonts import read_font
from support.cli import gspc, read_files, write_files

NOTICE = "© 2020 Bar Foundry"
OPEN = "This Font Software is licensed under the SIL Open Font License, Version 1.1."
OWN = f"Copyright (c) 2019-2021 Bar Foundry\n\n{OPEN}\nMARK"
OTHERS = f"Copyright 2021 Sea Type\n\n{OPEN}\nMARK"
STUDIOS = "Copyright 2026 Small Studio\nConfidential. MARK"


@pytest.fixture
def font_with(make_font):
    def make(terms="", *, language=0x409, char="A"):
        font, file = TTFont(io.BytesIO(make_font({char: 100}, family="Game Bars"))), io.BytesIO()
        font["name"].removeNames(nameID=0)
        font["name"].setName(NOTICE, 0, 3, 1, language)
        font["name"].setName(terms, 13, 3, 1, language)
        font.save(file)
        return file.getvalue()

    return make


@pytest.mark.parametrize(
    ("files", "terms", "taken"),
    [
        ({"fonts/My.LICENSE.txt": STUDIOS}, "", True),
        ({"fonts/OFL.txt": OTHERS, "fonts/My-Bold.ttf": ""}, "", True),
        ({"fonts/OFL.txt": OWN, "fonts/Sea.ttf": ""}, "", True),
        ({"fonts/OFL.txt": OTHERS, "fonts/Sea.ttf": ""}, OPEN, False),
        ({"fonts/OFL.txt": OTHERS}, "Sold for one game.", False),
        ({"OFL.txt": OWN}, "", True),
        ({"OFL.txt": OTHERS}, "", False),
        ({"LICENSE": OWN}, "", True),
        ({"LICENSE": OWN, "game.yaml": ""}, "", False),
        ({"fonts/LICENSE.txt": "\n  Apache License\nMARK"}, "Licensed under the Apache License, Version 2.0", True),
        ({"fonts/LICENSE.txt": "\n  Apache License\nMARK"}, OPEN, False),
        ({"fonts/LICENSE": STUDIOS}, "", False),
        ({"fonts/LICENSE.md": f"{STUDIOS}\nOur font:\n{OWN}"}, OPEN, False),
        ({"fonts/LICENSE": "Copyright Bar Foundry\nThis game is confidential. MARK"}, "", False),
    ],
)
def test_a_file_near_a_font_is_taken_only_if_it_is_that_fonts(tmp_path, font_with, files, terms, taken):
    write_files(tmp_path, {"fonts/My.ttf": font_with(terms), **files})
    licence = subset_font([read_font(tmp_path / "fonts/My.ttf")], "A", weight=400).licence
    assert ("MARK" in licence) == taken
    assert "Bar Foundry" in licence
    assert terms in licence


def test_a_notice_that_is_only_in_chinese_is_kept(tmp_path, font_with):
    write_files(tmp_path, {"a.ttf": font_with("仅限本游戏使用", language=0x804)})
    assert (
        subset_font([read_font(tmp_path / "a.ttf")], "A", weight=400).licence == f"a.ttf\n\n{NOTICE}\n仅限本游戏使用\n"
    )


def test_fonts_of_one_name_each_keep_their_licence(tmp_path, font_with):
    fonts = {
        "a/My.ttf": font_with("First"),
        "b/My.ttf": font_with("Second", char="B"),
        "nunito.ttf": font_with("Third", char="C"),
    }
    write_files(tmp_path, fonts)
    sources = [read_font(tmp_path / name) for name in fonts]
    licences = bake_font(sources, dict.fromkeys("ABCD"), Diagnostics(), weight=500, family="A").licences
    assert all(words in b"".join(licences.values()) for words in (b"First", b"Second", b"Third", b"Open Font License"))


def test_no_target_publishes_the_projects_own_licence(tmp_path, font_with):
    init_project(tmp_path / "game", gameplay="blank")
    write_files(tmp_path / "game", {"My.ttf": font_with(char="1"), "LICENSE": STUDIOS})
    with (tmp_path / "game/game.yaml").open("a", encoding="utf-8") as settings:
        settings.write("\nfonts: [My.ttf]\n")
    targets = [f"--target={name}" for name in ("phone", "wechat", "cocos", "design")]
    gspc("build", "game", "--design=calm", *targets, "--out=out", cwd=tmp_path)
    files = read_files(tmp_path / "out")
    assert [name for name in files if b"Confidential" in files[name]] == []
    credited = {name.partition("/")[0] for name in files if b"Bar Foundry" in files[name]}
    assert credited >= {"phone", "NOTICE-wechat.txt", "cocos", "design"}


def test_a_reserved_name_is_not_used(tmp_path, font_with):
    licence = 'Copyright X, with Reserved Font Name "Game".'
    write_files(tmp_path, {"a.ttf": font_with(), "OFL.txt": licence, "text.txt": "A"})
    command = ("font", "a.ttf", "--text-file", "text.txt", "--out", "out")
    assert 'its licence reserves "Game"' in gspc(*command, cwd=tmp_path).stdout
    names = TTFont(tmp_path / "out/a-subset.ttf")["name"]
    assert not any("Game" in names.getDebugName(name_id) for name_id in (1, 3, 4, 6))
    assert licence.encode() in (tmp_path / "out/a-subset-LICENSE.txt").read_bytes()

    assert "warning[font-licence]" in gspc(*command, "--family", 'game"}', cwd=tmp_path).stderr
    assert b'font-family: "game\\22 \\7D ";' in (tmp_path / "out/a-subset.css").read_bytes()

    sources = [read_font(tmp_path / "a.ttf")]
    assert bake_font(sources, {"A": None}, Diagnostics(), weight=500, family="MyGameBold").family.startswith("Subset")
