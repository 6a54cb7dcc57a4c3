"""One thing drawn on another, as pages, the board and the user's own list all describe it."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from gspc.diagnostics import Located
from gspc.model.design import Theme
from gspc.model.wcag import blend

PAGE_BACKGROUND = "color.background"
BOARD_BACKGROUND = "color.board"
TEXT_MINIMUM = 4.5
GRAPHIC_MINIMUM = 3.0
# WCAG's large text is 18 pt, or 14 pt in bold.
_LARGE_PIXELS = {False: 24, True: 14 * 4 / 3}


class Ink(NamedTuple):
    color: str
    name: str
    """Its token, or the colour itself where a direction mixes it."""
    origin: Located


class Use(NamedTuple):
    kind: str
    foreground: Ink
    background: Ink
    """Its colour is opaque: what lies beneath is blended in."""
    minimum: float
    where: Located | None = None
    """The widget, or the user's pair."""
    label: str | None = None


def ink_of(token: str, theme: Theme) -> Ink:
    found = theme.tokens[token]
    return Ink(found.value, token, found.literal_origin)


def flattened(layers: Sequence[Ink], theme: Theme) -> Ink:
    """What is seen of layers laid over the page's background, named after the topmost that shows."""
    page = ink_of(PAGE_BACKGROUND, theme)
    return reduce(laid_over, layers, Ink(blend(page.color, "#FFFFFF"), page.name, page.origin))


def laid_over(ground: Ink, layer: Ink) -> Ink:
    return ground if layer.color[7:] == "00" else Ink(blend(layer.color, ground.color), layer.name, layer.origin)


def text_minimum(pixels: float, bold: bool) -> float:
    return GRAPHIC_MINIMUM if pixels >= _LARGE_PIXELS[bold] else TEXT_MINIMUM
