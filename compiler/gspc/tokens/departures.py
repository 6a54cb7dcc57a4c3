"""Reports departures from DTCG once per kind and file: an exporter repeats its habit in every token."""

from pathlib import Path

from gspc.diagnostics import Diagnostics, Note, Text, text
from gspc.documents import Node


class Departures:
    def __init__(self, *, tolerant: bool) -> None:
        self._tolerant = tolerant
        self._found: dict[tuple[Path, str, bool], list[tuple[Text, Node, Text]]] = {}

    def add(self, message: Text, at: Node, help: Text, *, loses: bool = False) -> None:
        """One that `loses` something that was written is an error, unless the files are another tool's export."""
        kind = (at.document.path, message.template, loses and not self._tolerant)
        self._found.setdefault(kind, []).append((message, at, help))

    def report(self, diagnostics: Diagnostics) -> None:
        for (*_, is_error), ((message, at, help), *others) in self._found.items():
            notes = [Note(text("this file has {count} more like it", count=len(others)))] if others else []
            (diagnostics.error if is_error else diagnostics.warning)("token-format", message, at, help, notes)
