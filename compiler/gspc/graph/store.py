"""The build cache on the disk. Each file has a short head, which can be read alone, and a body.

It only ever saves time. A file that is damaged, or a folder that cannot be written, means that a step runs.
"""

import hashlib
import os
import re
import time
from contextlib import suppress
from pathlib import Path

MAX_BYTES = 512 * 1024 * 1024

_TRIMMED = "trimmed"
_TRIM_SECONDS = 600
_LENGTH_BYTES = 4
_ENTRY_NAME = re.compile(r"[0-9a-f]{64}(\.[0-9a-f]{32})?")


def cache_dir() -> Path:
    return user_folder("GSPC_CACHE_DIR", "build")


def user_folder(variable: str, name: str) -> Path:
    """The folder that an environment variable names, or else `name` in gspc's part of the user's cache."""
    if chosen := os.environ.get(variable):
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return platformdirs.user_cache_path("gspc", appauthor=False) / name


def digest(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()


class Store:
    def __init__(self) -> None:
        self._root = cache_dir()
        self._folder = self._root / "steps"

    def head(self, key: bytes) -> bytes | None:
        with suppress(OSError), (self._folder / key.hex()).open("rb") as file:
            checksum = file.read(len(key))
            head = file.read(min(int.from_bytes(file.read(_LENGTH_BYTES)), MAX_BYTES))
            # The checksum covers the key, so that a sound file under another's name is damage too.
            if digest(key + head) == checksum:
                with suppress(OSError):
                    os.utime(file.name)  # Marks it as recently used.
                return head
        return None

    def body(self, key: bytes, fingerprint: bytes) -> bytes | None:
        """None unless it has that fingerprint: another build may have replaced the file since its head was read."""
        with suppress(OSError), (self._folder / key.hex()).open("rb") as file:
            file.seek(len(key))
            file.seek(int.from_bytes(file.read(_LENGTH_BYTES)), os.SEEK_CUR)
            if digest(body := file.read()) == fingerprint:
                return body
        return None

    def save(self, key: bytes, head: bytes, body: bytes) -> None:
        self._trim()
        draft = self._folder / f"{key.hex()}.{os.urandom(16).hex()}"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(digest(key + head) + len(head).to_bytes(_LENGTH_BYTES) + head + body)
            draft.replace(draft.with_suffix(""))
        except OSError:
            with suppress(OSError):
                draft.unlink()

    def _trim(self) -> None:
        """Drops the files unused for longest, down to `MAX_BYTES`. It looks at every one, so it is done seldom."""
        marker = self._root / _TRIMMED
        with suppress(OSError):
            if marker.exists() and abs(time.time() - marker.stat().st_mtime) < _TRIM_SECONDS:
                return
            marker.touch()
            entries = [(path.stat(), path) for path in self._root.rglob("*") if _ENTRY_NAME.fullmatch(path.name)]
            total = 0
            for status, path in sorted(entries, key=lambda entry: entry[0].st_mtime, reverse=True):
                total += status.st_size
                if total > MAX_BYTES:
                    path.unlink()
