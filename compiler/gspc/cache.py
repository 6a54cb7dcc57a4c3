"""The build cache: results of slow steps, found by a hash of everything that they depend on.

It only ever saves time. An entry that is damaged, or a folder that cannot be written, means that the step runs.
"""

import hashlib
import os
import re
import uuid
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from gspc import __version__

MAX_BYTES = 512 * 1024 * 1024

_LAYOUT = "v1"
_DIGEST_BYTES = hashlib.sha256().digest_size
_ENTRY_NAME = re.compile(r"[0-9a-f]{64}(\.[0-9a-f]{32})?")


def cache_dir() -> Path:
    return user_folder("GSPC_CACHE_DIR", "build")


def user_folder(variable: str, name: str) -> Path:
    """The folder that an environment variable names, or else `name` in gspc's part of the user's cache."""
    if chosen := os.environ.get(variable):
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return platformdirs.user_cache_path("gspc", appauthor=False) / name


def cached(namespace: str, key_parts: Iterable[bytes | str], produce: Callable[[], bytes]) -> bytes:
    """What `produce` returns, from an earlier run if one had the same `namespace` (a plain word) and `key_parts`.

    The parts must cover every input, and the version of any tool involved; gspc's own version is added here.
    """
    store = cache_dir() / _LAYOUT
    entry = store / namespace / _key(key_parts)
    content = _load(entry)
    if content is None:
        content = produce()
        _trim(store)
        _save(entry, content)
    return content


def _key(parts: Iterable[bytes | str]) -> str:
    key = hashlib.sha256(__version__.encode())
    for part in parts:
        encoded = part.encode("utf-8", "surrogatepass") if isinstance(part, str) else part
        # The length keeps ("ab", "c") apart from ("a", "bc").
        key.update(len(encoded).to_bytes(8))
        key.update(encoded)
    return key.hexdigest()


def _load(entry: Path) -> bytes | None:
    try:
        stored = entry.read_bytes()
    except OSError:
        return None
    digest, content = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
    if hashlib.sha256(content).digest() != digest:
        return None
    with suppress(OSError):
        os.utime(entry)  # Marks it as recently used.
    return content


def _save(entry: Path, content: bytes) -> None:
    draft = entry.with_suffix(f".{uuid.uuid4().hex}")
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(hashlib.sha256(content).digest() + content)
        draft.replace(entry)
    except OSError:
        with suppress(OSError):
            draft.unlink()


@cache
def _trim(store: Path) -> None:
    """Drops the entries unused for longest, down to `MAX_BYTES`. Once in a process is often enough."""
    with suppress(OSError):
        entries = [(path.stat(), path) for path in store.glob("*/*") if _ENTRY_NAME.fullmatch(path.name)]
        total = 0
        for status, path in sorted(entries, key=lambda entry: entry[0].st_mtime, reverse=True):
            total += status.st_size
            if total > MAX_BYTES:
                path.unlink()
