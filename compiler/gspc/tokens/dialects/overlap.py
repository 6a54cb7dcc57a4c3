"""Warns where one document overrides another although nobody chose their order."""

from collections.abc import Iterable

from gspc.diagnostics import Diagnostics, Note, Text, text
from gspc.documents import Node
from gspc.tokens.collect import token_bodies


def warn_of_overlap(documents: Iterable[Node], help: Text, diagnostics: Diagnostics) -> None:
    owners: dict[str, Node] = {}
    for node in documents:
        names = [name for name, _, _ in token_bodies(node.value)] if isinstance(node.value, dict) else []
        if shared := [name for name in names if name in owners]:
            keys = tuple(shared[0].split("."))
            message = text('"{name}" overrides an earlier token ({count} here do)', name=shared[0], count=len(shared))
            note = Note(text("the earlier one is here"), owners[shared[0]].descend(keys).location)
            diagnostics.warning("token-override", message, node.descend(keys), help, [note])
        owners |= dict.fromkeys(names, node)
