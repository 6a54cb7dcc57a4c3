"""A small project that has a file for every reader, and the ways in which people save such files."""

import codecs
import re
import shutil

from gspc import init_project, library
from support.cli import write_files

TEXT_SUFFIXES = (".yaml", ".json", ".json5", ".gsp", ".ts", ".svg", ".csv", ".md", ".txt", ".meta")

SAVINGS = {
    "mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "GB18030": lambda text: text.replace("\n", "\r\n").encode("gb18030"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "converted twice, and joined": lambda text: text.replace("\n", "\r\r\n").encode("utf-8-sig") + b"\x1a",
}

_ADDED = {
    "game.yaml": """
        version: 1
        id: blank
        title: "2048"
        entry: page.play
        gameplay: blank
        designs: [own]
        characters: 常用 字.txt
        vibration: true
        budgets: {phone: 900000}
        tokens: {brand: {files: [品牌 色/brand.json5]}}
        contrast:
          pairs: [{foreground: color.ink, background: color.background, minimum: 4.5}]
        campaigns:
          - {id: main, title: campaign.main, levels: levels, chapterSize: 20}
    """,
    "常用 字.txt": "甲乙\n關卡\n",
    "品牌 色/brand.json5": "// 品牌色\n{red: {$type: 'color', $value: '#CC0000'}}\n",
    "design/原则.md": "# 原则\n\n少即是多。\n",
    "design/tokens.yaml": """
        color:
          primary: {$type: color, $value: "#1F5F8B"}
          surface:
            $type: color
            $value: "#FFFFFE"
        space:
          "2": {$type: dimension, $value: {value: 9, unit: px}}
    """,
    "assets/sprites.yaml": "sprites:\n  面板: {borders: [4, 6]}\n",
    "assets/面板.svg": """
        <?xml version="1.0" encoding="UTF-8"?>
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
          <!-- 圆角面板 -->
          <rect width="32" height="32" rx="4" fill="#FFFFFF"/>
        </svg>
    """,
    "assets/sounds/tap.yaml": "volume: 0.5\ntones:\n  - {pitch: C#5, length: 80}\n",
    "specs/extra.gsp": """
        id: extra.badge
        title: "1.10"
        context: |
          徽章，
          两行。
        bind: {kind: image, sprite: 面板, size: 24}
    """,
    "levels/more.csv": "id,name,rows\nline,模式,ooo\nbox,方块,oo;oo\n",
    "levels/z.yaml": 'id: "7"\nname: "no"\nrows: [o.o]\n',
    "strings/more.csv": "key,zh-CN\nlanguage.name,中文\n",
}


def every_source(folder):
    init_project(folder, "blank")
    (folder / "strings" / "en.yaml").unlink()
    shutil.copytree(library.DESIGN / "directions" / "calm", folder / "design" / "directions" / "own")
    strings = folder / "strings" / "zh-CN.yaml"
    strings.write_bytes(re.sub(rb"(?m)^game:\n  name: .*\n", b"", strings.read_bytes()))
    play = folder / "specs" / "play.gsp"
    play.write_bytes(play.read_bytes().replace(b"children: [", b"children: [extra.badge, ", 1))
    return write_files(folder, {name: text.rstrip(" ") for name, text in _ADDED.items()})


def text_files(folder):
    return sorted(path for path in folder.rglob("*") if path.suffix in TEXT_SUFFIXES)


def save_again(path, saving):
    path.write_bytes(SAVINGS[saving](path.read_text(encoding="utf-8")))
