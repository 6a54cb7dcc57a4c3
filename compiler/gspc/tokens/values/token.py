"""Settles a token's type, and reads its value as that type."""

import re
from typing import Any

from gspc.diagnostics import did_you_mean, fail, text
from gspc.tokens.model import Measure, Token
from gspc.tokens.values.colors import HEX
from gspc.tokens.values.modifiers import modified
from gspc.tokens.values.readers import read
from gspc.tokens.values.scalars import TIME_UNITS, is_number
from gspc.tokens.values.site import Site

DTCG_TYPES = (
    *("color", "dimension", "duration", "number", "fontFamily", "fontWeight", "cubicBezier"),
    *("strokeStyle", "border", "transition", "shadow", "gradient", "typography"),
)
_TOOL_TYPES = {
    name: kind
    for kind, names in {
        "dimension": "spacing space sizing size borderradius radius borderwidth fontsize fontsizes paragraphspacing "
        "paragraphindent",
        "letterSpacing": "letterspacing",
        "lineHeight": "lineheight lineheights",
        "number": "opacity float integer",
        "duration": "time",
        "fontFamily": "fontfamilies",
        "fontWeight": "fontweights",
        "shadow": "boxshadow customshadow",
        "typography": "customfontstyle",
        "string": "string text content asset textcase textdecoration fontstyle",
        "boolean": "boolean",
        "composition": "composition",
        "any": "other",
    }.items()
    for name in names.split()
} | {name.lower(): name for name in DTCG_TYPES}
"""The types of Tokens Studio, Figma and Style Dictionary, in lower case and without hyphens."""
_DYNAMIC_COLOR = re.compile(r"gradient\(|var\(|color-mix\(|light-dark\(|^currentcolor$|^inherit$|^none$", re.IGNORECASE)


def read_token(site: Site, value: Any, references: tuple[str, ...]) -> Token:
    definition, target = site.definition, site.target(value)
    kind = _kind(site, target)
    if kind != (definition.type or definition.group_type) and target is None:
        site = site._replace(quiet=True)
    if kind == "color" and _is_dynamic_color(site, value, target):
        kind = "string"
    found = read(site, kind, value)
    if target and found is target.value:
        kind = target.type
    elif kind not in DTCG_TYPES:
        kind = _type_of(found, kind)
    if kind == "color" and ("$extensions" in definition.body or "alpha" in definition.body):
        found = modified(site, found)
    literal = target.literal if target and found == target.value else definition
    return Token(site.name, kind, found, references, definition, literal)


def _kind(site: Site, target: Token | None) -> str:
    definition = site.definition
    written = definition.type or definition.group_type
    if target and not definition.type:
        if written in DTCG_TYPES and written != target.type:
            message = text("this alias is a {found} in a group of {kind} tokens", found=target.type, kind=written)
            site.stray(message, text('check the alias, or give it a "$type" of its own'))
        return target.type
    if written in DTCG_TYPES:
        return written
    if written is None:
        if site.is_strict:
            message = text('"{name}" has no type', name=site.name)
            fail("token-type", message, definition, text('add "$type" to the token, or to a group around it'))
        return "any"
    kind = _TOOL_TYPES.get(re.sub(r"[-_]", "", written.lower()))
    if site.is_strict:
        _report_foreign_type(site, written, kind)
    return kind or "any"


def _report_foreign_type(site: Site, written: str, kind: str | None) -> None:
    at, keep = site.definition.node.descend(("$type",)), text("use one of DTCG's types where one fits")
    message = text('DTCG has no type "{type}"', type=written)
    if kind is None and not written.startswith("custom"):
        fail(
            "token-type",
            message,
            at,
            did_you_mean(
                written,
                DTCG_TYPES,
                text('use one of DTCG\'s types; or start the name with "custom" to pass the value through'),
            ),
        )
    site.strays.add(message, at, keep)


def _is_dynamic_color(site: Site, value: Any, target: Token | None) -> bool:
    """Tokens Studio keeps gradients in colour tokens, and CSS has colours that only a browser can work out."""
    written = target.value if target and target.type == "string" else value
    if not isinstance(written, str) or not _DYNAMIC_COLOR.search(written):
        return False
    site.stray(text("this is not one fixed colour, and is kept as text"), text('give it the type "string"'))
    return True


def _type_of(value: Any, kind: str) -> str:
    if isinstance(value, Measure):
        return "duration" if value.unit in TIME_UNITS else "dimension"
    if isinstance(value, str):
        return "color" if kind == "any" and HEX.fullmatch(value) else "string"
    return "number" if is_number(value) else "boolean" if isinstance(value, bool) else "composition"
