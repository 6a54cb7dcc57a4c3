"""The language in which gspc speaks to its user, and the catalogues of `locales/`.

Every command imports this module, so it imports next to nothing.
"""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache

ENGLISH = "en"
CHINESE = "zh"
LANGUAGES = (ENGLISH, CHINESE)

_WINDOWS_CHINESE = 0x04
"""The primary language, which is the low ten bits of a Windows language id."""

_current = ENGLISH


def current() -> str:
    return _current


def use(language: str) -> None:
    """From now on, this process shows every `Text` in `language`."""
    global _current
    _current = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = _current
    use(language)
    try:
        yield
    finally:
        use(before)


def named(tag: str) -> str | None:
    """The language of a tag or locale, such as `zh-CN` or `en_GB.UTF-8`, if gspc speaks it."""
    primary = tag.strip().lower().replace("_", "-").replace(".", "-").partition("-")[0]
    return primary if primary in LANGUAGES else None


def preferred() -> str:
    """What `GSPC_LANG` asks for, or else the locale."""
    if chosen := named(os.environ.get("GSPC_LANG", "")):
        return chosen
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    if not locale:
        return _of_windows()
    if locale.partition(".")[0] in ("C", "POSIX"):
        return ENGLISH  # As in gettext, LANGUAGE does not override a script's request for plain output.
    wishes = (*os.environ.get("LANGUAGE", "").split(":"), locale)
    return next(filter(None, map(named, wishes)), ENGLISH)


def _of_windows() -> str:
    if sys.platform == "win32":
        import ctypes

        if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _WINDOWS_CHINESE:
            return CHINESE
    return ENGLISH


@cache
def catalogue(language: str, stage: str = "*") -> Mapping[str, str]:
    """English wording and its translation, for one stage or for all."""
    if language == ENGLISH:
        return {}
    import json
    from pathlib import Path

    entries: dict[str, str] = {}
    for path in sorted(Path(__file__).parents[1].joinpath("locales").joinpath(language).glob(f"{stage}.json")):
        entries |= {english: wording for english, wording in json.loads(path.read_bytes()).items() if wording}
    return entries


def translate(english: str) -> str:
    """What the catalogue lacks stays in English."""
    return catalogue(_current).get(english, english)
