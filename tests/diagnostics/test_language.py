import ctypes
import re
from types import SimpleNamespace

import pytest

from gspc.cli.translated_click import wrap
from gspc.diagnostics import either, language, phrase, plural, text
from gspc.diagnostics.render import display_width
from support.cli import gspc, read_files, write_files
from support.projects import Project

VARIABLES = ("GSPC_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


@pytest.fixture
def no_locale(monkeypatch):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    return monkeypatch


def chinese(message):
    with language.speaking("zh"):
        return str(message)


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "zh_TW.Big5"}, "zh"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "zh_CN"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C.UTF-8", "LANGUAGE": "zh"}, "en"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": ""}, "zh"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "fr:zh_CN:en"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "GSPC_LANG": "en"}, "en"),
        ({"LC_ALL": "C", "GSPC_LANG": "ZH-cn"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "GSPC_LANG": "klingon"}, "zh"),
    ],
)
def test_the_environment_chooses(no_locale, variables, expected):
    for name, value in variables.items():
        no_locale.setenv(name, value)
    assert language.preferred() == expected


@pytest.mark.parametrize(("windows_id", "expected"), [(0x0804, "zh"), (0x0404, "zh"), (0x0409, "en"), (0x0414, "en")])
def test_windows_chooses_where_no_variable_does(no_locale, windows_id, expected):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: windows_id)
    no_locale.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    no_locale.setattr(language, "sys", SimpleNamespace(platform="win32"))
    assert language.preferred() == expected


def test_a_text_inside_another_is_translated_when_it_is_shown():
    kinds = either([text("a list"), text("a number")])
    message = text(
        "{name} is {value}; it must be {kinds}", name=text("this document"), value=text("empty"), kinds=kinds
    )
    assert chinese(message) == "这个文档是空值，应为列表或数字"
    assert str(message) == message.english == "this document is empty; it must be a list or a number"


def test_what_the_user_wrote_is_not_translated_but_the_systems_reason_is():
    assert chinese(text('there is no sound "{name}"', name="main package")) == "没有音效“main package”"
    assert chinese(text("this cannot be written: {reason}", reason="Permission denied")) == "无法写入：没有权限"


def test_wording_that_the_catalogue_lacks_stays_as_it_is():
    assert chinese(phrase("write {a} or }")) == "write {a} or }"
    assert [str(plural(1, "file")), str(plural(1200, "file"))] == ["1 file", "1,200 files"]
    assert chinese(plural(1200, "file")) == "1,200 个文件"


def test_lines_break_between_characters_but_not_in_words_or_before_punctuation():
    assert wrap("每页图集，含 atlas.png 和表。[默认：2]", 10) == [
        "每页图集，",
        "含",
        "atlas.png",
        "和表。",
        "[默认：2]",
    ]
    assert wrap("一二三四五，六", 10) == ["一二三四", "五，六"]


@pytest.mark.parametrize(
    "arguments",
    [("--lang", "zh", "atlas", "-h"), ("atlas", "-h", "--lang=zh-CN"), ("levels", "lock", "--lang", "zh", "-h")],
)
def test_help_is_chinese_wherever_lang_stands(arguments):
    lines = gspc(*arguments, env={"COLUMNS": "80"}).stdout.splitlines()
    assert lines[0].startswith("用法: gspc ")
    assert max(map(display_width, lines)) <= 80
    assert [line for line in lines[1:] if re.search(r"\b[a-z]{2,} [a-z]{2,} [a-z]{3,} [a-z]+\b(?!\|)", line)] == []
    assert any("--json" in line and "只输出诊断信息" in line for line in lines)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["nothing"], "没有命令 'nothing'"),
        (["font", "--nothing"], "没有选项"),
        (["atlas", "."], "缺少选项 '--out'"),
        (["atlas", "nowhere"], "文件夹 'nowhere' 不存在"),
        (["font", "--lang", "fr"], "'fr' 不在可选值 'en', 'zh' 之中"),
    ],
)
def test_usage_errors_follow_the_locale(arguments, error):
    locale = dict.fromkeys(VARIABLES, "") | {"LANG": "zh_CN.UTF-8"}
    assert error in gspc(*arguments, env=locale, status=2).stderr


def test_a_gameplays_faults_and_schemas_are_translated(tmp_path):
    cell = '{"q": 0, "r": 0, "tracks": [3, 4, 5, 0, 1, 2]}'
    for tile, expected in [
        ('"q": 1, "r": 0, "dir": 0', "错误[level]: 棋子“a”位于 (1, 0)，那里没有格子"),
        ('"q": 0, "r": 0, "dir": 9', "建议: 方向从 0（向上）顺时针编号到 5"),
    ]:
        level = f'{{"id": "x", "moveLimit": 1, "cells": [{cell}], "tiles": [{{"id": "a", {tile}}}]}}'
        write_files(tmp_path, {"a.json": level})
        result = gspc("levels", "analyze", "a.json", "--gameplay=hex_trails", "--lang=zh", cwd=tmp_path, status=1)
        assert expected in result.stderr
        assert result.stderr.endswith("1 个错误。\n")


def test_a_build_is_the_same_in_either_language(tmp_path):
    project = Project(tmp_path / "game").folder
    write_files(project, {"specs/spare.gsp": "id: page.spare\nbind: {kind: page}\n"})

    def build(tag, out):
        return gspc("build", project, "--target=phone", "--design=calm", "--out", tmp_path / out, "--lang", tag)

    first = build("zh", "a")
    assert "警告[unused-unit]: 没有地方打开“page.spare”" in first.stderr
    assert "所有引用均有效" in first.stdout
    # The second build may be served from the first one's cache.
    assert 'warning[unused-unit]: nothing opens "page.spare"' in build("en", "a").stderr
    build("en", "b")
    assert read_files(tmp_path / "a") == read_files(tmp_path / "b")
    assert b"nothing opens" in (tmp_path / "a" / "report.json").read_bytes()


@pytest.mark.parametrize("format", ["json", "text"])
def test_what_spec_writes_is_english(tmp_path, format):
    write_files(tmp_path, {"a.gsp": "id: a\nwith: [b]\n"})
    result = gspc("spec", "validate", "--format", format, "--out=result", "--lang=zh", cwd=tmp_path, status=1)
    assert "没有 id 为“b”的单元" in result.stderr
    assert "no unit has the id" in (tmp_path / "result").read_text("utf-8")
