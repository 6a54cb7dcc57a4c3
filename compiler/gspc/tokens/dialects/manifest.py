"""The `manifest.json` by which some Figma plugins list a token file for each mode of each collection."""

from gspc.diagnostics import Diagnostics
from gspc.documents import Node, named_file
from gspc.tokens.dialects.choices import Choices
from gspc.tokens.dialects.figma import choose_mode
from gspc.tokens.dialects.overlap import warn_of_shared_variables
from gspc.tokens.dialects.shape import expect, field, optional
from gspc.tokens.files import read_token_file
from gspc.tokens.model import ToolLayer


def is_manifest(node: Node) -> bool:
    """`{"collections": {collection: {"modes": {mode: [file]}}}}`."""
    collections = node.get("collections")
    first = next(collections.entries(), None) if collections and isinstance(collections.value, dict) else None
    modes = first[1].get("modes") if first else None
    return bool(modes and isinstance(modes.value, dict) and any(type(files) is list for files in modes.value.values()))


def chosen_layers(node: Node, choices: Choices, diagnostics: Diagnostics) -> list[Node]:
    lists = []
    for name, collection in node.entries("collections"):
        modes = field(collection, "modes", dict)
        lists.append(modes[choose_mode(name, {mode: mode for mode in modes.value}, modes, choices)])
    if styles := optional(node, "styles", dict):
        lists += [files for _, files in styles.entries()]
    layers = [_read(name, diagnostics) for files in lists for name in expect(files, list).elements()]
    warn_of_shared_variables(layers, diagnostics)
    return layers


def _read(name: Node, diagnostics: Diagnostics) -> Node:
    found = read_token_file(named_file(expect(name, str)), diagnostics)
    return ToolLayer(found.value, found.document, found.keys)
