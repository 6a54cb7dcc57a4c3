"""Finds pigments that look alike with colour blindness, for games in which colour decides play."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations

from gspc.diagnostics import Diagnostics, Note, text
from gspc.model.contrast import Confusion
from gspc.model.design import Direction, Theme

VISIONS = {"protanopia": "protan", "deuteranopia": "deutan", "tritanopia": "tritan"}
HARD_TO_TELL_BELOW = 10.0
"""In CIEDE2000. About 2 can be told apart side by side; small tiles seen at a glance need several times that."""

_Marks = Mapping[int, frozenset[str]]


def find_confusions(design: Direction, marks: Mapping[str, _Marks], diagnostics: Diagnostics) -> list[Confusion]:
    """`marks` is by theme. Pigments that look alike are only listed, unless their marks are alike too."""
    themes_of: dict[tuple[str, tuple[int, int], tuple[str, str]], list[str]] = {}
    for theme in design.themes:
        for vision, pigments, colors in _alike(theme, marks[theme.id]):
            themes_of.setdefault((vision, pigments, colors), []).append(theme.id)
            if marks[theme.id][pigments[0]] & marks[theme.id][pigments[1]]:
                _warn(theme, pigments, diagnostics)
    return [
        Confusion(design.id, tuple(themes), vision, pigments, colors, *_compared(colors, vision))
        for (vision, pigments, colors), themes in themes_of.items()
    ]


def _alike(theme: Theme, marks: _Marks) -> Iterator[tuple[str, tuple[int, int], tuple[str, str]]]:
    for first, second in combinations(sorted(marks), 2):
        colors = (theme.tokens[f"pigment.{first}.face"].value, theme.tokens[f"pigment.{second}.face"].value)
        for vision in VISIONS:
            if _compared(colors, vision)[1] < HARD_TO_TELL_BELOW:
                yield vision, (first, second), colors


@cache
def _compared(colors: tuple[str, str], vision: str) -> tuple[tuple[str, str], float]:
    from coloraide import Color

    first, second = (_simulated(color, vision) for color in colors)
    return (first, second), round(Color(first).delta_e(second, method="2000"), 2)


@cache
def _simulated(color: str, vision: str) -> str:
    from coloraide import Color

    return str(Color(color[:7]).filter(VISIONS[vision], out_space="srgb").clip().to_string(hex=True, upper=True))


def _warn(theme: Theme, pigments: tuple[int, int], diagnostics: Diagnostics) -> None:
    first, second = (theme.tokens[f"pigment.{index}.face"] for index in pigments)
    message = text("with colour blindness, {first} looks like {second}", first=first.name, second=second.name)
    help = text("draw each colour with a symbol of its own, or move one of the two in lightness")
    other = Note(text("pieces of both carry the same mark"), second.literal_origin.location)
    diagnostics.warning("color-vision", message, first.literal_origin, help, [other])
