"""The npm packages of the default fonts, each of which holds a WOFF2 file for every range of characters."""

import json
import uuid
from contextlib import suppress
from pathlib import Path

from gspc.diagnostics import text
from gspc.diagnostics.progress import progress


def slice_ranges(folder: Path) -> dict[Path, str]:
    """Each slice's file, and its `unicode-range`."""
    ranges = json.loads((folder / "unicode.json").read_bytes())
    return {folder / "files" / f"{folder.name}-{name.strip('[]')}-wght-normal.woff2": ranges[name] for name in ranges}


def unpack_slices(folder: Path) -> None:
    """Puts a TTF beside each slice that has none, which spares every later build seconds.

    What cannot be unpacked, in a folder that is read-only or damaged, is left to whoever opens the slice.
    """
    with suppress(Exception):
        waiting = [path for path in slice_ranges(folder) if not path.with_suffix(".ttf").exists()]
        with progress(text("Unpacking the default fonts (first use only)"), len(waiting)) as advance:
            for path in waiting:
                from fontTools.ttLib import woff2

                woff2.decompress(path, draft := path.with_suffix(f".{uuid.uuid4().hex}"))
                draft.replace(path.with_suffix(".ttf"))
                advance(1)
