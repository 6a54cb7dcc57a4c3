"""Picks the most demanding of the texts that a field can hold in play, for the fit check to try."""

from collections.abc import Mapping

from gspc.model.game import Game
from gspc.model.places import literal_text
from gspc.model.wordings import Wording, wordings_of

_FULL_SQUARE = 1000
_LINE = 20 * _FULL_SQUARE
"""About what a phone holds, and so what a line break is worth."""
_FIRST_UNSPACED = "\u2000"

Sample = Mapping[str, Wording]
"""By field."""


def demanding_samples(game: Game, language: str, advances: Mapping[str, int]) -> list[Sample]:
    """The longest text of each field, and the one with the longest word."""

    def width(words: str) -> int:
        return sum(_LINE if char == "\n" else advances.get(char, _FULL_SQUARE) for char in words)

    def length(wording: Wording) -> int:
        return width(literal_text(wording.template))

    def widest_word(wording: Wording) -> tuple[int, int]:
        words = "".join(char if char < _FIRST_UNSPACED else " " for char in literal_text(wording.template)).split()
        return max(map(width, words), default=0), length(wording)

    possible = wordings_of(game.settings, game.texts, game.campaigns, game.usage.notices, game.outlines, language)
    wordings = {field: each for field, each in possible.items() if each and field in game.usage.fields}
    return [{field: max(each, key=demand) for field, each in wordings.items()} for demand in (length, widest_word)]
