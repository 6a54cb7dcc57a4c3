"""One contact sheet of a game: a column for each page, and a row for each screen, language and direction."""

import io
from collections.abc import Sequence
from itertools import product
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from gspc.model.game import Game
from gspc.play.script import Script
from gspc.play.stage import Stage

_GAP = 24
_CAPTION = 44
_PAPER, _INK = "#2B303B", "#F2F4F8"


def tour(stage: Stage, screens: Sequence[tuple[int, int]], languages: Sequence[str], designs: Sequence[str]) -> bytes:
    rows = list(product(screens, languages, designs))
    steps = _steps(stage.game)
    scripts = [Script(steps, screen, launch={"lang": language, "design": design}) for screen, language, design in rows]
    played = stage.play(scripts, pixel_ratio=1)
    across = max(len(row.pictures) * (screen[0] + _GAP) for (screen, *_), row in zip(rows, played, strict=True))
    down = sum(screen[1] + _CAPTION + _GAP for screen, *_ in rows)
    sheet = Image.new("RGB", (across + _GAP, down + _GAP), _PAPER)
    pen, font, top = ImageDraw.Draw(sheet), ImageFont.load_default(15), _GAP
    for ((width, height), language, design), row in zip(rows, played, strict=True):
        for column, (page, picture) in enumerate(row.pictures.items()):
            left = _GAP + column * (width + _GAP)
            # The font has only ASCII.
            caption = f"{page.encode('ascii', 'backslashreplace').decode()}\n{width}x{height}  {language}  {design}"
            pen.multiline_text((left, top), caption, _INK, font)
            sheet.paste(Image.open(io.BytesIO(picture)), (left, top + _CAPTION))
        top += height + _CAPTION + _GAP
    content = io.BytesIO()
    sheet.save(content, "PNG")
    return content.getvalue()


def _steps(game: Game) -> list[dict[str, Any]]:
    """The page of a win comes last, and is reached by winning, so that it has a result to show."""

    def opening(page: str) -> dict[str, Any]:
        return {"dispatch": "page.open", "argument": page}

    won = next((each.open for each in game.feedback if each.event == "level.won" and each.open), None)
    steps: list[dict[str, Any]] = []
    for page in sorted(game.pages, key=lambda page: (page == won, page != game.entry)):
        way = [{"dispatch": "level.restart"}, {"solve": "all"}] if page == won else []
        steps += [opening(game.entry), *way, opening(page), {"shot": page}]
    return steps
