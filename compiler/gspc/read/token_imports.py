"""Reads the token libraries that game.yaml imports: Tokens Studio folders, Figma exports, resolvers and the like."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gspc.diagnostics import Diagnostics, fail, text
from gspc.documents import Node
from gspc.documents.paths import written_path
from gspc.tokens import Measure, Token, read_layers, resolve_layers
from gspc.tokens.dialects.rebuilt import Rebuilt
from gspc.tokens.model import LibraryLayer

_GAME_UNITS = ("px", "rem", "ms", "s")


@dataclass(frozen=True)
class TokenImports:
    layers: list[Node] = field(default_factory=list)
    theme_layers: dict[str, list[Node]] = field(default_factory=dict)
    theme_keys: list[Node] = field(default_factory=list)
    """Where game.yaml names a theme."""


def read_token_imports(settings: Node, diagnostics: Diagnostics) -> TokenImports:
    """Each library is resolved alone and put under its own name, since its `color.background` is not the game's."""
    imports = TokenImports()
    for name, entry in settings.entries("tokens"):
        paths = [_path(node, settings.document.path.parent) for node in entry.elements("files")]
        choices = entry.value.get("set", {})
        imports.layers.append(_layer(name, entry, paths, choices, diagnostics))
        for theme, own in entry.entries("themes"):
            imports.theme_layers.setdefault(theme, []).append(
                _layer(name, own, paths, choices | own.value, diagnostics)
            )
            imports.theme_keys.append(own)
    return imports


def _path(node: Node, root: Path) -> Path:
    path = written_path(root, node.value)
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        help = text("write its path from the folder of game.yaml")
        fail("reference", text('there is no file or folder "{path}"', path=node.value), node, help)
    return path


def _layer(name: str, at: Node, paths: Sequence[Path], choices: Mapping[str, str], diagnostics: Diagnostics) -> Node:
    with diagnostics.stop_on_new_errors():
        tokens = resolve_layers(read_layers(paths, diagnostics, choices, chosen_at=at), diagnostics, tolerant=True)
    layer = Rebuilt(at)
    for token in tokens.values():
        if (value := _game_value(token)) is not None:
            body = {"$type": token.type, "$value": value, "$description": token.description}
            layer.add((name, *token.name.removesuffix(".$root").split(".")), body, token.literal_origin)
    return LibraryLayer(layer.layer.value, layer)


def _game_value(token: Token) -> Any:
    """None for what a game has no use for, such as a font stack or a length in `vw`."""
    if isinstance(token.value, Measure):
        return token.value._asdict() if token.value.unit in _GAME_UNITS else None
    return token.value if token.type in ("color", "number") else None
