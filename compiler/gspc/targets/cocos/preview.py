"""Runs the shared layout under Node, so that a prefab looks in the editor as its page does in play."""

import json
import re
from collections.abc import Sequence
from typing import Any

from gspc.bake.baked import Baked
from gspc.graph import step
from gspc.model.game import Game
from gspc.node.runner import ask
from gspc.node.scripts import HARNESS
from gspc.targets.cocos.plan import UNITS_PER_CSS_PIXEL

_STAND_IN = re.compile(rb'"r": (22[4-9]|23[0-9]),(\s+)"g": ([0-9]+),\s+"b": ([0-9]+)')
"""#Exxxxx as a scene or prefab spells it. No component has a colour of its own in that range."""


def preview_pages(game: Game, baked: Baked, design_size: tuple[int, int]) -> tuple[dict[str, str], list[str]]:
    """A `PagePreview` of templates/harness/layout.ts for each page, as JSON.

    Layout and prefabs only pass colours on, so they get a numbered stand-in for each, and are not made again when one
    changes. The second result holds the real colours, for `painted`.
    """
    designs, places = _numbered(baked)
    first = baked.look[0]
    colors = [(first["themes"][theme]["tokens"].get(name) or first["tokens"][name])[:7] for theme, name in places]
    return _layouts(game, baked, designs, design_size), colors


def painted(file: bytes, colors: Sequence[str]) -> bytes:
    def real(found: re.Match[bytes]) -> bytes:
        number = int.from_bytes(map(int, found.group(1, 3, 4))) - 0xE00000
        red, green, blue = bytes.fromhex(colors[number][1:])
        return b'"r": %d,%b"g": %d,%b"b": %d' % (red, found[2], green, found[2], blue)

    return _STAND_IN.sub(real, file)


def _numbered(baked: Baked) -> tuple[list[dict[str, Any]], list[tuple[int, str]]]:
    """The directions with stand-ins, and the theme and token for which each number stands."""
    first, *others = baked.outlines
    themes = []
    places: list[tuple[int, str]] = []
    for index, theme in enumerate(first["themes"]):
        tokens = first["tokens"] | theme["tokens"]
        for name in (name for name, value in tokens.items() if isinstance(value, str) and value.startswith("#")):
            tokens[name] = f"#E{len(places):05X}{tokens[name][7:]}"
            places.append((index, name))
        themes.append({**theme, "tokens": tokens})
    # A new player sees the first direction, and at most that there are others.
    return [{**first, "tokens": {}, "themes": themes}, *({"id": other["id"]} for other in others)], places


@step
def _layouts(game: Game, baked: Baked, designs: Sequence[Any], design_size: tuple[int, int]) -> dict[str, str]:
    width, height = (side / UNITS_PER_CSS_PIXEL for side in design_size)
    data = baked.data_with(designs)
    # A new player sees the first chapter only.
    first_packs = (campaign["chapters"][0]["pack"] for campaign in data["campaigns"] if campaign["chapters"])
    job = {
        "data": data,
        "packs": {name: baked.packs[name] for name in first_packs},
        "size": {"width": width, "height": height},
        "unitsPerCssPixel": UNITS_PER_CSS_PIXEL,
    }
    [previews] = ask(HARNESS / "layout.ts", game.gameplay, [job])
    return {page: json.dumps(preview) for page, preview in previews.items()}
