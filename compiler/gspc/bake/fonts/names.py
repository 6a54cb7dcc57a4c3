"""Names for a cut font: plain enough for every host, and free of the names that its sources' licences reserve."""

import hashlib
import re
from collections.abc import Iterable

_WEIGHT_NAMES = ("Thin", "ExtraLight", "Light", "Regular", "Medium", "SemiBold", "Bold", "ExtraBold", "Black")
_LONGEST = 63
"""Of a PostScript name."""


def plain_name(name: str) -> str:
    """ASCII with no spaces, which every host takes unquoted."""
    return _ascii(name)[:_LONGEST] or _neutral(name)


def weighted_name(family: str, weight: int) -> str:
    """WeChat picks no weight within a family, so each has a family of its own."""
    suffix = f"-{_WEIGHT_NAMES[weight // 100 - 1] if weight in range(100, 1000, 100) else weight}"
    return family if family.endswith(suffix) else family[: _LONGEST - len(suffix)] + suffix


def without_weight(family: str) -> str:
    """A variable font is often named for its lightest instance, as in "Nunito ExtraLight"."""
    stem, _, last = family.rpartition(" ")
    return stem if stem and last in _WEIGHT_NAMES else family


def reserved_in(family: str, reserved: Iterable[str]) -> str | None:
    return next((name for name in reserved if _letters(name) in _letters(family)), None)


def free_name(family: str, reserved: Iterable[str]) -> str:
    """The family's plain name, unless that holds a reserved one."""
    return _neutral(family) if reserved_in(family, reserved) else plain_name(family)


def _neutral(family: str) -> str:
    """The hash keeps two fonts that one game loads from having the same name."""
    return f"Subset{hashlib.sha256(family.encode(errors='replace')).hexdigest()[:6].upper()}"


def _ascii(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9-]", "", name).lstrip("0123456789-")


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
