"""Fills one bin by the MaxRects method: it tracks every maximal empty rectangle."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

Size = tuple[int, int]
_Space = tuple[int, int, int, int]
"""Top, left, width and height; in that order, so that sorting puts the highest first."""


class Placement(NamedTuple):
    x: int
    y: int
    rotated: bool


def fill(sizes: Sequence[Size], bin_size: Size, *, rotate: bool) -> list[Placement | None]:
    """Puts each size in turn where its lower edge is highest; None for one that finds no room."""
    spaces: list[_Space] = [(0, 0, *bin_size)]
    thinnest_to_come = list(accumulate(map(min, reversed(sizes)), min))[::-1]
    placements = []
    for (width, height), thinnest in zip(sizes, thinnest_to_come, strict=True):
        placement = _best_place(spaces, width, height, rotate)
        placements.append(placement)
        if placement:
            taken = (height, width) if placement.rotated else (width, height)
            spaces = _carve(spaces, (placement.y, placement.x, *taken), thinnest)
    return placements


def _best_place(spaces: list[_Space], width: int, height: int, rotate: bool) -> Placement | None:
    choices = []
    turns = [(width, height, False), (height, width, True)] if rotate and width != height else [(width, height, False)]
    for across, down, rotated in turns:
        for top, left, space_width, space_height in spaces:
            if across <= space_width and down <= space_height:
                choices.append((top + down, left, top, rotated))
                break
    if not choices:
        return None
    _, left, top, rotated = min(choices)
    return Placement(left, top, rotated)


def _carve(spaces: list[_Space], taken: _Space, thinnest: int) -> list[_Space]:
    """The spaces that remain. Dropping those too thin for any sprite to come is what keeps the list short."""
    top, left, width, height = taken
    right, bottom = left + width, top + height
    apart, touching, pieces = [], [], set()
    for space in spaces:
        y, x, w, h = space
        if x > right or x + w < left or y > bottom or y + h < top:
            apart.append(space)
        elif x == right or x + w == left or y == bottom or y + h == top:
            touching.append(space)
        else:
            pieces |= {(y, x, left - x, h), (y, right, x + w - right, h), (y, x, w, top - y)}
            pieces.add((bottom, x, w, y + h - bottom))
    useful = [piece for piece in pieces if piece[2] >= thinnest and piece[3] >= thinnest]
    # A piece borders on what was taken, so only a space that does too can contain it.
    rivals = touching + useful
    return sorted(apart + touching + [piece for piece in useful if not _inside_another(piece, rivals)])


def _inside_another(space: _Space, others: list[_Space]) -> bool:
    top, left, width, height = space
    return any(
        x <= left and y <= top and x + w >= left + width and y + h >= top + height and (y, x, w, h) != space
        for y, x, w, h in others
    )
