"""Lets one process at a time work in a folder. The system drops the lock of a process that dies."""

import hashlib
import os
import sys
import tempfile
from contextlib import AbstractContextManager
from pathlib import Path

from gspc.diagnostics import text

_PATIENCE_SECONDS = 2


def exclusive(folder: Path) -> AbstractContextManager[object]:
    """Waits until no other process holds `folder`. A lock file inside it would be part of the output."""
    from filelock import FileLock, Timeout

    digest = hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()[:16]
    lock = FileLock(Path(tempfile.gettempdir(), f"gspc-{digest}.lock"))
    try:
        return lock.acquire(timeout=_PATIENCE_SECONDS)
    except Timeout:
        print(text("Waiting for another gspc that is working in {folder}", folder=folder), file=sys.stderr, flush=True)
        return lock.acquire()
