"""Changes a set of files so that either all of them change or none does."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from gspc.diagnostics import Location, Note, Text, fail, text
from gspc.documents.paths import parents
from gspc.write.names import STAGING
from gspc.write.survey import Survey

# On Windows, virus scanners and indexers hold a file for a moment after it appears.
_RETRY_SECONDS = (0.05, 0.1, 0.2, 0.4) if sys.platform == "win32" else ()


def apply_changes(
    folder: Path,
    writes: Mapping[str, bytes],
    removals: Collection[str],
    *,
    rescues: Mapping[str, bytes],
    journal: Mapping[str, bytes],
) -> None:
    """Writes `rescues`, removes, then writes `writes` in the order given. The caller holds the folder's lock.

    `rescues` hold what the user put into files that are about to go. The files of `journal` are in the staging folder
    from before the first change until after the last, for the next run to find if this one is killed.
    """
    staging = folder / STAGING
    shutil.rmtree(staging, ignore_errors=True)  # Left by a process that was killed.
    if not writes and not removals and not rescues:
        return
    transaction = _Transaction(folder, staging)
    failures: list[OSError] = []
    try:
        transaction.run(rescues, removals, writes, journal)
    except OSError as error:
        failures = transaction.undo()
        notes = [Note(text("this could not be put back: {reason}", reason=reason)) for reason in failures]
        message = text("this cannot be written: {reason}", reason=error.strerror or error)
        fail("output", message, Location(transaction.current), remedy(error), notes)
    except BaseException:
        failures = transaction.undo()
        raise
    finally:
        if not failures:
            shutil.rmtree(staging, ignore_errors=True)


def remedy(error: OSError) -> Text:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return text("free some space on that disk, or write to another")
    if error.errno == errno.ENAMETOOLONG:
        return text("write to a folder with a shorter path")
    return text("close any program that has it open, and check that you may write there")


@contextmanager
def created(folder: Path) -> Iterator[None]:
    """Makes the folder and its parents, and takes away those it made if the work in them fails."""
    missing = [path for path in (folder, *folder.parents) if not path.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException:
        for path in missing:
            with suppress(OSError):
                path.rmdir()
        raise


class _Transaction:
    def __init__(self, folder: Path, staging: Path) -> None:
        self.current = folder
        """The path being worked on, for a message about a failure."""
        self._folder = folder
        self._staging = staging
        self._undo_steps: list[Callable[[], object]] = []

    def run(
        self,
        rescues: Mapping[str, bytes],
        removals: Collection[str],
        writes: Mapping[str, bytes],
        journal: Mapping[str, bytes],
    ) -> None:
        self._staging.mkdir()
        # A full disk shows here, before anything in the output is touched.
        for name, content in journal.items():
            (self._staging / name).write_bytes(content)
        numbers = {name: number for number, name in enumerate([*rescues, *writes])}
        for name, content in {**rescues, **writes}.items():
            self.current = self._folder / name
            (self._staging / f"new-{numbers[name]}").write_bytes(content)
        for name in rescues:
            self._install(name, numbers[name])
        for number, name in enumerate(removals):
            self.current, kept = self._folder / name, self._staging / f"removed-{number}"
            move(self.current, kept)
            self._undo_steps.append(partial(move, kept, self.current))
        self._undo_steps += [path.mkdir for path in prune(self._folder, removals)]
        for name in writes:
            self._install(name, numbers[name])

    def undo(self) -> list[OSError]:
        """Takes back every step, and returns the errors of those that could not be taken back."""
        failures = []
        for step in reversed(self._undo_steps):
            try:
                step()
            except OSError as error:
                failures.append(error)
        return failures

    def _install(self, name: str, number: int) -> None:
        new, old = self._staging / f"new-{number}", self._staging / f"old-{number}"
        path = self.current = self._folder / name
        for parent in (self._folder / parent for parent in parents(name)):
            if not parent.is_dir():
                parent.mkdir()
                self._undo_steps.append(parent.rmdir)
        replacing = path.is_file()
        if replacing:
            # Linked rather than moved aside, so that an editor watching the path never finds it missing.
            try:
                os.link(path, old)
            except OSError:
                shutil.copy2(path, old)
        move(new, path)
        self._undo_steps.append(partial(move, old, path) if replacing else path.unlink)


def prune(folder: Path, names: Collection[str]) -> list[Path]:
    """Removes the empty folders on the way to `names`, and returns them."""
    survey, removed = Survey(folder), []
    for name in sorted({parent for file in names for parent in parents(file)}, reverse=True):
        if all(survey.kind(path) == "folder" for path in (*parents(name), name)):
            with suppress(OSError):  # It is not empty.
                (folder / name).rmdir()
                removed.append(folder / name)
    return removed


def move(source: Path, target: Path) -> None:
    """Renames a file or a folder, waiting a moment if Windows says that it is in use."""
    for pause in _RETRY_SECONDS:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)
