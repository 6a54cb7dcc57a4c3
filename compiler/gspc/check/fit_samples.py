"""Picks the most demanding of the texts that a field can hold in play, for the fit check to try."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from gspc.diagnostics import Located
from gspc.model.game import Game
from gspc.model.places import literal_text

_FULL_SQUARE = 1000
_LINE = 20 * _FULL_SQUARE
"""About what a phone holds, and so what a line break is worth."""
_FIRST_UNSPACED = "\u2000"


class Wording(NamedTuple):
    template: str
    at: Located


Sample = Mapping[str, Wording]
"""By field."""


def demanding_samples(game: Game, language: str, advances: Mapping[str, int]) -> list[Sample]:
    """The longest text of each field, and the one with the longest word."""

    def width(words: str) -> int:
        return sum(_LINE if char == "\n" else advances.get(char, _FULL_SQUARE) for char in words)

    def widest_word(words: str) -> int:
        return max(map(width, "".join(char if char < _FIRST_UNSPACED else " " for char in words).split()), default=0)

    wordings: dict[str, dict[str, Wording]] = {}
    for field, wording in _wordings(game, language):
        if field in game.usage.fields:
            wordings.setdefault(field, {}).setdefault(literal_text(wording.template), wording)

    def sample(measure: Callable[[str], tuple[int, ...]]) -> Sample:
        return {field: each[max(each, key=measure)] for field, each in wordings.items()}

    return [sample(lambda words: (width(words),)), sample(lambda words: (widest_word(words), width(words)))]


def _wordings(game: Game, language: str) -> Iterator[tuple[str, Wording]]:
    texts, strings = game.texts, game.texts.strings[language]
    for level in (level for campaign in game.campaigns for level in campaign.levels):
        for field, name in (("level.name", "name"), ("notice.text", "lesson")):
            if written := level.node.get(name):
                yield field, _plain(texts.words(written, language), texts.source(written, language))
    for field, keys in (
        ("notice.text", sorted(game.usage.notices)),
        ("campaign.title", [c.title for c in game.campaigns]),
    ):
        yield from ((field, Wording(strings[key].value, strings[key])) for key in keys)
    yield "game.title", _plain(texts.words(game.settings["title"], language), game.settings["title"])
    yield "settings.language", _plain(texts.language_name(language), game.settings)
    for design in game.outlines:
        yield "settings.design", _plain(texts.design_name(design, None, language), design.node)
        for theme in design.themes:
            yield "settings.theme", _plain(texts.design_name(design, theme, language), design.node)


def _plain(words: str, at: Located) -> Wording:
    return Wording(words.replace("{", "{{").replace("}", "}}"), at)
