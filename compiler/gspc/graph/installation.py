"""A hash of gspc as it is installed. A version number would not do: a checkout or a git URL changes under one."""

import hashlib
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from gspc import library

_NOT_CODE = ("__pycache__", "library")


@cache
def installation_digest() -> bytes:
    """Of gspc's code, templates, assets and directions, their place, and the versions of Python and its packages."""
    versions = ascii((sys.version, sorted(_distributions()), library.ROOT)).encode()
    folders = [Path(__file__).parents[1], library.TEMPLATES, library.ASSETS, library.DESIGN]
    return hashlib.sha256(versions + _digest(folders)).digest()


def _distributions() -> Iterator[str]:
    """From the names of their folders. Importing `importlib.metadata` takes longer than all the rest."""
    for folder in sys.path:
        with suppress(OSError):
            yield from (name for name in os.listdir(folder) if name.endswith((".dist-info", ".egg-info")))  # noqa: PTH208


def _digest(folders: Iterable[Path]) -> bytes:
    total = hashlib.sha256()
    for folder in folders:
        for name, content in _files(str(folder), ""):
            total.update(f"{name!a}{len(content)}:".encode() + content)
    return total.digest()


def _files(folder: str, prefix: str) -> Iterator[tuple[str, bytes]]:
    """Without pathlib, which would take three times as long."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_file():
            with open(entry.path, "rb", buffering=0) as file:  # noqa: PTH123
                yield prefix + entry.name, file.read()
        elif entry.is_dir() and entry.name not in _NOT_CODE:
            yield from _files(entry.path, f"{prefix}{entry.name}/")
