import pytest

from gspc.diagnostics import Diagnostics
from gspc.read.strings.files import read_folder
from gspc.read.strings.tags import language_heading
from support.cli import write_files
from support.workbooks import workbook

LANGUAGES = ("zh-CN", "en")
STRINGS = {
    "zh-CN": {"menu.play": "开始，游戏", "menu.rule": "一\n二"},
    "en": {"menu.play": "Play, now", "menu.rule": "a\nb"},
}


def read(folder, files):
    diagnostics = Diagnostics()
    nodes = read_folder(write_files(folder, files), LANGUAGES, diagnostics)
    return {tag: {key: node.value for key, node in own.items()} for tag, own in nodes.items()}, list(diagnostics)


FORMS = {
    "yaml": {
        "zh_cn.yaml": 'menu: {play: 开始，游戏, rule: "一\\n二"}',
        "menu.en.yml": "menu.play: Play, now",
        "en/rules.json": '{"menu.rule": "a\\nb"}',
        "fr.yaml": "not: [read",
    },
    "csv": {"all.csv": 'key,zh-CN,en,fr,notes\nmenu.play,开始，游戏,"Play, now",x,y\nmenu.rule,"一\n二",a\\nb,,\n'},
    "csv from Chinese Excel": {
        "文本.csv": (
            "游戏文本;;\r\n\r\n键; 中文 ;English\r\n菜单;;\r\nmenu.play ;开始，游戏;Play, now\r\n;;\r\n"
            "ｍｅｎｕ。rule;一\\n二;a\\nb\r\n# old;旧;old\r\n"
        ).encode("utf-16")
    },
    "a table for each language": {
        "zh-CN.tsv": "key\ttext\nmenu.play\t开始，游戏\nmenu.rule\t一\\n二\n",
        "en/menu.csv": 'ID,Value\nmenu.play,"Play, now"\nmenu.rule,a\\nb\n',
    },
    "xlsx": {
        "~$all.xlsx": b"lock",
        "all.xlsx": workbook(
            menu=[["Key", "简体中文 (zh-CN)", "英文"], ["menu.play", "开始，游戏", "Play, now"]],
            rules=[["en", "key", "zh"], ["a\nb", "menu.rule", "一\n二"]],
        ),
    },
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_strings(tmp_path, form):
    assert read(tmp_path, FORMS[form]) == (STRINGS, [])


def test_an_empty_cell_is_no_translation_and_two_quotes_are_no_text(tmp_path):
    rows = [["key", "zh-CN", "en"], ["a", "关", None], ["b", 100, '""']]
    assert read(tmp_path, {"all.xlsx": workbook(all=rows)}) == ({"zh-CN": {"a": "关", "b": "100"}, "en": {"b": ""}}, [])


@pytest.mark.parametrize(
    ("rows", "message", "cell"),
    [
        ([["key", "en"], [None, "Play"]], "this row has text, but no key", "all!A2"),
        ([["key", "en"], ["a", "Play"], ["a", "Go"]], 'the string "a" is defined twice', "all!A3"),
        ([["key", "en"], ["a", "Level {n"]], "a brace in this string is not part of a place", "all!B2"),
        ([["key", "en"], ["a", "第｛n｝关"]], "has full-width braces", "all!B2"),
        ([["key", "en"], ["a", "x" * 2001]], "the limit is 2000", "all!B2"),
        ([["key", "Englsh"], ["a", "Play"]], "names no language of the game", "all!B1"),
    ],
)
def test_a_fault_in_a_table_names_its_cell(tmp_path, rows, message, cell):
    _, (found,) = read(tmp_path, {"all.xlsx": workbook(all=rows)})
    assert message in str(found.message)
    assert found.location.cell == cell


def test_a_key_in_both_yaml_and_a_table_shows_both_places(tmp_path):
    _, (found,) = read(tmp_path, {"all.csv": "key,en\na,Play\n", "en.yaml": "a: Go\n"})
    assert (found.location.path.name, found.notes[0].location.cell) == ("en.yaml", "A2")


def test_a_file_whose_name_gives_no_language_is_refused(tmp_path):
    strings, (found,) = read(tmp_path, {"menu.yaml": "a: Play\n"})
    assert (strings["en"], str(found.help)) == ({}, "name it menu.zh-CN.yaml, or move it to a folder such as notes/")


@pytest.mark.parametrize(
    ("heading", "languages", "meant"),
    [
        ("EN_us", ["en-US", "en-GB"], "en-US"),
        ("Zh Cn", ["en", "zh-CN"], "zh-CN"),
        ("English", ["en-US"], "en-US"),
        ("English", ["en-US", "en-GB"], None),
        ("en-GB", ["en-US"], None),
        ("中文", ["zh-TW", "zh-CN"], "zh-CN"),
        ("中文（繁体）", ["zh-CN", "zh-TW"], "zh-TW"),
        ("Chinese (Traditional)", ["zh-CN"], None),
        ("中文 (zh-TW)", ["zh-CN"], None),
        ("English (notes)", ["en"], None),
        ("zh-TW", ["zh-CN"], None),
    ],
)
def test_a_heading_names_a_language_only_beyond_doubt(heading, languages, meant):
    assert language_heading(heading, languages) == meant
