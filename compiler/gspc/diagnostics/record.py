"""Diagnostics as `--json` prints them: always in English, and always with every field."""

from collections.abc import Callable, Iterable
from typing import Any

from gspc.diagnostics.diagnostic import Diagnostic, Location
from gspc.diagnostics.render import display_path

RECORD_VERSION = 1


def outcome(diagnostics: Iterable[Diagnostic], *, ok: bool) -> dict[str, Any]:
    return {"version": RECORD_VERSION, "ok": ok, "diagnostics": list(map(record, diagnostics))}


def _place(at: Location | None) -> dict[str, Any]:
    if at is None:
        return dict.fromkeys(("file", "line", "column", "sheet", "cell"))
    sheet, _, cell = at.cell.rpartition("!")
    return {
        "file": display_path(at.path),
        "line": at.line or None,
        # In a table the column counts within an excerpt that gspc made up, so it would mislead an editor.
        "column": at.column if at.column and not cell else None,
        "sheet": sheet or None,
        "cell": cell or None,
    }


def record(diagnostic: Diagnostic, place: Callable[[Location | None], dict[str, Any]] = _place) -> dict[str, Any]:
    """`place` gives the fields of a location, since `gspc spec` prints those in a form of its own."""
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "message": diagnostic.message.english,
        **place(diagnostic.location),
        "help": diagnostic.help.english,
        "notes": [{"message": note.message.english, **place(note.location)} for note in diagnostic.notes],
    }
