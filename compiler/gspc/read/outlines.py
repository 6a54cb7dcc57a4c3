"""The directions without their colours and durations, for the many steps on which those have no bearing."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from gspc.model.design import Direction
from gspc.model.game import Game
from gspc.read.token_amounts import LONGEST_MOTION
from gspc.tokens import Measure, Token, runtime_value


class _Elsewhere(NamedTuple):
    """Stands for where a token was written. A step that looks, to word a diagnostic, comes to depend on the colours."""

    game: Game
    design: int
    theme: int | None
    name: str
    end: str

    def __getattr__(self, attribute: str) -> Any:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        design = self.game.designs[self.design]
        token = (design if self.theme is None else design.themes[self.theme]).tokens[self.name]
        return getattr(getattr(token, self.end), attribute)


def _outline(token: Token) -> Any:
    if token.type == "color":
        return "#000000" + token.value[7:]
    # A senseless duration stays as it is, to be refused.
    is_usual = (
        token.type == "duration" and isinstance(token.value, Measure) and 0 < runtime_value(token) <= LONGEST_MOTION
    )
    return Measure(1, "ms") if is_usual else token.value


def outlines_of(game: Game) -> tuple[Direction, ...]:
    """Equal tokens are one, placed where the first was written."""
    known: dict[tuple[object, ...], Token] = {}

    def outlined(tokens: Mapping[str, Token], design: int, theme: int | None) -> dict[str, Token]:
        found = {}
        for name, token in tokens.items():
            value = _outline(token)
            key = (name, token.type, token.references, repr(value) if isinstance(value, dict | list) else value)
            if key not in known:
                places: Any = [_Elsewhere(game, design, theme, name, end) for end in ("definition", "literal")]
                known[key] = token._replace(value=value, definition=places[0], literal=places[1])
            found[name] = known[key]
        return found

    return tuple(
        replace(
            design,
            themes=tuple(
                replace(each, tokens=outlined(each.tokens, at, n), layers=()) for n, each in enumerate(design.themes)
            ),
            tokens=outlined(design.tokens, at, None),
            shared={},
        )
        for at, design in enumerate(game.designs)
    )
