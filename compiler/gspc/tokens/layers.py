"""From files and folders of any dialect to a list of plain layers."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from gspc.diagnostics import Diagnostics
from gspc.documents import Node, read_document
from gspc.tokens.dialects import reference
from gspc.tokens.dialects.choices import Choices


def read_layers(paths: Sequence[Path], diagnostics: Diagnostics, inputs: Mapping[str, str] | None = None) -> list[Node]:
    return expand([read_document(path, diagnostics) for path in paths], Choices(inputs or {}, diagnostics), diagnostics)


def expand(documents: Sequence[Node], choices: Choices, diagnostics: Diagnostics) -> list[Node]:
    layers = []
    for node in documents:
        layers += reference.chosen_layers(node, choices, diagnostics) if reference.is_reference_export(node) else [node]
    return layers
