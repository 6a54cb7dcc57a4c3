"""What stands at each name in an output folder. Links are never followed."""

import hashlib
import os
import stat
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from gspc.graph import observed
from gspc.write.names import COCOS, MANIFEST, STAGING

Kind = Literal["missing", "link", "folder", "file", "device"]

_JUNCTION_TAG = 0xA0000003
"""Windows' IO_REPARSE_TAG_MOUNT_POINT. Other reparse points, such as OneDrive's, are ordinary files and folders."""


class Survey:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._reached: dict[str, tuple[str, Kind]] = {"": ("", "folder")}

    def reach(self, name: str) -> tuple[str, Kind]:
        """The first thing on the way to `name` that is no folder, or else `name` itself."""
        if name not in self._reached:
            above = self.reach(name.rpartition("/")[0])
            self._reached[name] = (name, _kind(f"{self.folder}/{name}")) if above[1] == "folder" else above
        return self._reached[name]

    def kind(self, name: str) -> Kind:
        """What stands behind a link counts as missing."""
        reached, kind = self.reach(name)
        return kind if reached == name else "missing"

    def content(self, name: str) -> bytes:
        """Empty for anything but a file."""
        if self.kind(name) != "file":
            return b""
        with open(f"{self.folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123 (pathlib would double the time)
            return file.read()


@observed
def output_state(folder: Path, names: Sequence[str]) -> bytes:
    """Changes if one of the files `names` is edited, removed or put behind a link, or another run begins here."""
    survey, total = Survey(folder), hashlib.sha256()
    for name in (MANIFEST, COCOS + MANIFEST, STAGING, *names):
        content = survey.content(name)
        total.update(f"{survey.reach(name)} {len(content)}:".encode())
        total.update(content)
    return total.digest()


def _kind(path: str) -> Kind:
    try:
        status = os.lstat(path)
    except FileNotFoundError:
        return "missing"
    if stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _JUNCTION_TAG:
        return "link"
    return "folder" if stat.S_ISDIR(status.st_mode) else "file" if stat.S_ISREG(status.st_mode) else "device"
