"""The `wx` stand-in refuses what a phone refuses, or else passing on it would mean nothing."""

import re

import pytest

from support.stand_ins import PlayError
from support.wechat import play_wechat

CONTEXT = "wx.createCanvas().getContext('2d')"


def add_code(minigame, code):
    with (minigame / "game.js").open("a", encoding="utf-8") as file:
        file.write(code)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("eval('1')", "Code generation from strings disallowed"),
        ("require('./levels/tutorial-1.json')", "is not defined"),
        ("require('./Gameplay.js')", 'module "Gameplay.js" is not defined'),
        ("GameGlobal.gspc?.state", "syntax newer than ES2017"),
        ("wx.loadFontFace({})", "has no wx.loadFontFace"),
        ("wx.createImage().addEventListener('load')", "has no Image.addEventListener"),
        (f"{CONTEXT}.drawImage(wx.createImage(), 0, 0)", "nor a loaded image"),
        (f"{CONTEXT}.roundRect(0, 0, 9, 9, 2)", "has no context.roundRect"),
        (f"{CONTEXT}.shadowBlur = 2", "has no context.shadowBlur"),
        (f"{CONTEXT}.globalCompositeOperation = 'source-in'", "no globalCompositeOperation of source-in"),
    ],
)
def test_it_throws_on(copy, code, message):
    add_code(copy, code)
    with pytest.raises(PlayError, match=re.escape(message)):
        play_wechat(copy, [])


def test_it_has_the_quirks_of_a_phone(copy):
    for name in ("font.woff2", "Upper.PNG", "音效.wav"):
        (copy / name).write_bytes((copy / "fonts" / "HexTrailsBold.ttf").read_bytes())
    absent = "window document localStorage fetch atob performance TextDecoder Intl Path2D process Buffer globalThis"
    reads = "(path) => { try { return !!wx.getFileSystemManager().readFileSync(path); } catch (_) { return false; } }"
    paths = ["game.json", "Game.json", "game.js", "font.woff2", "Upper.PNG", "音效.wav"]
    answers = {
        f"'{absent}'.split(' ').filter((name) => name in GameGlobal)": "[]",
        f"{paths}.filter({reads})": '["game.json"]',
        "wx.getStorageSync('missing')": '""',
        "wx.loadFont('font.woff2')": "null",
        "wx.createCanvas().width": "375",
    }
    add_code(copy, "".join(f"console.warn(JSON.stringify({question}));\n" for question in answers))
    assert play_wechat(copy, [])["warnings"] == list(answers.values())
