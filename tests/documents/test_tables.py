import datetime
import zipfile
from pathlib import Path
from typing import Any

import openpyxl
import pytest

from gspc.diagnostics import BuildError, Diagnostics
from gspc.diagnostics.render import render
from gspc.documents.tables import Cell, read_tables, workbook
from gspc.documents.tables.cells import Sheet

PLAIN = 'id,Move Limit,name\na,3,"转个弯, 再走"\nb,4,\n'
EXPECTED = [{"id": "a", "movelimit": "3", "name": "转个弯, 再走"}, {"id": "b", "movelimit": "4", "name": ""}]


def read(path: Path) -> tuple[list[dict[str, str]], list[str]]:
    diagnostics, rows = Diagnostics(), []
    with diagnostics.recover():
        tables = read_tables(path, ["id"], diagnostics)
        rows = [{name: cell.text for name, cell in row.items()} for table in tables for row in table.rows]
    return rows, [f"{found.location and found.location.cell}: {found.message}" for found in diagnostics]


def save(path: Path, **sheets: list[list[Any]]) -> Path:
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    "content",
    [
        *(PLAIN.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk")),
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.replace("\n", "\r").encode(),
        "id;Move Limit;name\na;3;转个弯, 再走\nb;4\n".encode(),
        "sep=;\nid;Move Limit;name\na;3;转个弯, 再走\nb;4\n".encode(),
        "id\tmove_limit\tname\na\t3\t转个弯, 再走\nb\t4\t\n".encode("utf-16"),
        "ＩＤ，MOVE LIMIT，name\na，3，转个弯, 再走\nb，4\n".encode(),
        '关卡表; 第一版\n\n,id ,moveLimit,name,# 备注\n,,,\n, a ,3,"转个弯, 再走",难\n,#c,5\n,b,4\n\n'.encode(),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path: Path, content: bytes) -> None:
    (tmp_path / "t.csv").write_bytes(content)
    assert read(tmp_path / "t.csv") == (EXPECTED, [])


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b'id,name\na,"open\nb,c\n', ": this row cannot be read"),
        (b"level,name\na,b\n", 'A1: no row of headings has "id"'),
        (b"", ': no row of headings has "id"'),
        (b"id,Name,name\na,b,c\n", 'C1: the heading "name" appears twice'),
        (b"id,name\na,one, two\n", "C2: this cell has no heading"),
        (b"PK\x03\x04", ": this is a workbook"),
        (b"id\n\xff\xff", ": this file is not UTF-8, UTF-16 or GBK text"),
        ("id\nIt’s".encode("cp1252"), ": this file is not UTF-8, UTF-16 or GBK text"),
        (b"id" + b",x" * 1000, "A1: this table has more than"),
        pytest.param(
            f"id,{','.join(map(str, range(900)))}".encode() + b"\na" * 3000, "A1: this table has more than", id="cells"
        ),
    ],
)
def test_faults_of_text_tables(tmp_path: Path, content: bytes, complaint: str) -> None:
    (tmp_path / "t.csv").write_bytes(content)
    [found] = read(tmp_path / "t.csv")[1]
    assert found.startswith(complaint)


def test_a_workbook_reads_as_it_shows(tmp_path: Path) -> None:
    rows: list[list[Any]] = [["关卡表"], [], ["ID", "n", "on"], [7, 0.1 + 0.2, True], ["b", 4.0]]
    path = save(tmp_path / "t.xlsx", 一=rows, **{"#说明": [["随便"]]})
    book = openpyxl.load_workbook(path)
    book["一"]["A4"].number_format = "000"
    book["一"].merge_cells("C4:C5")
    book.save(path)
    assert read(path) == ([{"id": "007", "n": "0.3", "on": "TRUE"}, {"id": "b", "n": "4", "on": "TRUE"}], [])


def test_faults_of_a_workbook_name_sheet_and_cell(tmp_path: Path) -> None:
    rows: list[list[Any]] = [["id", "n"], ["a", "=1+1"], ["b", "#REF!"], ["c", datetime.date(2020, 1, 2)]]
    path = save(tmp_path / "t.xlsx", 一=rows, 二=[["di", "n"]])
    assert read(path)[1] == [
        '二!A1: no row of headings has "id"',
        "一!B2: this formula has never been calculated",
        "一!B3: this cell shows the error #REF!",
        "一!B4: the spreadsheet has turned this cell into a date",
    ]
    diagnostics = Diagnostics()
    read_tables(path, ["id"], diagnostics)
    shown = render(list(diagnostics)[2])
    assert "t.xlsx:一!B3" in shown
    assert "b | #REF!" in shown


def test_a_damaged_or_huge_workbook_is_refused(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    with zipfile.ZipFile(tmp_path / "t.xlsx", "w") as archive:
        archive.writestr("x", " " * 100)
    with pytest.raises(BuildError, match="cannot be read as"):
        read_tables(tmp_path / "t.xlsx", ["id"], Diagnostics())
    monkeypatch.setattr(workbook, "MAX_UNPACKED_BYTES", 99)
    with pytest.raises(BuildError, match="unpacks to more than"):
        read_tables(tmp_path / "t.xlsx", ["id"], Diagnostics())


@pytest.mark.parametrize(
    ("written", "number"),
    [("１２", 12), ("3.0", 3), ("1,200", 1200), ("40%", 0.4), ("－2", -2), ("1,2", None), ("1e999", None), ("", None)],
)
def test_numbers_as_typed(written: str, number: float | None) -> None:
    assert repr(Cell(Sheet(Path(), ""), 1, 0, written).number()) == repr(number)


@pytest.mark.parametrize("written", ["1,200", "1.200"])
def test_among_semicolons_three_decimals_could_be_thousands(written: str) -> None:
    sheet = Sheet(Path(), "", delimiter=";")
    assert [Cell(sheet, 1, 0, plain).number() for plain in ("1,2", "0,125", "1,2000")] == [1.2, 0.125, 1.2]
    with pytest.raises(BuildError, match="thousands or decimals"):
        Cell(sheet, 1, 0, written).number()


def test_a_row_of_nothing_but_uncalculated_formulas_is_not_dropped(tmp_path: Path) -> None:
    path = save(tmp_path / "t.xlsx", 一=[["id"], ["a"], ['=A2&"b"'], ["c"]])
    assert read(path)[1] == ["一!A3: this formula has never been calculated"]
