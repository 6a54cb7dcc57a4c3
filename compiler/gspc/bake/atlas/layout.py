"""Shares rectangles out over pages, and searches for the smallest last page."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from gspc.bake.atlas.maxrects import Placement, Size, fill

_PLACEMENTS_PER_ORDER = 3000
"""The search's budget. It counts work, not time, so that every computer finds the same layout."""
_FEWEST_WIDTHS, _MOST_WIDTHS = 2, 24

_Order = Callable[[Size], tuple[int, int]]
_UPRIGHT_ORDERS: tuple[_Order, ...] = (
    lambda size: (size[1], size[0]),
    lambda size: (size[0] * size[1], size[1]),
    lambda size: (size[0], size[1]),
)
_TURNING_ORDERS: tuple[_Order, ...] = (
    lambda size: (min(size), max(size)),
    lambda size: (size[0] * size[1], max(size)),
    lambda size: (max(size), min(size)),
)


@dataclass(frozen=True)
class PageLayout:
    width: int
    height: int
    placements: dict[int, Placement]
    """By index into the sizes."""


def lay_out(sizes: Sequence[Size], *, padding: int, max_size: int, rotate: bool) -> list[PageLayout]:
    """No side may exceed `max_size`. Sprites keep `padding` apart, and may touch the page's edge."""
    packer = _Packer(sizes, padding, max_size, rotate)
    waiting = list(range(len(sizes)))
    pages = []
    while waiting:
        pages.append(packer.next_page(waiting))
        waiting = [index for index in waiting if index not in pages[-1].placements]
    return pages


class _Packer:
    """Grows every rectangle, and the page, by the padding on the right and below."""

    def __init__(self, sizes: Sequence[Size], padding: int, max_size: int, rotate: bool) -> None:
        self._sizes = [(width + padding, height + padding) for width, height in sizes]
        self._padding = padding
        self._side = max_size + padding
        self._rotate = rotate

    def next_page(self, waiting: list[int]) -> PageLayout:
        # Sprites of a few heights make neat rows, which turning can spoil; so upright is always tried too.
        plans = [(self._queue(waiting, order), False) for order in _UPRIGHT_ORDERS]
        plans += [(self._queue(waiting, order), True) for order in _TURNING_ORDERS if self._rotate]
        pages = [self._fill(queue, self._side, rotate) for queue, rotate in plans]
        if all(len(page.placements) < len(waiting) for page in pages):
            return max(pages, key=lambda page: self._area(page.placements))
        pages += [self._fill(queue, width, rotate) for width in self._widths(waiting) for queue, rotate in plans]
        complete = [page for page in pages if len(page.placements) == len(waiting)]
        return min(complete, key=_cost)

    def _queue(self, waiting: list[int], order: _Order) -> list[int]:
        return sorted(waiting, key=lambda index: order(self._sizes[index]), reverse=True)

    def _widths(self, waiting: list[int]) -> list[int]:
        area = self._area(waiting)
        widest = max(self._sizes[index][0] for index in waiting)
        narrowest = max(widest, math.isqrt(area) * 2 // 3, area * 21 // 20 // self._side)
        broadest = min(self._side, max(math.isqrt(area) * 3 // 2, narrowest))
        count = min(max(_PLACEMENTS_PER_ORDER // len(waiting), _FEWEST_WIDTHS), _MOST_WIDTHS)
        widths = {narrowest + (broadest - narrowest) * step // count for step in range(count)}
        return sorted(width for width in widths if width < self._side)

    def _fill(self, queue: list[int], width: int, rotate: bool) -> PageLayout:
        places = fill([self._sizes[index] for index in queue], (width, self._side), rotate=rotate)
        placements = {index: place for index, place in zip(queue, places, strict=True) if place}
        right = bottom = 0
        for index, place in placements.items():
            across, down = self._sizes[index][::-1] if place.rotated else self._sizes[index]
            right, bottom = max(right, place.x + across), max(bottom, place.y + down)
        return PageLayout(right - self._padding, bottom - self._padding, placements)

    def _area(self, indices: Iterable[int]) -> int:
        return sum(math.prod(self._sizes[index]) for index in indices)


def _cost(page: PageLayout) -> tuple[int, int]:
    return page.width * page.height, max(page.width, page.height)
