"""Merges gspc's changes to a JSON file with those that a vendor's tool, or a person working in it, has made."""

import json
import re
from typing import Any

UNKNOWN: Any = object()
"""In place of what gspc wrote last, where there is no record of it."""
_ABSENT: Any = object()
_RECOMPUTED = frozenset(
    {"ver", "imported", "files", "displayName", "vertices", "_fntConfig", "hasAlpha", "rotated"}
    | {"trimX", "trimY", "width", "height", "rawWidth", "rawHeight", "offsetX", "offsetY"}
)
"""Creator works these keys of a meta out again on import, so a difference in one is nobody's setting."""
_DESCRIBING = re.compile(r"border[A-Z].*|.*[uU]uid.*|redirect|atlasTextureName|format|fontSize|importer|type")
"""The keys of a meta without which the game would show its asset wrongly."""


def parse(content: bytes | str) -> Any:
    """`UNKNOWN` for anything but a JSON object."""
    try:
        value = json.loads(content)
    except (ValueError, RecursionError):
        return UNKNOWN
    return value if isinstance(value, dict) else UNKNOWN


def merge(base: Any, ours: Any, theirs: Any, *, is_meta: bool) -> tuple[bytes, list[str]]:
    """The file, and the dotted keys that both sides changed and that now have gspc's value.

    `base` is what gspc wrote last. Without it a difference may be either side's change, and the user's value stays,
    except where a meta has to describe its asset.
    """
    overruled: list[str] = []

    def visit(path: tuple[str, ...], old: Any, new: Any, found: Any) -> Any:
        if new in (old, found):
            return found
        if found == old or (is_meta and new is not _ABSENT and _RECOMPUTED.intersection(path)):
            return new
        if new is _ABSENT:
            return found if old is UNKNOWN and path[-2:-1] != ("subMetas",) else _ABSENT
        if found is _ABSENT:
            return new
        if isinstance(new, dict) and isinstance(found, dict):
            children = (
                (key, visit((*path, key), _child(old, key), _child(new, key), _child(found, key)))
                for key in found | new
            )
            return {key: value for key, value in children if value is not _ABSENT}
        if _is_names(new) and _is_names(found):
            before = old if _is_names(old) else []
            kept = [name for name in found if name in new or name not in before]
            return kept + [name for name in new if name not in before and name not in found]
        if old is UNKNOWN and not (is_meta and _DESCRIBING.fullmatch(path[-1])):
            return found
        overruled.append(".".join(path))
        return new

    merged = json.dumps(visit((), base, ours, theirs), ensure_ascii=False, indent=2) + "\n"
    # A lone surrogate can only be inside a string, where this spells it as JSON does.
    return merged.encode(errors="backslashreplace"), overruled


def holds_settings(base: Any, theirs: Any, *, is_meta: bool) -> bool:
    """Whether someone has put anything into a file that would be lost with it."""
    if UNKNOWN in (base, theirs):
        return True

    def differs(old: Any, found: Any) -> bool:
        if isinstance(found, dict):
            return any(differs(_child(old, key), found[key]) for key in found if not (is_meta and key in _RECOMPUTED))
        return bool(old != found)

    return differs(base, theirs)


def _child(value: Any, key: str) -> Any:
    if value is UNKNOWN:
        return UNKNOWN
    return value.get(key, _ABSENT) if isinstance(value, dict) else _ABSENT


def _is_names(value: Any) -> bool:
    """Such a list, like the engine's modules, is merged as a set."""
    return isinstance(value, list) and all(isinstance(item, str) for item in value)
