"""A project gives the same game however its files were saved and typed."""

import json
from itertools import cycle
from pathlib import Path

import pytest

from gspc.build import Options, compile_project
from gspc.diagnostics import BuildError, Diagnostics
from gspc.documents import parse_documents, read_bytes
from gspc.documents.encodings import decode, decode_loosely
from gspc.documents.schema import validate
from support.cli import gspc, read_files, write_files
from support.levels import change
from support.sources import SAVINGS, every_source, save_again, text_files

RETYPED = {
    "game.yaml": {
        'title: "2048"': "title: 2048",
        "version: 1": "version: １",
        "vibration: true": "vibration: yes",
        "900000": '"900000"',
        "minimum: 4.5": "minimum: 4。5",
        "色/brand": "色\\brand",
    },
    "design/tokens.yaml": {'"#1F5F8B"': "＃１Ｆ５Ｆ８Ｂ", '"#FFFFFE"': "#FFFFFE"},
    "assets/sprites.yaml": {"[4, 6]": "[４，6]"},
    "assets/sounds/tap.yaml": {"0.5": "０．５", "80": "'80'"},
    "specs/extra.gsp": {'"1.10"': "1.10", "24": "２４"},
    "levels/z.yaml": {'"7"': "7", '"no"': "no"},
    "levels/more.csv": {
        "id,name,rows\nline,模式,ooo\nbox,方块,": "关卡表\n\n ID \tName\tROWS\nline\t模式\tooo\n\t\t\nbox\t方块\t"
    },
    "strings/more.csv": {"key,zh-CN\nlanguage.name,": "键;简体中文\n;\nlanguage.name;"},
}
LITTER = ["levels/~$more.xlsx", "levels/._main.json", "strings/.DS_Store", "strings/.~more.xlsx", "assets/Thumbs.db"]
LITTER += ["assets/__MACOSX/面板.svg", "specs/desktop.ini", "design/directions/own/themes/~$rose.json"]
CP936_CONSOLE = {"PYTHONIOENCODING": "cp936", "PYTHONUTF8": "0"}
NO_DEFAULT_ENCODING = {"PYTHONWARNDEFAULTENCODING": "1", "PYTHONWARNINGS": "always::EncodingWarning"}


def test_a_project_saved_in_every_way_builds_to_the_same_bytes(tmp_path):
    clean = compile_project(every_source(tmp_path / "clean"), Options(), Diagnostics()).files()
    folder = every_source(tmp_path / "我的 游戏（新）")
    for name, changes in RETYPED.items():
        for old, new in changes.items():
            change(folder / name, old, new)
    chinese_first = sorted(text_files(folder), key=lambda path: path.read_bytes().isascii())
    for path, saving in zip(chinese_first, cycle(SAVINGS)):
        save_again(path, saving)
    write_files(folder, dict.fromkeys(LITTER, b"\0\5\x16\7"))

    result = gspc("build", folder, "--out", tmp_path / "输出 1", env=CP936_CONSOLE | NO_DEFAULT_ENCODING)
    assert "输出 1" in result.stdout
    assert "EncodingWarning" not in result.stderr
    built = read_files(tmp_path / "输出 1")
    report, clean_report = json.loads(built["report.json"]), json.loads(clean.pop("report.json"))
    assert set(report["warnings"]) - set(clean_report["warnings"]) == {
        "encoding: this file is not UTF-8, and was read as GBK"
    }
    assert report | {"warnings": clean_report["warnings"]} == clean_report
    assert [name for name in clean if built[name] != clean[name]] == []


def decoded(content):
    diagnostics = Diagnostics()
    return decode(content, Path("a"), diagnostics), [found.code for found in diagnostics]


@pytest.mark.parametrize("saving", SAVINGS)
def test_every_way_of_saving_gives_the_same_text(saving):
    source = "a: 下一關——€😀·堃\nb: |\n  一\n  二\n"
    assert decoded(SAVINGS[saving](source)) == (source, ["encoding"] if saving == "GB18030" else [])


@pytest.mark.parametrize("words", ["关", "左转", "關卡", "联通", "模式"])
def test_a_word_of_gbk_even_one_that_is_valid_utf8(words):
    assert decoded(f"id,name\r\na,{words}".encode("gbk")) == (f"id,name\na,{words}", ["encoding"])


@pytest.mark.parametrize("words", ["Уровень пройден", "Größe: 5 µΩ", "Ελληνικά", "Đã ươ", "مرحبا", "пʼять ±½", "3 × 4"])
def test_utf8_in_another_alphabet_is_not_taken_for_gbk(words):
    assert decoded(words.encode()) == (words, [])


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("a: 1\nb: 恭喜過關，再玩一次".encode("big5"), 2, "not UTF-8, UTF-16 or GBK"),
        ("a: ゲームをはじめる".encode("shift_jis"), 1, "not UTF-8, UTF-16 or GBK"),
        ("a: zurück, nächstes".encode("cp1252"), 1, "not UTF-8, UTF-16 or GBK"),
        ("a: 开始\n".encode() + "b: 结束".encode("gbk"), 2, "not UTF-8, UTF-16 or GBK"),
        ("a: 结束游戏，再来一次\n".encode("gbk") + "b: 重来".encode(), 1, "not UTF-8, UTF-16 or GBK"),
        ("a: 1\nb: 2".encode("utf-16")[:-1], 1, "not UTF-8, UTF-16 or GBK"),
        (b"{\\rtf1 a: 1}", 0, "formatted document"),
    ],
)
def test_what_would_be_garbled_is_refused(content, line, words):
    with pytest.raises(BuildError, match=words) as failure:
        decoded(content)
    assert failure.value.diagnostics[0].location.line == line


SCHEMA = {
    "properties": {
        "text": {"type": "string"},
        "count": {"type": "integer", "maximum": 99},
        "flag": {"type": "boolean"},
        "size": {"enum": [1, "2", "big"]},
        "either": {"anyOf": [{"type": "number"}, {"type": "array", "items": {"type": "number"}}]},
    }
}


def typed(source, name="a.yaml", **options):
    diagnostics = Diagnostics()
    [root] = parse_documents(Path(name), source, diagnostics)
    validate(root, SCHEMA, diagnostics, **options)
    return root.value, [f"{found.message}: {found.help}" for found in diagnostics]


@pytest.mark.parametrize(
    ("key", "written", "meant"),
    [
        *(("text", word, word) for word in ("no", "1.10", "1e3", "+86", "007", "True", "#FF0000", "1，2")),
        ("text", "#FF0000 # red", "#FF0000"),
        ("text", "a #注释", "a"),
        ("count", "－１２", -12),
        ("count", "'08'", 8),
        ("flag", "no", False),
        ("flag", "On", True),
        ("flag", "是", True),
        ("size", "'1'", 1),
        ("size", "2", "2"),
        ("either", "0。5", 0.5),
        ("either", "[1，2, '3']", [1, 2, 3]),
    ],
)
def test_a_value_is_read_as_meant(key, written, meant):
    assert repr(typed(f"{key}: {written}")) == repr(({key: meant}, []))


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("count: １００", "at most 99"),
        ("count: 1²", "a whole number"),
        ("count: '1.5'", "a whole number"),
        ("count: 1，200", "without commas"),
        ("either:\n- 1，200", "1，200"),
        ("flag: maybe", "true or false"),
        ("a: &a 1.10\ntext: *a", "put it in quotes"),
        ("text: 第 #1 名", '"#" starts a comment'),
        ("text: 0 2px #FF000080", '"#" starts a comment'),
    ],
)
def test_a_value_in_doubt_is_named(source, words):
    [found] = typed(source)[1]
    assert words in found


def test_a_file_that_another_program_reads_is_held_to_its_types():
    assert typed('{"count": "1"}', "a.json") == ({"count": 1}, [])
    assert "a whole number" in typed('{"count": "1"}', "a.json", strict=True)[1][0]


@pytest.mark.parametrize(
    ("name", "source", "help"),
    [
        ("a.yaml", "a: {b: #FF0000}\nc: 1", '"#" starts a comment'),
        ("a.yaml", 'a: "fonts\\my.ttf"', 'write a path with "/"'),
        ("a.yaml", "<<<<<<< HEAD\na: 1\n=======\na: 2\n>>>>>>> b", "finish the merge"),
        ("a.json", '{\n<<<<<<< HEAD\n"a": 1}', "finish the merge"),
        ("a.json", '{"a": １２}', "full-width"),
    ],
)
def test_a_syntax_error_names_its_cause(name, source, help):
    with pytest.raises(BuildError) as failure:
        typed(source, name)
    assert help in str(failure.value.diagnostics[0].help)


def test_a_file_that_git_lfs_did_not_fetch_is_named(tmp_path):
    write_files(tmp_path, {"a.png": "version https://git-lfs.github.com/spec/v1\noid sha256:00\n"})
    with pytest.raises(BuildError, match="Git LFS"):
        read_bytes(tmp_path / "a.png")


@pytest.mark.parametrize(("words", "encoding"), [("© 字体", "utf-16"), ("版权所有", "gbk"), ("© 2020 José", "cp1252")])
def test_text_that_is_only_passed_on_may_be_western_too(words, encoding):
    assert decode_loosely(f"{words}\r\nOFL".encode(encoding)) == f"{words}\nOFL"
