"""A layer built from a file of another shape, whose diagnostics still point into that file."""

from collections.abc import Sequence
from typing import Any

from gspc.diagnostics import Location, Note, fail, text
from gspc.documents import Document, Keys, Node
from gspc.documents.node import MAX_DEPTH
from gspc.tokens.collect import ROOT
from gspc.tokens.model import ToolLayer


class Rebuilt(Document):
    def __init__(self, whole: Node) -> None:
        super().__init__(whole.document.path, "", dict)
        self._whole = whole
        self._tree: dict[str, Any] = {}
        self._origins: dict[Keys, Node] = {}

    @property
    def layer(self) -> ToolLayer:
        return ToolLayer(self._tree, self)

    def add(self, path: Sequence[str], body: dict[str, Any], origin: Node) -> None:
        """`origin` is where the value was written. A token may share its path with a group."""
        if len(path) > MAX_DEPTH or ROOT in path:
            fail("token-name", text("this name cannot be a token's"), origin, text("use a short, plain name"))
        if earlier := self._origins.get(tuple(path)):
            message = text('two tokens are named "{name}"', name=".".join(path))
            note = Note(text("the other is here"), earlier.location)
            fail("token-collision", message, origin, text("rename one of them"), [note])
        group = self._tree
        for key in path:
            group = group.setdefault(key, {})
        group.update(body)
        self._origins[tuple(path)] = origin

    def locate(self, keys: Keys, *, key: bool = False) -> Location:
        for end in range(len(keys), 0, -1):
            if origin := self._origins.get(keys[:end]):
                return origin.descend(keys[end + 1 :]).location
        return self._whole.location
