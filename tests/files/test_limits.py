"""Input past a limit is refused, and no id or path in a source makes gspc write where it was not asked to."""

import re

import openpyxl
import pytest

from gspc import library
from gspc.diagnostics import BuildError, Diagnostics
from gspc.documents import read_document
from gspc.documents.tables import read_tables
from gspc.read.project import read_project
from gspc.read.settings import read_settings
from gspc.write.writer import write_output
from support.cli import write_files
from support.levels import change
from support.sources import every_source


def test_aliases_of_a_long_text_count_by_its_length(tmp_path):
    write_files(tmp_path, {"a.yaml": f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 300}]"})
    with pytest.raises(BuildError, match="aliases expand"):
        read_document(tmp_path / "a.yaml", Diagnostics())


def test_a_token_that_would_overflow_a_layout_is_refused(tmp_path):
    change(every_source(tmp_path / "game") / "design" / "tokens.yaml", "value: 9", "value: 1e308")
    with pytest.raises(BuildError, match="too large"):
        read_project(tmp_path / "game", Diagnostics())


def test_formatting_to_the_edge_of_a_sheet_is_no_content_but_a_value_there_is(tmp_path):
    book = openpyxl.Workbook()
    for row in (["id"], ["a"]):
        book.active.append(row)
    book.active["XFD1048576"].number_format = "0.0"
    book.save(tmp_path / "a.xlsx")
    [table] = read_tables(tmp_path / "a.xlsx", ["id"], Diagnostics())
    assert [row["id"].text for row in table.rows] == ["a"]

    book.active["XFD2"] = 1
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(BuildError, match="1000 columns"):
        read_tables(tmp_path / "a.xlsx", ["id"], Diagnostics())


@pytest.mark.parametrize("name", ["../a", "..", "a/../../b", "..\\a", "C:a"])
def test_a_name_cannot_leave_the_output_folder(tmp_path, name):
    settings = (library.TEMPLATES / "starters" / "blank" / "game.yaml").read_text(encoding="utf-8")
    for old in ("id: blank", "id: main"):
        write_files(tmp_path, {"game.yaml": settings.replace(old, f"id: '{name}'")})
        with pytest.raises(BuildError, match=re.escape('id" cannot be')):
            read_settings(tmp_path, Diagnostics())
    # Whatever else an output's name is made from has to pass the writer.
    with pytest.raises(BuildError, match="output-name"):
        write_output(tmp_path / "deep" / "out", {name: b""}, owner="test", force=True, diagnostics=Diagnostics())
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["game.yaml"]
