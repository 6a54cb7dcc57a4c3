"""Refuses amounts that are valid tokens, but make no sense in a game."""

from gspc.diagnostics import Diagnostics, Note, text
from gspc.tokens import Measure, Token, runtime_value

MAX_AMOUNT = 10**9
"""Sums of far larger ones overflow in layout."""

_RANGES = {
    "font": (0.5, 1000),
    "opacity": (0, 1),
    **dict.fromkeys(("size", "space", "radius", "border", "elevation"), (0, MAX_AMOUNT)),
}
"""By the first part of a token's name."""
LONGEST_MOTION = 60_000


def check_amount(token: Token, diagnostics: Diagnostics) -> None:
    if not isinstance(token.value, Measure | int | float):
        return
    with diagnostics.recover():
        amount, (least, most) = runtime_value(token), _range(token)
        if abs(amount) > MAX_AMOUNT:
            diagnostics.error("limit", text("this number is too large"), token.origin, text("use a smaller one"))
        elif not least <= amount <= most:
            unit = "ms" if token.type == "duration" else "px" if token.type == "dimension" else ""
            message = text('"{name}" is {value}, which makes no sense in a game', name=token.name, value=token.value)
            help = text("use at least {bound}", bound=f"{least}{unit}")
            help = help if amount < least else text("use at most {bound}", bound=f"{most}{unit}")
            source = Note(text("its value is written here"), token.literal_origin.location)
            diagnostics.error("token-value", message, token.origin, help, [source] if token.references else [])


def _range(token: Token) -> tuple[float, float]:
    group = token.name.partition(".")[0]
    # Under "motion", a plain number is milliseconds or a scale. A distance may point either way.
    if group == "motion" and token.type != "dimension":
        return 0, LONGEST_MOTION
    return (0, MAX_AMOUNT) if token.type == "duration" else _RANGES.get(group, (-MAX_AMOUNT, MAX_AMOUNT))
