"""The pages' own text, in the language of the game."""

from functools import cache

from gspc import library
from gspc.diagnostics import Diagnostics
from gspc.documents import read_document

WORDS_FILE = library.TEMPLATES / "design" / "words.yaml"


class Words:
    """Called as `say("key", count=3)` in templates. What it returns is plain text, which Jinja escapes."""

    def __init__(self, game_language: str) -> None:
        chinese = game_language.lower().replace("_", "-").partition("-")[0] == "zh"
        self.language = "zh-CN" if chinese else "en"
        self._texts = {key: texts[chinese] for key, texts in _table().items()}

    def __call__(self, key: str, /, **values: object) -> str:
        return self._texts[key].format(**values) if values else self._texts[key]

    def under(self, prefix: str) -> dict[str, str]:
        return {key.removeprefix(prefix): words for key, words in self._texts.items() if key.startswith(prefix)}


@cache
def _table() -> dict[str, list[str]]:
    table: dict[str, list[str]] = read_document(WORDS_FILE, Diagnostics()).value
    return table
