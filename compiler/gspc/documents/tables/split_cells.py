"""Finds text in a hand-written CSV file that a separator without quotes has cut in two.

Its second half moves the rest of the row along. That is plain where the row runs past its headings, but a column of
remarks, or one that was left empty, takes up the shift.
"""

import re
from collections.abc import Collection, Sequence

from gspc.diagnostics import Diagnostics, text
from gspc.documents.tables.cells import Cell, Sheet

HAN = re.compile("[\u3400-\u9fff]")


def check_split_cells(key: Cell, rows: Sequence[int], read: Collection[int], diagnostics: Diagnostics) -> None:
    """`key` is the heading of the rows' keys, and `read` holds the columns that are no remarks."""
    sheet = key.sheet
    if not sheet.typed or not rows:
        return
    headings, width = sheet.typed[key.row]
    narrowest = min(sheet.typed[number][1] for number in rows)
    is_spaced = f"{sheet.delimiter} " in headings
    for number in rows:
        (line, count), cells = sheet.typed[number], sheet.rows[number]
        last = max((column for column in read if column < len(cells)), default=0)
        # A spreadsheet gives every row the same number of cells, and puts its own quotes where they are needed.
        spills = count > narrowest and last != key.column and "".join(cells[last + 1 : last + 2]) and '"' not in line
        if len(cells) > len(sheet.rows[key.row]):
            continue  # Already reported as a cell with no heading.
        if count > max(width, narrowest) and len(cells) == len(sheet.rows[key.row]):
            report_split(sheet, number, len(cells) - 1, diagnostics)
        elif not is_spaced and (column := _prose_after_separator(sheet, number, {*read} - {key.column})):
            report_split(sheet, number, column, diagnostics)
        elif spills and cells[last][-1:].isalpha():
            report_split(sheet, number, last + 1, diagnostics)


def report_split(sheet: Sheet, row: int, column: int, diagnostics: Diagnostics) -> None:
    message = text('this cell seems to be part of an earlier one, cut off by "{separator}"', separator=sheet.delimiter)
    help = text("put each text of this row in quotes, and give every row as many cells as the headings")
    diagnostics.error("table", message, sheet.locate(row, column), help)


def _prose_after_separator(sheet: Sheet, row: int, texts: Collection[int]) -> int | None:
    """The column of "tap" in `Tap, tap`. A cell with a space at both ends is only padded."""
    line, cells = sheet.typed[row][0], sheet.rows[row]
    for column in (column for column in range(len(cells) - 1) if column in texts):
        pair = f"{sheet.delimiter} ".join(cells[column : column + 2])
        is_prose = re.search("[A-Za-z}]$", cells[column]) and not HAN.search(pair) and not pair.endswith(" ")
        if pair in line and is_prose:
            return column + 1
    return None
