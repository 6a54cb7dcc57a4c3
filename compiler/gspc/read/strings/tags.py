"""Language tags, as people write them in the names of files and columns."""

import re
import unicodedata
from collections.abc import Sequence

_TAG = re.compile(
    r"(ar|bg|bn|ca|cs|da|de|el|en|es|fa|fi|fil|fr|he|hi|hr|hu|id|it|ja|ko|ms|nb|nl|pl|pt|ro|ru|sk|sr|sv|ta|th|tl|"
    r"tr|uk|ur|vi|yue|zh)(-([a-z]{2}|[a-z]{4}|[0-9]{3}))*"
)
"""Those that games are translated into. Any two or three letters would also take `ui` and `hud` for languages."""
_NAMES = {
    "zh-hans": "cn, chs, chinese, simplified, simplified chinese, 中文, 简体, 简体中文, 简中",
    "zh-hant": "cht, traditional, traditional chinese, 繁体, 繁體, 繁体中文, 繁體中文, 繁中",
    "en": "english, 英文, 英语",
    "ja": "jp, japanese, 日文, 日语, 日本語",
    "ko": "korean, 韩文, 韩语, 한국어",
    "de": "german, deutsch, 德语",
    "es": "spanish, español, 西班牙语",
    "fr": "french, français, 法语",
    "id": "indonesian, 印尼语",
    "pt": "portuguese, português, 葡萄牙语",
    "ru": "russian, 俄语",
    "th": "thai, 泰语",
    "vi": "vietnamese, 越南语",
}
_TAGS_BY_NAME = {name: tag for tag, names in _NAMES.items() for name in names.split(", ")}


def language_called(name: str, languages: Sequence[str]) -> str | None:
    """`zh_cn` is `zh-CN`."""
    return next((language for language in languages if language.lower() == _plain(name)), None)


def language_heading(heading: str, languages: Sequence[str]) -> str | None:
    """A heading is a tag (`en`) or a name (`英文`). Of several parts, as in `中文 (繁体)`, the last decides."""
    last = _last_part(heading)
    if exact := language_called(last.replace(" ", "-"), languages):
        return exact
    meant = _TAGS_BY_NAME.get(last, last)
    alike = [language for language in languages if _writing(language) == _writing(meant)]
    # A column "en-GB" is not taken for "en-US", nor one "en" for either of two.
    return alike[0] if len(alike) == 1 and meant in (_writing(meant), "zh") else None


def language_like(name: str, languages: Sequence[str]) -> str | None:
    """The first of `languages` that is written as `name` is: `en-US` for `English`, `zh` for `zh-CN`."""
    meant = _writing(_TAGS_BY_NAME.get(_plain(name), _plain(name)))
    return next((language for language in languages if _writing(language) == meant), None)


def is_language(name: str) -> bool:
    last = _last_part(name)
    return last in _TAGS_BY_NAME or _TAG.fullmatch(last) is not None


def is_chinese(language: str) -> bool:
    return language.partition("-")[0] == "zh"


def _writing(tag: str) -> str:
    """A language without its region. Chinese is two."""
    plain = tag.lower()
    if is_chinese(plain):
        return "zh-hant" if re.match(r"zh-(hant|tw|hk|mo)\b", plain) else "zh-hans"
    return plain.partition("-")[0]


def _last_part(heading: str) -> str:
    return re.split(r"[(\[/\n]", _plain(heading))[-1].strip(" )]")


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip().lower().replace("_", "-")
