"""What an output folder holds, in so far as the next run of the writer would care."""

import hashlib
import os
import stat
from collections.abc import Sequence
from pathlib import Path

from gspc.documents.paths import parents
from gspc.graph import observed
from gspc.write.names import MANIFEST, STAGING


@observed
def output_state(folder: Path, names: Sequence[str]) -> bytes:
    """Changes if one of the files `names` is edited, removed or put behind a link, or another run begins here."""
    total = hashlib.sha256()
    folders = {parent for name in names for parent in parents(name)}
    manifests = (f"{name}/{MANIFEST}" for name in sorted(folders) if "/" not in name)
    for name in (MANIFEST, *manifests, STAGING, *sorted(folders), *names):
        kind, content = _found(f"{folder}/{name}")
        total.update(f"{kind} {len(content)}:".encode())
        total.update(content)
    return total.digest()


def _found(path: str) -> tuple[int, bytes]:
    try:
        status = os.lstat(path)
    except (FileNotFoundError, NotADirectoryError):
        return 0, b""
    if not stat.S_ISREG(status.st_mode):
        return stat.S_IFMT(status.st_mode) + getattr(status, "st_reparse_tag", 0), b""
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123 (pathlib would double the time)
        return stat.S_IFREG, file.read()
