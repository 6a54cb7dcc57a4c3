"""To and from the compressed forms of the web."""

import io
import threading
from functools import partial
from types import SimpleNamespace

from gspc.diagnostics import Location, fail, text
from gspc.graph import step
from gspc.model.fonts import FontSource

MAX_UNPACKED_BYTES = 128 * 1024 * 1024

_UNPACKED_SIZE = slice(16, 20)
_QUALITY = 10
"""Brotli's default, 11, takes three times as long and saves 0.2%."""
_ONE_THREAD = threading.Lock()


def unpacked(source: FontSource) -> bytes:
    """The plain font. A whole Chinese one takes seconds, which a game would otherwise pay for each new character."""
    if not source.content.startswith(b"wOF"):
        return source.content
    if source.content[4:8] == b"ttcf":
        help = text("use the TTC itself, or one font of it")
        fail("font", text("a collection inside a WOFF2 file is not read"), Location(source.path), help)
    if (size := int.from_bytes(source.content[_UNPACKED_SIZE])) > MAX_UNPACKED_BYTES:
        message = text("this font unpacks to {size} bytes; the limit is {limit}", size=size, limit=MAX_UNPACKED_BYTES)
        fail("limit", message, Location(source.path), text("download or export it again"))
    return _decompress(source.content)


@step
def _decompress(content: bytes) -> bytes:
    from fontTools.ttLib import woff2

    woff2.decompress(io.BytesIO(content), plain := io.BytesIO())
    return plain.getvalue()


@step
def to_woff2(ttf: bytes) -> bytes:
    from fontTools.ttLib import woff2

    with _ONE_THREAD:
        # fontTools has no setting for the quality, so it is lent a Brotli with another default.
        brotli = woff2.brotli
        woff2.brotli = SimpleNamespace(**vars(brotli) | {"compress": partial(brotli.compress, quality=_QUALITY)})
        try:
            woff2.compress(io.BytesIO(ttf), packed := io.BytesIO())
        except Exception:  # Outlines are copied unread, so this is where some damage first shows.
            fail(
                "font",
                text("this font is damaged"),
                None,
                text("download or export it again; a copy may have been cut short"),
            )
        finally:
            woff2.brotli = brotli
    return packed.getvalue()
