"""The place at which a value, or a part of one, is being read."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, NoReturn

from gspc.diagnostics import Note, Text, fail, text
from gspc.documents import Keys, Node
from gspc.tokens.css import css_text
from gspc.tokens.departures import Departures
from gspc.tokens.model import Definition, Measure, Token
from gspc.tokens.pointers import ALIAS

_UNIT = re.compile(r"[a-z]+|%")

MAX_TEXT_LENGTH = 100_000
MAX_PARTS = 1_000
"""In a list or a composition: aliases could otherwise double one at every step."""


class Site(NamedTuple):
    name: str
    definition: Definition
    tokens: Mapping[str, Token]
    """Holds at least every token that this one refers to."""
    departures: Departures
    keys: Keys = ()
    """Below the token's value."""
    quiet: bool = False
    """The notation is native to the tool that wrote it, so nothing here departs from DTCG."""

    def at(self, key: str | int) -> "Site":
        return Site(self.name, self.definition, self.tokens, self.departures, (*self.keys, key), self.quiet)

    @property
    def node(self) -> Node:
        return self.definition.origin.descend(self.keys)

    @property
    def is_strict(self) -> bool:
        return not self.quiet and self.definition.follows_dtcg

    def departs(self, message: Text, help: Text, *, loses: bool = False) -> None:
        if self.is_strict:
            self.departures.add(message, self.node, help, loses=loses)

    def fail(self, message: Text, help: Text, *notes: Note, code: str = "token-value") -> NoReturn:
        fail(code, message, self.node, help, notes)

    def reject(self, value: Any, kind: Text | str, help: Text) -> NoReturn:
        if value is None and self.definition.is_yaml:
            help = text('give it a value; in YAML, "#" starts a comment unless it is in quotes')
        shown = "{…}" if isinstance(value, dict) else "[…]" if isinstance(value, list) else _shown(value)
        self.fail(text('in "{name}", {value} is not a valid {kind}', name=self.name, value=shown, kind=kind), help)

    def check_size(self, count: int) -> None:
        if count > MAX_PARTS:
            self.fail(text("this value has over {limit} parts", limit=MAX_PARTS), text("split it"), code="limit")

    def target(self, value: Any) -> Token | None:
        """The token that `value` is an alias of, if it is nothing but an alias."""
        if isinstance(value, str) and value[:1] == "{" and value[-1] == "}":
            return self.tokens.get(value[1:-1])
        return None

    def interpolate(self, value: str) -> str:
        """Text with the aliases in it written out."""
        if "{" not in value:
            return value
        length = len(value)

        def written(alias: re.Match[str]) -> str:
            nonlocal length
            name = alias[1]
            token = self.tokens.get(name) or self.tokens.get(name.removesuffix(".value"))
            if token is None:
                return f"{{{name}}}"
            found = token.value if isinstance(token.value, str) else css_text(token.type, token.value)
            # "{size}rem" supplies the unit that "size" was written without.
            unit = _UNIT.match(value, alias.end())
            if unit and isinstance(token.value, Measure) and (token.is_unitless or unit[0] == token.value.unit):
                found = str(token.value.value)
            length += len(found)
            if length > MAX_TEXT_LENGTH:
                message = text("this value grows past {limit} characters", limit=MAX_TEXT_LENGTH)
                self.fail(message, text("use fewer aliases within text"), code="limit")
            return found

        return ALIAS.sub(written, value)


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return f'"{value}"' if len(value) <= 60 else f'"{value[:59]}…"'
    return "null" if value is None else str(value).lower()
