"""A game's text as the runtime reads it."""

from typing import Any

from gspc.documents import Node
from gspc.model.game import Game
from gspc.model.gameplay import LEVEL_WORDS
from gspc.model.texts import Texts


def language_data(game: Game) -> list[dict[str, Any]]:
    """The `Language`s of templates/runtime/data.ts. Each holds only what differs from the default."""
    return [
        {
            "id": language,
            "name": game.texts.language_name(language),
            "strings": {
                key: strings[key].value
                for key in sorted(game.usage.strings)
                if strings[key].value != game.strings[key].value
            },
            "names": _names(game, language),
        }
        for language, strings in game.texts.strings.items()
    ]


def level_words(texts: Texts, level: Node) -> dict[str, str | dict[str, str]]:
    """The name and the lesson: each one text, or one for every language."""
    found: dict[str, str | dict[str, str]] = {}
    for field in LEVEL_WORDS:
        if (written := level.get(field)) and written.value:
            shown = {language: texts.words(written, language) for language in texts.languages}
            alike = len(set(shown.values())) == 1
            found[field] = shown[texts.languages[0]] if alike else shown
    return found


def _names(game: Game, language: str) -> dict[str, str]:
    names = {
        (theme or design).name: game.texts.design_name(design, theme, language)
        for design in game.outlines
        for theme in (None, *design.themes)
        if ("settings.theme" if theme else "settings.design") in game.usage.fields
    }
    names[game.title] = game.texts.words(game.settings["title"], language)
    return {name: translated for name, translated in names.items() if name != translated}
