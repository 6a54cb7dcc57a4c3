"""A parsed value together with the way back to its text."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from gspc.diagnostics import Location

MAX_DEPTH = 100
"""Nesting allowed in any document, which keeps every recursive walk far from Python's own limit."""

Keys = tuple[str | int, ...]


class Span(NamedTuple):
    line: int
    column: int
    length: int


Spans = dict[Keys, tuple[Span | None, Span]]
"""For each value: where its key is (None in a list), and where the value itself is."""


class Document:
    def __init__(self, path: Path, source: str, find_spans: Callable[[], Spans]) -> None:
        """`find_spans` runs at the first diagnostic, so a faultless file is read at the parser's full speed."""
        self.path = path
        self.source = source
        self._find_spans = find_spans

    @cached_property
    def _spans(self) -> Spans:
        return self._find_spans()

    @cached_property
    def _lines(self) -> list[str]:
        return _split_lines(self.source)

    def at(self, span: Span) -> Location:
        excerpt = self._lines[span.line - 1] if span.line <= len(self._lines) else ""
        return Location(self.path, span.line, span.column, span.length, excerpt)

    def at_offset(self, offset: int) -> Location:
        return self.at(Span(self.source.count("\n", 0, offset) + 1, offset - self.source.rfind("\n", 0, offset), 1))

    def locate(self, keys: Keys, *, key: bool = False) -> Location:
        """Where a value (or its key) stands. One that has no text of its own is shown at its nearest parent."""
        while keys and keys not in self._spans:
            keys, key = keys[:-1], True
        key_span, value_span = self._spans.get(keys, (None, Span(1, 1, 1)))
        return self.at(key_span if key and key_span else value_span)

    def as_typed(self, keys: Keys, value: object) -> str | None:
        """The text of a number or truth, if the format rather than the author gave it that type."""
        return None


@lru_cache(maxsize=16)
def _split_lines(source: str) -> list[str]:
    """Shared by the documents of a file, of which there may be thousands."""
    return source.split("\n")


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    """`value` is plain data, with text keys. Walk nodes where the place matters, and `value` where speed does."""

    value: Any
    document: Document
    keys: Keys = ()

    @property
    def location(self) -> Location:
        """A scalar's own text; for a mapping or list, the key that introduces it."""
        return self.document.locate(self.keys, key=isinstance(self.value, dict | list))

    @property
    def key_location(self) -> Location:
        return self.document.locate(self.keys, key=True)

    def __reduce__(self) -> tuple[Any, ...]:
        """Loads from the cache several times faster than the default for slots."""
        return type(self), (self.value, self.document, self.keys)

    def __getitem__(self, key: str | int) -> "Node":
        return Node(self.value[key], self.document, (*self.keys, key))

    def get(self, key: str) -> "Node | None":
        return self[key] if isinstance(self.value, dict) and key in self.value else None

    def descend(self, keys: Keys) -> "Node":
        """The node at `keys`, or the deepest one on the way that exists."""
        node = self
        for key in keys:
            try:
                node = node[key] if isinstance(node.value, dict | list) else node
            except (KeyError, IndexError, TypeError):
                break
        return node

    def entries(self, key: str | None = None) -> Iterator[tuple[str, "Node"]]:
        """The entries of this mapping, or of the optional mapping under `key`."""
        node = self if key is None else self.get(key)
        if node is not None:
            yield from ((name, node[name]) for name in node.value)

    def elements(self, key: str | None = None) -> list["Node"]:
        """The elements of this list, or of the optional list under `key`. A lone value counts as a list of one."""
        node = self if key is None else self.get(key)
        if node is None:
            return []
        return [node[index] for index in range(len(node.value))] if isinstance(node.value, list) else [node]

    def texts(self) -> Iterator["Node"]:
        """Each value that is text, at any depth."""
        if isinstance(self.value, str):
            yield self
        elif isinstance(self.value, dict | list):
            for key in self.value if isinstance(self.value, dict) else range(len(self.value)):
                yield from self[key].texts()


def is_number(value: object) -> bool:
    """As JSON has it: to Python alone, `true` is a number too."""
    return type(value) in (int, float)
