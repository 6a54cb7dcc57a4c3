"""Web font containers. Both directions are slow enough to be worth caching."""

import io
import struct

from gspc.cache import cached
from gspc.diagnostics import fail, text


def to_woff2(ttf: bytes) -> bytes:
    return cached("woff2-1", [ttf], lambda: _compress(ttf))


def unwrap(content: bytes) -> bytes:
    """The plain font inside a WOFF or WOFF2 file; any other font as it is."""
    return cached("sfnt-1", [content], lambda: _expand(content)) if content.startswith(b"wOF") else content


def _compress(ttf: bytes) -> bytes:
    from fontTools.ttLib import TTFont, TTLibError

    font = TTFont(io.BytesIO(ttf), recalcBBoxes=False, recalcTimestamp=False, lazy=True)
    font.flavor = "woff2"
    file = io.BytesIO()
    try:
        font.save(file, reorderTables=None)
    except (TTLibError, struct.error):
        help = text("download or export the source fonts again")
        fail("font", text("a glyph is damaged, so the font cannot be stored as WOFF2"), None, help)
    return file.getvalue()


def _expand(content: bytes) -> bytes:
    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

    reader = SFNTReader(io.BytesIO(content))
    file = io.BytesIO()
    writer = SFNTWriter(file, len(reader.tables), reader.sfntVersion)
    for tag in sorted(reader.tables):
        writer[tag] = reader[tag]
    writer.close()
    return file.getvalue()
