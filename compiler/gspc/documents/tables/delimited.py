"""CSV and TSV, as spreadsheets in any locale save them."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from gspc.diagnostics import Diagnostics, Location, fail, text
from gspc.documents.encodings import decode
from gspc.documents.files import MAX_TEXT_BYTES, read_bytes
from gspc.documents.tables.cells import Sheet

ROWS_SEARCHED = 30
"""For the row of headings, which may stand below a title and notes."""

_SEARCHED_CHARACTERS = 1 << 17
_DELIMITERS = ",\t;，；"
_DECLARED_DELIMITER = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)


def read_delimited(path: Path, is_heading: Callable[[Sequence[str]], bool], diagnostics: Diagnostics) -> Sheet:
    source = decode(read_bytes(path, MAX_TEXT_BYTES), path, diagnostics, table=True)
    if declared := _DECLARED_DELIMITER.match(source):
        source = source[declared.end() - 1 :]
    delimiter = declared[1] if declared and declared[1] in _DELIMITERS + "|" else _find_delimiter(source, is_heading)
    sheet = Sheet(path, "", delimiter=delimiter)
    lines = io.StringIO(source).readlines()
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = count = 0
    try:
        for number, cells in enumerate(rows, 1):
            sheet.check_cells(count := count + len(cells) - cells.count(""), number)
            if cells and delimiter != "\t":
                sheet.typed[number] = ("".join(lines[line : rows.line_num]), len(cells))
            sheet.add(number, cells)
            line = rows.line_num
    except csv.Error as error:
        at = Location(path, line + 1, 1, 1, lines[line].rstrip("\n"))
        help = text('close each quote just before a separator, and write a quote inside a quoted cell as ""')
        fail("syntax", text("this row cannot be read: {reason}", reason=error), at, help)
    return sheet


def _find_delimiter(source: str, is_heading: Callable[[Sequence[str]], bool]) -> str:
    """The one that splits a row of headings into the most cells."""

    def width(delimiter: str) -> int:
        with suppress(csv.Error):
            rows = csv.reader(io.StringIO(source[:_SEARCHED_CHARACTERS]), delimiter=delimiter, skipinitialspace=True)
            return next((len(cells) for cells in islice(rows, ROWS_SEARCHED) if is_heading(cells)), 0)
        return 0

    return max(_DELIMITERS, key=width)
