"""Writes one file that no manifest records, whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path

from gspc.write.transaction import move


def replace_file(path: Path, content: bytes) -> None:
    """Raises `OSError`, for the caller to word."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Readers pass over a hidden file, should one be left behind.
    draft = path.with_name(f".gspc-{os.urandom(8).hex()}")
    try:
        draft.write_bytes(content)
        move(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
