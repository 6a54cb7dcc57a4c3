"""Warns of departures from DTCG once per kind and file: an exporter repeats its habit in every token."""

from pathlib import Path

from gspc.diagnostics import Diagnostics, Note, Text, text
from gspc.documents import Node


class Strays:
    def __init__(self) -> None:
        self._found: dict[tuple[Path, str], list[tuple[Text, Node, Text]]] = {}

    def add(self, message: Text, at: Node, help: Text) -> None:
        self._found.setdefault((at.document.path, message.template), []).append((message, at, help))

    def report(self, diagnostics: Diagnostics) -> None:
        for (message, at, help), *others in self._found.values():
            notes = [Note(text("this file has {count} more like it", count=len(others)))] if others else []
            diagnostics.warning("token-format", message, at, help, notes)
