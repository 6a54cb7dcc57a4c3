"""A sheet's cells, and the way from a value back to its cell."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

from gspc.diagnostics import Location, Text, fail, text
from gspc.documents.node import Document, Keys, Node
from gspc.documents.typed import narrow, typed_number, typed_truth

MAX_ROWS = 100_000
MAX_COLUMNS = 1_000
MAX_CELLS = 2_000_000
LAST_ROW = 1_048_576
"""Of a spreadsheet. Empty rows count towards it."""

_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")
_THOUSANDS_OR_DECIMALS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_BETWEEN_CELLS = " | "


@dataclass
class Sheet:
    path: Path
    name: str
    """Empty for CSV and TSV."""
    rows: dict[int, list[str]] = field(default_factory=dict)
    """By number, from 1. Empty rows are left out."""
    unreadable: dict[tuple[int, int], tuple[Text, Text]] = field(default_factory=dict)
    """By row and column: a message and its help, for when the cell turns out to matter."""
    amounts: dict[tuple[int, int], float] = field(default_factory=dict)
    """The numbers that a workbook stores, which it may show rounded or with a sign such as ¥."""
    hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    delimiter: str = ""
    typed: dict[int, tuple[str, int]] = field(default_factory=dict)
    """Each row of a CSV file as it was written, and its number of cells with the empty ones at its end."""

    def add(self, number: int, cells: list[str]) -> None:
        while cells and not cells[-1].strip():
            cells.pop()
        if len(cells) > MAX_COLUMNS or number > LAST_ROW or (cells and len(self.rows) == MAX_ROWS):
            self.refuse_size(number)
        if cells:
            self.rows[number] = cells

    def refuse_size(self, row: int) -> NoReturn:
        message = text("this table has more than {rows} rows or {columns} columns", rows=MAX_ROWS, columns=MAX_COLUMNS)
        fail("limit", message, self.locate(row, 0), text("split it into smaller files"))

    def check_cells(self, count: int, row: int) -> None:
        if count > MAX_CELLS:
            message = text("this table has more than {limit} cells", limit=MAX_CELLS)
            fail("limit", message, self.locate(row, 0), text("split it into smaller files"))

    def locate(self, row: int, column: int) -> Location:
        """`column` counts from 0. The excerpt is the row, with a bar between its cells."""
        shown = [" ".join(cell.split()) for cell in self.rows.get(row, ())]
        shown += [""] * (column + 1 - len(shown))
        start = sum(len(cell) + len(_BETWEEN_CELLS) for cell in shown[:column])
        excerpt = _BETWEEN_CELLS.join(shown)
        return Location(self.path, row, start + 1, len(shown[column]) or 1, excerpt, self.cell_name(row, column))

    def cell_name(self, row: int, column: int) -> str:
        letters, rest = "", column + 1
        while rest:
            rest, letter = divmod(rest - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{self.name}!{letters}{row}" if self.name else f"{letters}{row}"


@dataclass(frozen=True, slots=True, eq=False)
class Cell:
    sheet: Sheet
    row: int
    column: int
    text: str
    """As it was typed or is shown, without the spaces around it; empty for an empty cell."""

    @property
    def location(self) -> Location:
        return self.sheet.locate(self.row, self.column)

    @property
    def node(self) -> Node:
        return rows_node(self.text, {(): self})

    def number(self, written: str | None = None) -> int | float | None:
        """The cell, or a `written` part of it, as a number; None if it is none. A whole number is an `int`.

        Raises `BuildError` if it could be either of two numbers.
        """
        if written in (None, self.text) and (amount := self.sheet.amounts.get((self.row, self.column))) is not None:
            return typed_number(f"{amount:.15g}")
        digits = narrow(self.text if written is None else written).strip().removeprefix("'")
        if self.sheet.delimiter == ";":
            if _THOUSANDS_OR_DECIMALS.fullmatch(digits):
                message = text('in a table with semicolons, "{value}" could have thousands or decimals', value=digits)
                forms = {"whole": re.sub("[.,]", "", digits), "decimal": f"{digits}0"}
                fail("table", message, self, text("write {whole} or {decimal}", **forms))
            digits = digits.replace(",", ".")
        elif _THOUSANDS.fullmatch(digits):
            digits = digits.replace(",", "")
        number = typed_number(digits.removesuffix("%"))
        return typed_number(repr(round(number / 100, 12))) if number and digits.endswith("%") else number

    def truth(self, written: str | None = None) -> bool | None:
        return typed_truth(self.text if written is None else written)


def plain_name(written: str) -> str:
    """A heading without what typists vary: case, width, spaces, `_` and `-`."""
    return re.sub(r"[\s_\-\u200b\ufeff]+", "", unicodedata.normalize("NFKC", written)).casefold()


def rows_node(value: Any, cells: Mapping[Keys, Cell], headings: Mapping[Keys, Cell] | None = None) -> Node:
    """Data that was put together from cells. `cells` has `()`; any value is shown at the nearest one above it."""
    return Node(value, _CellDocument(cells, headings or {}))


class _CellDocument(Document):
    def __init__(self, cells: Mapping[Keys, Cell], headings: Mapping[Keys, Cell]) -> None:
        super().__init__(cells[()].sheet.path, "", dict)
        self._cells, self._headings = cells, headings

    def locate(self, keys: Keys, *, key: bool = False) -> Location:
        if key and keys in self._headings:
            return self._headings[keys].location
        while keys not in self._cells:
            keys = keys[:-1]
        return self._cells[keys].location
