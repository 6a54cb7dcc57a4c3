"""Derives the pairs of the board by drawing it with the shipped code, and looking beneath each stroke."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from gspc.bake.designs import design_data
from gspc.check.contrast.uses import BOARD_BACKGROUND, GRAPHIC_MINIMUM, Ink, Use, flattened, ink_of, text_minimum
from gspc.diagnostics import Located, Text, text
from gspc.model.design import Direction, Theme
from gspc.model.game import Game
from gspc.node.runner import ask
from gspc.node.scripts import HARNESS

Boards = Mapping[tuple[str, str], list[Use]]
"""By direction and theme."""


def survey_boards(game: Game, params: Any) -> Boards:
    def describe(index: int) -> tuple[Text, Located]:
        return text('drawing the specimen in "{design}"', design=game.designs[index].id), game.designs[index].node

    jobs = [{"designs": [design_data(design, game.usage.tokens)], "params": params} for design in game.designs]
    answers = ask(HARNESS / "contrast" / "survey.ts", game.gameplay, jobs, describe=describe)
    return {
        (design.id, theme.id): _uses(answer["meetings"], design, theme, game.usage.tokens)
        for design, by_theme in zip(game.designs, answers, strict=True)
        for theme, answer in zip(design.themes, by_theme, strict=True)
    }


def _uses(meetings: Iterable[Mapping[str, Any]], design: Direction, theme: Theme, used: Collection[str]) -> list[Use]:
    names_of: dict[str, list[str]] = {}
    for name in (*sorted(design.art_tokens), *sorted(used)):
        if theme.tokens[name].type == "color":
            names_of.setdefault(theme.tokens[name].value, []).append(name)
    return [_use(meeting, design, theme, names_of) for meeting in meetings]


def _use(meeting: Mapping[str, Any], design: Direction, theme: Theme, names_of: Mapping[str, list[str]]) -> Use:
    role, pigment = meeting["role"], meeting.get("pigment")
    of_piece = [] if pigment is None else [f"pigment.{pigment}.face", f"pigment.{pigment}.arrow"]

    def named(color: str, likely: list[str]) -> Ink:
        """A painter is handed colours, not names, so the token is found again by its value."""
        for name in (*likely, *names_of.get(color, ())):
            if theme.tokens[name].value == color:
                return ink_of(name, theme)
        return Ink(color, color, theme.tokens[of_piece[0]].literal_origin if of_piece else design.node)

    of_role = (name for name in names_of.get(meeting["color"], ()) if role in name.lower())
    foreground = named(meeting["color"], [*of_piece, *of_role])
    background = flattened([named(color, [*of_piece[:1], BOARD_BACKGROUND]) for color in meeting["beneath"]], theme)
    minimum = text_minimum(meeting["fontSize"], bold=True) if "fontSize" in meeting else GRAPHIC_MINIMUM
    return Use(role, foreground, background, minimum)
