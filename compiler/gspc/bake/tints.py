"""Lets a picture that is not white keep its own colours on a page."""

from collections.abc import Sequence
from dataclasses import replace

from gspc import library
from gspc.diagnostics import Diagnostics, text
from gspc.graph import step
from gspc.model.assets import SpriteSource
from gspc.model.game import Game
from gspc.model.ui import Page, Style, Variant, Widget

_DARKEST_WHITE = 224
"""Of any channel. Lossy formats and rounding leave white a little short of 255."""
_MOST_STRAY_SHARE = 0.05


@step
def tinted_pages(game: Game, diagnostics: Diagnostics) -> dict[str, Page]:
    """A canvas fills a tinted sprite's outline and Cocos multiplies its colours, which agree only for white."""

    def takes_tint(variant: Variant) -> bool:
        return is_white(game.assets.sprites[variant.style.values["sprite"]])

    def settled(widget: Widget, inherited: Sequence[Variant]) -> Widget:
        own = [each for each in (Variant((), widget.style), *widget.variants) if "sprite" in each.style.values]
        shown = own if "sprite" in widget.style.values else [*inherited, *own]
        if widget.kind != "image":
            return replace(widget, children=tuple(settled(child, shown) for child in widget.children))
        if widget.style.values.get("tint") is False or all(tints := list(map(takes_tint, shown))):
            return widget
        if not any(tints) and (color := widget.style.origins.get("color")):
            message = text('"color" has no effect on "{widget}", whose picture is not white', widget=widget.name)
            diagnostics.warning("tint", message, color, text("remove it; or draw the picture in white, to take it"))
        if not any(tints):
            return replace(widget, style=replace(widget.style, values={**widget.style.values, "tint": False}))
        chosen = (Variant(each.when, Style({"tint": tint})) for each, tint in zip(shown, tints, strict=True))
        return replace(widget, variants=(*chosen, *widget.variants))

    return {id: replace(page, root=settled(page.root, ())) for id, page in game.pages.items()}


def is_white(sprite: SpriteSource) -> bool:
    return sprite.path.is_relative_to(library.ASSETS) or _looks_white(sprite)


@step
def _looks_white(sprite: SpriteSource) -> bool:
    from PIL import ImageChops

    from gspc.bake.atlas.pictures import decode

    red, green, blue, alpha = decode(sprite, 1).split()
    visible = alpha.point([0] * 128 + [255] * 128)
    levels = ImageChops.darker(ImageChops.darker(red, green), blue).histogram(visible)
    return sum(levels[:_DARKEST_WHITE]) <= _MOST_STRAY_SHARE * sum(levels)
