"""The characters that game.yaml asks the fonts to hold, though no string shows them."""

from collections.abc import Mapping

from gspc.diagnostics import Diagnostics, Located
from gspc.documents import Node, named_file
from gspc.read.fonts import read_characters


def read_extra_characters(settings: Node, diagnostics: Diagnostics) -> Mapping[str, Located | None]:
    listed = settings.get("characters")
    if listed is None:
        return {}
    if not listed.value.lower().endswith(".txt"):
        return dict.fromkeys(listed.value, listed)
    return read_characters([named_file(listed, code="reference")], diagnostics)
