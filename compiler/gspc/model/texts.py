"""Everything that players read, in each of a game's languages."""

from collections.abc import Mapping
from dataclasses import dataclass

from gspc.documents import Node
from gspc.model.design import Direction, Theme

LANGUAGE_NAME_KEY = "language.name"
DIRECTION_KEYS = "direction."

_OWN_NAMES = {
    "zh": "简体中文",
    "zh-tw": "繁體中文",
    "zh-hk": "繁體中文",
    "zh-hant": "繁體中文",
    "en": "English",
    "ja": "日本語",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "id": "Bahasa Indonesia",
    "it": "Italiano",
    "pt": "Português",
    "ru": "Русский",
    "tr": "Türkçe",
    "vi": "Tiếng Việt",
}
"""Those that the default fonts can spell."""


@dataclass(frozen=True)
class Texts:
    languages: tuple[str, ...]
    """The first is the default."""
    strings: Mapping[str, Mapping[str, Node]]
    """By language and key. Each language has every key of the default one, if only by falling back."""
    written: Mapping[str, Mapping[str, Node]]
    """The part of `strings` that the project's own files hold."""
    borrowed: Mapping[str, frozenset[str]]
    """By language: the keys whose text stands in from another language."""
    unlisted: tuple[str, ...]
    """Languages whose files or columns are left out, since game.yaml does not list them. Named as they are there."""

    @property
    def default(self) -> Mapping[str, Node]:
        return self.strings[self.languages[0]]

    def is_key(self, words: str) -> bool:
        """A title, a level's name or a lesson is plain text or a key. The dot keeps a plain word from being one."""
        return "." in words and words in self.written[self.languages[0]]

    def words(self, written: Node, language: str) -> str:
        """The text of a title, a level's name or a lesson."""
        if not self.is_key(written.value):
            return str(written.value)
        return str(self.strings[language][written.value].value).replace("{{", "{").replace("}}", "}")

    def language_name(self, language: str) -> str:
        """What its own speakers call it."""
        if chosen := self.written[language].get(LANGUAGE_NAME_KEY):
            return str(chosen.value)
        parts = language.lower().split("-")
        name = _OWN_NAMES.get("-".join(parts[:2])) or _OWN_NAMES.get(parts[0], language)
        siblings = [other for other in self.languages if other.partition("-")[0] == parts[0] != "zh"]
        return f"{name} ({language})" if len(siblings) > 1 else name

    def design_name(self, design: Direction, theme: Theme | None, language: str) -> str:
        """The name of a direction, or of one of its themes."""
        key = f"{DIRECTION_KEYS}{design.id}.{theme.id if theme else 'name'}"
        translated = None if key in self.borrowed[language] else self.strings[language].get(key)
        return str(translated.value) if translated else (theme or design).name
