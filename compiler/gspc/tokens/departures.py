"""Reports departures from DTCG once per kind and file: an exporter repeats its habit in every token."""

from dataclasses import dataclass, field
from pathlib import Path

from gspc.diagnostics import Diagnostics, Note, Text, text
from gspc.documents import Node


@dataclass
class Departures:
    tolerant: bool
    found: list[tuple[Text, Node, Text, bool]] = field(default_factory=list)

    def add(self, message: Text, at: Node, help: Text, *, loses: bool = False) -> None:
        """One that `loses` something that was written is an error, unless the files are another tool's export."""
        self.found.append((message, at, help, loses and not self.tolerant))

    def report(self, diagnostics: Diagnostics) -> None:
        kinds: dict[tuple[Path, str, bool], list[tuple[Text, Node, Text]]] = {}
        for message, at, help, is_error in self.found:
            kinds.setdefault((at.document.path, message.template, is_error), []).append((message, at, help))
        for (*_, is_error), ((message, at, help), *others) in kinds.items():
            notes = [Note(text("this file has {count} more like it", count=len(others)))] if others else []
            report = diagnostics.error if is_error else diagnostics.warning
            report("token-format", message, at, help, notes)
