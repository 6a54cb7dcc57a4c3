"""A game's fonts, one for each weight."""

from typing import Any

from gspc.bake.fonts import BakedFont, bake_font
from gspc.diagnostics import Diagnostics
from gspc.model.game import Game

FONT_WEIGHTS = {"regular": 500, "bold": 700}

_FULL_SQUARE = 1000
_WITH_FULL_WIDTH_MARKS = ("zh", "ja")


def bake_game_fonts(game: Game, diagnostics: Diagnostics) -> dict[str, BakedFont]:
    return {
        name: bake_font(
            game.fonts,
            game.usage.characters[name],
            diagnostics,
            weight=weight,
            family=family_of(game, name),
            western=_western(game, name),
        )
        for name, weight in FONT_WEIGHTS.items()
    }


def font_metrics(font: BakedFont) -> dict[str, Any]:
    """`FontMetrics` of templates/runtime/data.ts."""
    advances = {character: width for character, width in sorted(font.advances.items()) if width != _FULL_SQUARE}
    return {"family": font.family, "advances": advances}


def family_of(game: Game, weight: str) -> str:
    words = [*game.id.replace("_", "-").split("-"), weight]
    return "".join(word.capitalize() for word in words)


def _western(game: Game, weight: str) -> set[str]:
    shown = game.usage.characters_by_language[weight]
    return {char for tag in shown if tag.partition("-")[0] not in _WITH_FULL_WIDTH_MARKS for char in shown[tag]}
