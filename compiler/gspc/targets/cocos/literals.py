"""Writes data as TypeScript that a person can read: short values on one line, long ones spread out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gspc.targets.templating import js

_LINE_LENGTH = 120
_INDENT = "  "
_PLAIN_KEY = re.compile(r"[A-Za-z_$][A-Za-z0-9_$]*")


@dataclass(frozen=True)
class Code:
    """An expression, written as it stands."""

    source: str


def literal(value: Any, depth: int = 0, taken: int = 0) -> str:
    """`taken` is how much of the line is used before the value, beyond the indent."""
    line = _one_line(value)
    if len(_INDENT) * depth + taken + len(line) < _LINE_LENGTH or not isinstance(value, Mapping | list | tuple):
        return line
    if isinstance(value, Mapping):
        brackets, items = "{}", [(f"{key(name)}: ", item) for name, item in value.items()]
    else:
        brackets, items = "[]", [("", item) for item in value]
    rows = (f"{_INDENT * (depth + 1)}{lead}{literal(item, depth + 1, len(lead))},\n" for lead, item in items)
    return f"{brackets[0]}\n{''.join(rows)}{_INDENT * depth}{brackets[1]}"


def key(name: str) -> str:
    if name == "__proto__":
        # Only in brackets is it an ordinary key.
        return "['__proto__']"
    return name if _PLAIN_KEY.fullmatch(name) else quoted(name)


def member(owner: str, name: str) -> Code:
    return Code(f"{owner}.{name}" if _PLAIN_KEY.fullmatch(name) else f"{owner}[{quoted(name)}]")


def quoted(value: str) -> str:
    """In single quotes like the rest of the project's code, unless that would need escapes of its own."""
    double = str(js(value))
    return double if "'" in value or '"' in value else f"'{double[1:-1]}'"


def _one_line(value: Any) -> str:
    if isinstance(value, Code):
        return value.source
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{key(name)}: {_one_line(item)}" for name, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_one_line, value))}]"
    return str(js(value))
