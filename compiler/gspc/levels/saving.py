"""Writes a source file that gspc makes itself, whole or not at all."""

from pathlib import Path

from gspc.diagnostics import Location, fail, text
from gspc.documents.files import MAX_TEXT_BYTES
from gspc.write.single_file import replace_file


def save(path: Path, content: bytes) -> None:
    if len(content) > MAX_TEXT_BYTES:
        message = text(
            "this file would have {size} bytes; the limit is {limit}", size=len(content), limit=MAX_TEXT_BYTES
        )
        fail("limit", message, Location(path), text("split the campaign, or give the gameplay a tools.freeze"))
    try:
        if not (path.is_file() and path.read_bytes() == content):
            replace_file(path.resolve(), content)
    except OSError as error:
        message = text("this file cannot be written: {reason}", reason=error.strerror or error)
        fail("output", message, Location(path), text("close the program that holds it, and check its permissions"))
