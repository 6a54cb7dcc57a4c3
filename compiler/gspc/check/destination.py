"""Keeps generated files out of the folders that gspc reads."""

from pathlib import Path

from gspc import library
from gspc.diagnostics import Location, fail, text
from gspc.read.project import SETTINGS_FILE

_SOURCE_FOLDERS = ("design/directions", "design/themes", "assets", "levels", "strings", "gameplay")


def refuse_source_folder(folder: Path, project: Path) -> None:
    """The design target has a tokens.json and a directions/, which the next run would take for the author's."""
    written = folder.resolve()
    around = (parent for parent in written.parents if (parent / SETTINGS_FILE).is_file())
    for root in (project, library.ROOT, *around):
        inside = any(written.is_relative_to((root / name).resolve()) for name in _SOURCE_FOLDERS)
        if inside or written == (root / "design").resolve():
            message = text("gspc reads its sources from this folder, so generated files may not go into it")
            help = text("write to a folder of their own, such as out/ or design/handbook/")
            fail("output-is-source", message, Location(folder), help)
