"""A table is read as its author sees it, and a runaway file is refused before it is walked."""

import pytest
from openpyxl import Workbook

from gspc.diagnostics import BuildError, Diagnostics
from gspc.documents import json_parser, read_document
from gspc.documents.tables import read_tables
from gspc.read.strings.files import read_folder
from gspc.tokens import read_token_file
from support.cli import write_files


def read(tmp_path, change, rows=(["id", "moves", "notes"], ["a", 3], ["b", 4])):
    book, diagnostics = Workbook(), Diagnostics()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(tmp_path / "t.xlsx")
    tables = read_tables(tmp_path / "t.xlsx", ["id"], diagnostics)
    return [row for table in tables for row in table.rows], [(it.severity, it.location.cell) for it in diagnostics]


def formatted(style):
    return lambda book: setattr(book.active["A2"], "number_format", style)


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (0.5, "0%", "50%"),
        (6, '"¥"#,##0.00', "¥6.00"),
        (6, '_ "¥"* #,##0.00_ ;_ "¥"* \\-#,##0.00_ ;_ @_ ', "¥6.00"),
        (1000, "#,##0", "1,000"),
        (1.1, "0.00", "1.10"),
        (7, "000", "007"),
        (3, '"第"0"关"', "第3关"),
        (2.4, "0", "2"),
    ],
)
def test_a_cell_is_the_text_that_it_shows_and_the_number_that_it_stores(tmp_path, value, style, shown):
    [row], found = read(tmp_path, formatted(style), [["id"], [value]])
    assert (row["id"].text, row["id"].number(), found) == (shown, value, [])


@pytest.mark.parametrize(("value", "style"), [(45000, "m-d"), (3, "[DBNum1]General"), (1112112231223312, "0")])
def test_a_number_that_cannot_be_read_as_it_shows_is_an_error(tmp_path, value, style):
    assert read(tmp_path, formatted(style), [["id"], [value]])[1] == [("error", "Sheet!A2")]


def test_a_row_that_sorting_put_above_the_headings_is_no_title(tmp_path):
    rows = [["关卡表", "第一版"], ["a", 3], ["id", "moves"], ["z", 4]]
    assert read(tmp_path, lambda _: None, rows)[1] == [("error", "Sheet!A2")]


def hidden_sheet(name, heading):
    def add(book):
        sheet = book.create_sheet(name)
        sheet["A1"], sheet["A2"], sheet.sheet_state = heading, "secret", "hidden"

    return add


@pytest.mark.parametrize(
    ("change", "cells"),
    [
        (hidden_sheet("draft", "id"), ["draft!A1"]),
        (lambda book: setattr(book.active.row_dimensions[3], "hidden", True), ["Sheet!A3"]),
        (lambda book: setattr(book.active.column_dimensions["B"], "hidden", True), ["Sheet!B1"]),
        (hidden_sheet("#draft", "id"), []),
        (hidden_sheet("choices", "easy"), []),
        (lambda book: setattr(book.active.row_dimensions[9], "hidden", True), []),
        (lambda book: setattr(book.active.column_dimensions["C"], "hidden", True), []),
    ],
)
def test_what_is_hidden_is_an_error_if_it_would_be_part_of_the_game(tmp_path, change, cells):
    rows, found = read(tmp_path, change)
    assert ([row["id"].text for row in rows], found) == (["a", "b"], [("error", cell) for cell in cells])


@pytest.mark.parametrize(
    ("rows", "severities"),
    [
        ("key,zh-CN,en,notes\na,好,Good\nb,看,Look, look", ["error"]),
        ("key,zh-CN,en,notes\na,好,Good,\nb,先看,再走,Look first", ["error"]),
        ("key,zh-CN,en,notes\na,好,Good,\nb,看,Look,look,", ["error"]),
        ("key,en,zh-CN,notes\na,Good,好\nb,Look first,先看,再走", ["error"]),
        ("key,zh-CN,en\na,好,Good\nb,看,1,000", ["error"]),
        ("key,zh-CN,en,notes\na,好,Good\nb,看,Look,look", ["error"]),
        ('key,zh-CN,en,notes\na,好,Good\nb,"先看,再走","Look, look",a note', []),
        ("key,en,zh-CN,notes\na,Good,好,\nb,Look,看,按钮", []),
        ("key, zh-CN, en, notes\na, 好, Good,\nb, 看, Look, a note", []),
    ],
)
def test_a_text_that_a_comma_has_cut_in_two_is_named_at_its_row(tmp_path, rows, severities):
    diagnostics = Diagnostics()
    read_folder(write_files(tmp_path, {"text.csv": rows}), ["zh-CN", "en"], diagnostics)
    assert {(it.severity, it.location.line) for it in diagnostics} == {(severity, 3) for severity in severities}


@pytest.mark.parametrize(
    ("reader", "name", "piece"),
    [
        (read_token_file, "a.json", "0,"),
        (read_document, "a.json", "0,"),
        (read_document, "a.json5", "0,"),
        (read_document, "a.yaml", "0\n,"),
    ],
)
def test_a_runaway_list_is_refused_without_a_walk_through_it(tmp_path, monkeypatch, reader, name, piece):
    monkeypatch.delattr(json_parser, "_check_value")
    with pytest.raises(BuildError, match="has more than") as failure:
        reader(write_files(tmp_path, {name: f"[{piece * 1_100_000}0]"}) / name, Diagnostics())
    assert failure.value.diagnostics[0].code == "limit"
