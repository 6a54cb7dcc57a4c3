"""The sheets of an xlsx file, with each cell as the text that it shows."""

import datetime
import io
import re
import warnings
import zipfile
from pathlib import Path
from typing import Any

from gspc.diagnostics import BuildError, Location, Text, fail, text
from gspc.documents.files import MAX_TEXT_BYTES, read_bytes
from gspc.documents.node import is_number
from gspc.documents.tables.cells import LAST_ROW, MAX_COLUMNS, MAX_ROWS, Sheet

MAX_UNPACKED_BYTES = 64 * 1024 * 1024

_FILLED = re.compile(rb'<(?:\w+:)?c(?=[\s>])(?:[^<>]*?\sr="([A-Z]{1,3})([0-9]{1,7})")?+[^<>]*+(?<!/)>(?!</)')
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})([0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})"')
_UNCALCULATED = re.compile(
    rb'<(?:\w+:)?c r="([A-Z]{1,3})([0-9]{1,7})"(?![^>]*t="str")[^>]*>'
    rb"<(?:\w+:)?f\b[^>]*(?:/>|>[^<]*</(?:\w+:)?f>)(?!<(?:\w+:)?v>[^<])"
)
_HIDDEN = re.compile(rb"""<(?:\w+:)?(row|col)(?=[^<>]*\s(?:hidden=["'](?:1|true)|(?:ht|width)=["']0)["'])([^<>]*)""")
_POSITION = re.compile(rb"""\s(?:r|min|max)=["']([0-9]{1,7})""")
_LOCAL_NUMERALS = re.compile(r"\[(DB|Nat)Num|G/", re.IGNORECASE)
_ESCAPED_CONTROL = re.compile(r"_x00(0[9AD])_")


def read_workbook(path: Path) -> list[Sheet]:
    import openpyxl

    content = read_bytes(path, MAX_TEXT_BYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive, warnings.catch_warnings():
            # openpyxl warns of each feature that it would lose in saving, which is not done here.
            warnings.simplefilter("ignore")
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
                message = text("this workbook unpacks to more than {limit} bytes", limit=MAX_UNPACKED_BYTES)
                fail("limit", message, Location(path), text("split it into smaller files"))
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            return [_read_sheet(path, source, archive) for source in book.worksheets]
    except BuildError:
        raise
    except Exception:  # A damaged archive raises whatever the XML inside it happens to lead to.
        help = text("save it as .xlsx, without a password")
        fail("syntax", text("this file cannot be read as an .xlsx workbook"), Location(path), help)


def _read_sheet(path: Path, source: Any, archive: zipfile.ZipFile) -> Sheet:
    from openpyxl.utils import column_index_from_string

    sheet = Sheet(path, source.title, hidden=source.sheet_state != "visible")
    markup = archive.read(source._worksheet_path)
    last_row, last_column = _extent(sheet, markup)
    # When it streams values, openpyxl tells nothing of formulas, nor of hidden or merged cells.
    for letters, row in _UNCALCULATED.findall(markup):
        help = text("open the workbook in Excel or WPS and save it, or type the value itself")
        place = (int(row), column_index_from_string(letters.decode()) - 1)
        sheet.unreadable[place] = (text("this formula has never been calculated"), help)
    # Some programs record a wrong size, which would cut the sheet short.
    source.reset_dimensions()
    for number, cells in enumerate(source.iter_rows(max_row=last_row, max_col=last_column), 1):
        shown = []
        for column, cell in enumerate(cells):
            # A formula with no result must not pass for an empty cell, or a whole row of them would be left out.
            shown.append("=" if (number, column) in sheet.unreadable else _shown(cell))
            if fault := _fault(cell):
                sheet.unreadable[number, column] = fault
            elif is_number(cell.value):
                sheet.amounts[number, column] = cell.value
        sheet.add(number, shown)
    for kind, attributes in _HIDDEN.findall(markup):
        ends = [int(number) for number in _POSITION.findall(attributes)] or [0]
        if kind == b"row":
            sheet.hidden_rows.add(ends[0])
        else:
            sheet.hidden_columns.update(range(min(ends) - 1, min(max(ends), MAX_COLUMNS)))
    merged = _MERGED.findall(markup)
    sheet.check_cells(sum(max(min(int(last), last_row) - int(first), 0) for _, first, last in merged), 1)
    for letters, first, last in merged:
        _fill_down(sheet, column_index_from_string(letters.decode()) - 1, int(first), int(last))
    return sheet


def _extent(sheet: Sheet, markup: bytes) -> tuple[int, int | None]:
    """The last row and column that hold anything. Formatting often reaches to the sheet's edge, and is not read."""
    from openpyxl.utils import column_index_from_string

    filled = _FILLED.findall(markup)
    sheet.check_cells(len(filled), 1)
    columns, rows = {letters for letters, _ in filled}, {row for _, row in filled}
    if not filled or b"" in rows:  # A cell need not say where it stands.
        return LAST_ROW, None
    width = max(column_index_from_string(letters.decode()) for letters in columns)
    if width > MAX_COLUMNS or len(rows) > MAX_ROWS:
        sheet.refuse_size(1)
    sheet.check_cells(width * len(rows), 1)
    return min(max(map(int, rows)), LAST_ROW), width


def _fill_down(sheet: Sheet, column: int, first: int, last: int) -> None:
    """A cell that is merged over several rows counts in each."""
    for value in sheet.rows.get(first, [])[column : column + 1]:
        for number in range(first + 1, min(last, next(reversed(sheet.rows))) + 1):
            if cells := sheet.rows.get(number):
                cells += [""] * (column + 1 - len(cells))
                cells[column] = value
                if (first, column) in sheet.amounts:
                    sheet.amounts[number, column] = sheet.amounts[first, column]


def _fault(cell: Any) -> tuple[Text, Text] | None:
    if cell.data_type == "e":
        return text("this cell shows the error {error}", error=cell.value), text("correct its formula")
    if isinstance(cell.value, datetime.date | datetime.time | datetime.timedelta):
        return text("the spreadsheet has turned this cell into a date"), text("format it as text, and type it again")
    if is_number(cell.value) and (abs(cell.value) >= 1e15 or _LOCAL_NUMERALS.search(cell.number_format or "")):
        return text("this number is not stored as it is shown"), text("format it as text, and type it again")
    return None


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    style = cell.number_format or "General"
    if is_number(value) and style in ("General", "@"):
        # Spreadsheets show 15 digits, which hides the error of sums such as 0.1 + 0.2.
        return f"{value:.15g}"
    if is_number(value) or (isinstance(value, str) and "@" in style):
        from xlfmt import format_value

        value = format_value(value, style).strip() or value
    return _ESCAPED_CONTROL.sub(lambda found: chr(int(found[1], 16)), str(value)).replace("\r\n", "\n")
