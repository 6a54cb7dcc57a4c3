"""Bounds on any document, which refuse a runaway file before its values are walked."""

from pathlib import Path
from typing import NoReturn

from gspc.diagnostics import Location, fail, text
from gspc.documents.node import MAX_DEPTH

MAX_ENTRIES = 200_000
MAX_LINES = 1_000_000


def check_length(path: Path, source: str) -> None:
    """For readers that take microseconds over each value. Nearly every value has a line or a comma of its own."""
    if max(source.count("\n"), source.count(",")) > MAX_LINES:
        message = text("this file has more than {limit} lines or commas", limit=MAX_LINES)
        fail("limit", message, Location(path), text("split it into smaller files"))


def fail_on_entries(at: Location) -> NoReturn:
    message = text("a list or mapping has more than {limit} entries", limit=MAX_ENTRIES)
    fail("limit", message, at, text("split it into smaller files"))


def fail_on_depth(at: Location) -> NoReturn:
    fail("syntax", text("nested more than {limit} deep", limit=MAX_DEPTH), at, text("flatten the structure"))
