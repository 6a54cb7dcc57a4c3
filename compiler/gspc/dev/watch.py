"""Tells when a project's sources have been saved."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

import watchfiles

from gspc.check.destination import named_sources
from gspc.diagnostics import BuildError, Diagnostics
from gspc.read.settings import read_settings

_NEVER_SOURCES = frozenset({"node_modules", "__pycache__", "__MACOSX", "Thumbs.db"})
_SCRATCH_ENDINGS = ("~", ".tmp", ".swp", ".bak", ".log", "___jb_tmp___", "___jb_old___")
_QUIET_MS = 10
"""A save is over after this long with no change. One that takes longer only causes a second build."""
_TICK_SECONDS = 0.2
"""Waits are cut into these, because Ctrl+C cannot interrupt an endless one on Windows."""


class Watcher:
    def __init__(self, root: Path, generated: Iterable[Path]) -> None:
        """Changes below `generated` are gspc's own doing."""
        self._root = root.resolve()
        self._generated = [path for path in map(Path.resolve, generated) if not self._root.is_relative_to(path)]
        self._threads: dict[Path, threading.Thread] = {}
        self._saved, self._closed = threading.Event(), threading.Event()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._closed.set()
        for thread in self._threads.values():
            thread.join()

    def saves(self) -> Iterator[None]:
        """Yields at once, and then whenever anything was saved since the last yield began."""
        while True:
            self._saved.clear()
            for source in (self._root, *self._sources_elsewhere()):
                if source not in self._threads or not self._threads[source].is_alive():
                    self._start(source)
            yield
            while not self._saved.wait(_TICK_SECONDS):
                pass

    def _sources_elsewhere(self) -> list[Path]:
        """Such as a token library that several games share, whether game.yaml names it or a link leads to it."""
        with suppress(BuildError, OSError, ValueError):  # The build reports it.
            found = set(named_sources(self._root, read_settings(self._root, Diagnostics())))
            near = (path for pattern in ("*", "*/*") for path in self._root.glob(pattern))
            found |= {path.resolve() for path in near if self._is_source(path, self._root)}
            return [path for path in found if not path.is_relative_to(self._root) and path.parent.is_dir()]
        return []

    def _start(self, source: Path) -> None:
        listening = threading.Event()
        self._threads[source] = threading.Thread(target=self._watch, args=(source, listening), daemon=True)
        self._threads[source].start()
        listening.wait()

    def _watch(self, source: Path, listening: threading.Event) -> None:
        def counts(change: watchfiles.Change, name: str) -> bool:
            path = Path(name)
            # Windows also reports the folder of each file that changes, which may be an editor's scratch file.
            return self._is_source(path, source) and not (change is watchfiles.Change.modified and path.is_dir())

        try:
            # Polling takes over where the system has no watches left.
            for polling in (None, True):
                with suppress(OSError, RuntimeError):
                    for changes in watchfiles.watch(
                        # Editors save a file by replacing it, which only a watch on its folder outlives.
                        source if source.is_dir() else source.parent,
                        recursive=source.is_dir(),
                        watch_filter=counts,
                        stop_event=self._closed,
                        step=_QUIET_MS,
                        rust_timeout=round(_TICK_SECONDS * 1000),
                        yield_on_timeout=True,
                        force_polling=polling,
                        ignore_permission_denied=True,
                    ):
                        listening.set()
                        if changes:
                            self._saved.set()
                    return
        finally:
            listening.set()

    def _is_source(self, path: Path, within: Path) -> bool:
        if not path.is_relative_to(within) or any(map(path.is_relative_to, self._generated)):
            return False
        parts = path.relative_to(within).parts
        hidden = any(part.startswith((".", "~$")) or part in _NEVER_SOURCES for part in parts)
        return not hidden and not path.name.endswith(_SCRATCH_ENDINGS)
