"""Modes kept in each token's `$extensions.mode`, as some Figma plugins and Terrazzo write them."""

from copy import deepcopy

from gspc.documents import Node
from gspc.tokens.collect import token_bodies
from gspc.tokens.dialects.choices import Choices


def in_chosen_modes(layer: Node, choices: Choices) -> Node:
    """`layer`, in which each token that has a chosen mode takes its value. The others keep their own."""
    if not isinstance(layer.value, dict) or not choices.names_a_mode:
        return layer
    changed = deepcopy(layer.value)
    for _, body, key in token_bodies(changed):
        extensions = body.get("$extensions")
        modes = extensions.get("mode") if isinstance(extensions, dict) else None
        if isinstance(modes, dict) and modes and (mode := choices.choose_among("mode", "mode", list(modes), layer, "")):
            body[key] = modes[mode]
    return type(layer)(changed, layer.document, layer.keys)
