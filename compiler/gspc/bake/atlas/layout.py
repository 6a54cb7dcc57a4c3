"""Shares rectangles out over pages, and searches for the smallest last page."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gspc.bake.atlas.skyline import Filling, Kind, Order, Size, Skyline

_SEARCH_PLACEMENTS = 50_000
"""The search's budget. It counts work, not time, so that every computer finds the same layout."""
_FEWEST_TRIES, _MOST_TRIES = 48, 240
_FULL_ENOUGH = 0.998
_TURNING_MUST_SAVE = 0.005
"""Of a page's area. Like pictures that lie different ways compress apart, which can cost a tenth of the file."""
_FINALISTS = 3
_LONGEST_ASPECT = 4
_GOLDEN_SECTION = (math.sqrt(5) - 1) / 2

_ORDERS: tuple[Order, ...] = (
    lambda width, height: (width * height, width),
    lambda width, height: (width, height),
    lambda width, height: (height, width),
    lambda width, height: (width * height, height),
    lambda width, height: (width + height, height),
    lambda width, height: (min(width, height), max(width, height), width),
)


class Placement(NamedTuple):
    x: int
    y: int
    rotated: bool


@dataclass(frozen=True)
class PageLayout:
    width: int
    height: int
    placements: dict[int, Placement]
    """By index into the sizes."""


def lay_out(
    sizes: Sequence[Size],
    *,
    padding: int,
    max_size: int,
    rotate: bool,
    power_of_two: bool = False,
    upright: Collection[int] = (),
    advance: Callable[[int], None] = lambda count: None,
) -> list[PageLayout]:
    """No side may exceed `max_size`. Sprites keep `padding` apart, and may touch the page's edge.

    The indices in `upright` are never turned. `advance` hears how many rectangles each page took.
    """
    waiting: dict[Kind, list[int]] = {}
    for index, (width, height) in reversed(list(enumerate(sizes))):
        waiting.setdefault(Kind(width + padding, height + padding, index not in upright), []).append(index)
    kinds = sorted(waiting)
    packer = _Packer(kinds, padding, max_size, rotate, power_of_two)
    pages = []
    while any(stock := [len(waiting[kind]) for kind in kinds]):
        filling = packer.next_page(stock)
        placements = {waiting[kinds[kind]].pop(): Placement(x, y, turned) for kind, x, y, turned in filling.spots}
        pages.append(PageLayout(*packer.page_size(filling), placements))
        advance(len(placements))
    return pages


class _Packer:
    """Works on rectangles, and a page, that are grown by the padding on the right and below."""

    def __init__(self, kinds: Sequence[Kind], padding: int, max_size: int, rotate: bool, power_of_two: bool) -> None:
        self._kinds = kinds
        self._padding = padding
        self._side = max_size + padding
        self._power_of_two = power_of_two
        # Sprites of a few heights make neat rows, which turning can spoil; so upright is always tried too.
        turnings = (False, True) if rotate else (False,)
        self._plans = [Skyline(kinds, order, self._side, rotate=turn) for order in _ORDERS for turn in turnings]

    def page_size(self, filling: Filling) -> Size:
        width, height = filling.width - self._padding, filling.height - self._padding
        return (_next_power(width), _next_power(height)) if self._power_of_two else (width, height)

    def next_page(self, stock: Sequence[int]) -> Filling:
        area = sum(kind.width * kind.height * count for kind, count in zip(self._kinds, stock, strict=True))
        fillings = []
        for plan in self._plans:
            fillings.append(plan.fill(stock, (self._side, self._side)))
            if area > self._side**2 and fillings[-1].area >= _FULL_ENOUGH * self._side**2:
                break
        complete = [filling for filling in fillings if filling.area == area]
        if not complete:
            return max(fillings, key=lambda filling: filling.area / _handicap(filling))
        if self._power_of_two:
            return self._smallest_powers(stock, min(complete, key=self._cost))
        return self._smallest(stock, min(complete, key=self._handicapped_cost))

    def _smallest(self, stock: Sequence[int], best: Filling) -> Filling:
        """Every plan tries a few widths, and then those that did best try many."""
        tries = min(max(_SEARCH_PLACEMENTS // len(best.spots), _FEWEST_TRIES), _MOST_TRIES)
        narrowest = min(max(best.area // self._side + 1, math.isqrt(best.area // _LONGEST_ASPECT)), self._side)
        broadest = max(min(math.isqrt(best.area * _LONGEST_ASPECT), self._side), narrowest)
        placed: Counter[int] = Counter()
        tried = set()
        for attempt in range(tries):
            if attempt < tries // 2:
                plan = attempt % len(self._plans)
            else:
                plan = placed.most_common(_FINALISTS)[attempt % _FINALISTS][0]
            # Steps of the golden section cover a range evenly, however early they stop.
            width = narrowest + round((broadest - narrowest) * (attempt * _GOLDEN_SECTION % 1))
            most_area = self._handicapped_cost(best)[0] - 1
            height = min(most_area // max(width - self._padding, 1) + self._padding, self._side)
            if (plan, width, height) in tried:
                continue
            tried.add((plan, width, height))
            # The bin costs less than the best page so far, so whatever fits it upright is better still.
            filling = self._plans[plan].fill(stock, (width, height))
            placed[plan] = max(placed[plan], int(filling.area * 10**6 / _handicap(filling)) // max(width * height, 1))
            if filling.area == best.area:
                best = min(best, filling, key=self._handicapped_cost)
        return best

    def _smallest_powers(self, stock: Sequence[int], best: Filling) -> Filling:
        sides = [1 << power for power in range((self._side - self._padding).bit_length())]
        shapes = sorted((width * height, max(width, height), height, width) for width in sides for height in sides)
        for area, longest, height, width in shapes:
            if (area, longest) >= self._cost(best):
                break
            bin_size = (width + self._padding, height + self._padding)
            for plan in self._plans if math.prod(bin_size) >= best.area else ():
                if (filling := plan.fill(stock, bin_size)).area == best.area:
                    return filling
        return best

    def _cost(self, filling: Filling) -> tuple[int, int]:
        width, height = self.page_size(filling)
        return width * height, max(width, height)

    def _handicapped_cost(self, filling: Filling) -> tuple[int, int]:
        area, longest = self._cost(filling)
        return int(area * _handicap(filling)), longest


def _handicap(filling: Filling) -> float:
    return 1 + _TURNING_MUST_SAVE if any(spot.rotated for spot in filling.spots) else 1


def _next_power(length: int) -> int:
    return 1 << (length - 1).bit_length()
