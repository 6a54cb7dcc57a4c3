"""What stands at each name in an output folder. Links are never followed."""

import os
import stat
from pathlib import Path
from typing import Literal

from gspc.documents.paths import parents

Kind = Literal["missing", "link", "folder", "file", "device"]

_JUNCTION_TAG = 0xA0000003
"""Windows' IO_REPARSE_TAG_MOUNT_POINT. Other reparse points, such as OneDrive's, are ordinary files and folders."""


class Survey:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._statuses: dict[str, os.stat_result | None] = {}

    def kind(self, name: str) -> Kind:
        status = self._status(name)
        if status is None:
            return "missing"
        if stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _JUNCTION_TAG:
            return "link"
        return "folder" if stat.S_ISDIR(status.st_mode) else "file" if stat.S_ISREG(status.st_mode) else "device"

    def is_file(self, name: str) -> bool:
        """False for a file that stands behind a link."""
        return all(self.kind(parent) == "folder" for parent in parents(name)) and self.kind(name) == "file"

    def is_read_only(self, name: str) -> bool:
        status = self._status(name)
        return status is not None and self.is_file(name) and not status.st_mode & stat.S_IWUSR

    def _status(self, name: str) -> os.stat_result | None:
        if name not in self._statuses:
            try:
                self._statuses[name] = os.lstat(f"{self._folder}/{name}")
            except (FileNotFoundError, NotADirectoryError):
                self._statuses[name] = None
        return self._statuses[name]
