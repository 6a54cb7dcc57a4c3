"""Notes and exports that a project keeps beside its sources."""

import re

import pytest

from gspc import init_project
from gspc.diagnostics import Diagnostics
from gspc.read.project import read_project
from support.cli import write_files


def read(tmp_path, files):
    diagnostics, game = Diagnostics(), None
    folder = write_files(init_project(tmp_path / "game", "blank"), files)
    with diagnostics.recover():
        game = read_project(folder, diagnostics)
    return game, list(diagnostics)


def level_ids(game):
    return [level.id for campaign in game.campaigns for level in campaign.levels]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("levels/想法.csv", "关卡,想法\n1,太难\n", 'no row of headings has "id"'),
        ("levels/notes.csv", "id,难度\nfirst,1\n", "is not a field of a level"),
        ("levels/export.csv", "id,rows\nnew,o\nring,oo\n", 'the id "ring" is used twice'),
        ("levels/locked.xlsx", b"\xd0\xcf\x11\xe0", "cannot be read as an .xlsx"),
        ("strings/待翻译.csv", "原文,备注\n撤销,短\n", 'no row of headings has "key"'),
        ("strings/a.csv", "key,zh-CN\nplay.undo,旧的\n", "defined twice"),
        ("strings/old/zh-CN.yaml", "play.undo: 旧的\n", "defined twice"),
        ("strings/locked.xlsx", b"\xd0\xcf\x11\xe0", "cannot be read as an .xlsx"),
    ],
)
def test_a_stray_changes_nothing_and_gets_one_warning_with_its_cause(tmp_path, name, content, cause):
    game, [found] = read(tmp_path, {name: content})
    assert (level_ids(game), game.strings["play.undo"].value) == (["first", "ring", "heart"], "撤销")
    assert (found.severity, found.code, found.location.path) == ("warning", "stray-file", tmp_path / "game" / name)
    assert cause in str(found.notes[0].message)


def test_a_list_of_names_adds_no_levels_even_where_every_field_has_a_default(tmp_path):
    folder = init_project(tmp_path / "game", "tap_blast")
    settings = folder / "game.yaml"
    settings.write_bytes(re.sub(rb" *plan: .*\n", b"", settings.read_bytes()))
    before, diagnostics = level_ids(read_project(folder, Diagnostics())), Diagnostics()
    write_files(folder, {"levels/encore/目录.csv": "id,name\n甲,热身\n"})
    game = read_project(folder, diagnostics)
    assert (level_ids(game), [found.code for found in diagnostics].count("stray-file")) == (before, 1)


def test_a_row_of_sums_is_no_level(tmp_path):
    game, [found] = read(tmp_path, {"levels/z.csv": "id,rows\nlast,o\n合计：,1\n"})
    assert (level_ids(game)[-1], found.severity, found.location.cell) == ("last", "warning", "A3")


def test_a_table_named_as_a_remark_is_passed_over(tmp_path):
    assert read(tmp_path, {"levels/#想法.csv": "a", "strings/#想法.csv": "a"})[1] == []


def test_real_tables_are_read_in_their_place(tmp_path):
    tables = {"levels/a.csv": "id,rows\nearly,o\n", "strings/a.csv": "key,zh-CN\nlanguage.name,汉语\n"}
    game, found = read(tmp_path, tables)
    assert (level_ids(game), found) == (["early", "first", "ring", "heart"], [])
    assert game.strings["language.name"].value == "汉语"


def test_a_faulty_row_among_levels_is_still_an_error(tmp_path):
    game, [found] = read(tmp_path, {"levels/a.csv": "id,rows\ngood,o\nbad,x\n"})
    assert (game, found.severity, found.location.cell) == (None, "error", "B3")
