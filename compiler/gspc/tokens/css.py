"""Tokens as CSS custom properties. No name or value can end its declaration, its rule or a <style> element."""

import re
from collections.abc import Mapping
from typing import Any

from gspc.tokens.model import Token, tidy

_PLAIN_NAME = re.compile(r"[A-Za-z0-9_.-]*")
_PIECE = re.compile(
    r"""(?P<string>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')"""
    r"""|(?i:url)\((?!\s*["'])[^\s"'()\\<]*\)|(?P<bad>(?i:url)\((?!\s*["'])|/\*|[;{}!\\"'<])"""
    r"|(?P<open>[(\[])|(?P<close>[)\]])"
)
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")
_NEEDED = {"shadow": {"offsetX", "offsetY", "blur", "spread", "color"}, "gradient": {"color", "position"}}
_BARE_FAMILY = re.compile(r"-?[A-Za-z][A-Za-z0-9-]*|var\(--[\w-]+\)")


def css_declarations(tokens: Mapping[str, Token]) -> list[tuple[str, str]]:
    """(custom property, value) pairs: `color.textPrimary` is `--color-textPrimary`."""
    return [declaration for token in tokens.values() for declaration in declarations_of(token)]


def declarations_of(token: Token) -> list[tuple[str, str]]:
    name, value = property_name(token.name), token.value
    if token.type == "color":
        return [(name, value)]
    if token.type not in ("typography", "composition") or not isinstance(value, dict):
        return [(name, _contained(css_text(token.type, value)))]
    # The font shorthand cannot hold letter spacing, so each field gets a property too.
    whole = [(name, _contained(_font(value)))] if {"fontSize", "fontFamily"} <= value.keys() else []
    return whole + [
        (property_name(f"{token.name}.{key}"), _contained(css_text(_field_type(key, item), item)))
        for key, item in value.items()
    ]


def property_name(name: str) -> str:
    if not _PLAIN_NAME.fullmatch(name):
        name = re.sub(r"[\s/]+", "-", name.removesuffix(".$root"))
        name = re.sub(r"[^A-Za-z0-9_.\u00a0-\U0010ffff-]", lambda found: _escape(found[0]), name)
    return "--" + name.removeprefix("--").replace(".", "-")


def css_text(kind: str, value: Any) -> str:
    if kind == "fontFamily":
        names = value if isinstance(value, list) else [value]
        return ", ".join(name if _BARE_FAMILY.fullmatch(name) else _quoted(name) for name in map(str, names))
    if isinstance(value, list):
        parts = ", ".join(css_text(kind, item) for item in value)
        return f"cubic-bezier({parts})" if kind == "cubicBezier" else parts
    if isinstance(value, dict):
        return _composite(kind, value)
    return str(value).lower() if isinstance(value, bool) else str(value)


def _composite(kind: str, value: dict[str, Any]) -> str:
    if not value.keys() >= _NEEDED.get(kind, set()):
        kind = "composition"
    if kind == "shadow":
        lengths = " ".join(str(value[key]) for key in ("offsetX", "offsetY", "blur", "spread", "color"))
        return f"inset {lengths}" if value.get("inset") else lengths
    if kind == "border":
        return " ".join(css_text("strokeStyle", value[key]) for key in ("width", "style", "color") if key in value)
    if kind == "transition":
        return f"{value['duration']} {css_text('cubicBezier', value['timingFunction'])} {value['delay']}"
    if kind == "gradient" and isinstance(value["position"], int | float):
        return f"{value['color']} {tidy(value['position'] * 100)}%"
    if kind == "strokeStyle":
        return "dashed"  # The nearest that CSS has to a pattern of dashes.
    if kind == "typography":
        return _font(value)
    return " ".join(css_text(_field_type(key, item), item) for key, item in value.items())


def _field_type(key: str, value: Any) -> str:
    first = value[0] if isinstance(value, list) and value else value
    if isinstance(first, dict) and first.keys() >= _NEEDED["shadow"]:
        return "shadow"
    if isinstance(first, dict) and first.keys() == {"color", "position"}:
        return "gradient"
    return key if key in ("fontFamily", "typography") else "composition"


def _font(value: dict[str, Any]) -> str:
    size = "/".join(str(value[key]) for key in ("fontSize", "lineHeight") if key in value)
    family = css_text("fontFamily", value["fontFamily"]) if "fontFamily" in value else ""
    weight = None if isinstance(value.get("fontWeight"), str) else value.get("fontWeight")
    return " ".join(str(part) for part in (value.get("fontStyle"), weight, size, family) if part)


def _contained(written: str) -> str:
    """The text itself if it is one well-formed CSS value; otherwise a CSS string that holds it."""
    line = " ".join(part.strip() for part in written.replace("\t", " ").split("\n")).strip()
    brackets = []
    for piece in _PIECE.finditer(line):
        if piece["open"]:
            brackets.append(")" if piece[0] == "(" else "]")
        elif piece["bad"] or (piece["close"] and (not brackets or brackets.pop() != piece[0])):
            return _quoted(written)
    if brackets or not line or _CONTROL.search(line) or "\\<" in line:
        return _quoted(written)
    return line.replace("<", _escape("<"))


def _quoted(value: str) -> str:
    return '"' + re.sub(r'["\\<\x00-\x1f\x7f]', lambda found: _escape(found[0]), value) + '"'


def _escape(char: str) -> str:
    return f"\\{ord(char):06x} " if char in '"\\<' or not char.isprintable() else f"\\{char}"
