"""Opens one token file."""

from pathlib import Path

from gspc.diagnostics import Diagnostics
from gspc.documents import Node, read_document, read_text
from gspc.documents.json_parser import JSON_SUFFIXES, parse_json
from gspc.documents.limits import check_length


def read_token_file(path: Path, diagnostics: Diagnostics) -> Node:
    """As `read_document`, but a `.json` may be JSON5, with a warning: Style Dictionary has always read it so."""
    if path.suffix.lower() in JSON_SUFFIXES:
        check_length(path, source := read_text(path, diagnostics))
        return parse_json(path, source, tolerated=diagnostics)
    return read_document(path, diagnostics)
