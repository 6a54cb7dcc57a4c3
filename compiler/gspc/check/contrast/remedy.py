"""Searches for changes that mend some failing pairs and break no other, in any direction or theme."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from gspc.check.contrast.levers import Lever
from gspc.check.contrast.meetings import Meeting, Way, inks_in
from gspc.check.contrast.skin import Skin

Place = tuple[int, int]
"""A skin, and a meeting of it."""
Choice = Callable[[Skin, Meeting, Way], Iterable[Lever]]
"""The levers that may be pulled for a failing pair, the most fitting first."""

_MOST_CHANGES = 8
_ROUGH_VALUES = 12


class Remedy(NamedTuple):
    changes: dict[Lever, Any]
    skins: Sequence[Skin]
    """After the changes."""


def find_remedy(skins: Sequence[Skin], held: Collection[Place], choice: Choice) -> Remedy | None:
    """Changes after which all of `held` pass. Each is the smallest that is enough, or else the one that helps most."""
    start, changes = skins, dict[Lever, Any]()
    for _ in range(_MOST_CHANGES):
        failing = [place for place in held if shortfall(skins, place)]
        if not failing:
            return _without_needless(start, held, Remedy(changes, skins))
        index, number = max(failing, key=lambda place: shortfall(skins, place))
        skin, meeting = skins[index], skins[index].meetings[number]
        levers = list(dict.fromkeys(choice(skin, meeting, skin.judge(meeting).way)))
        trials = [_Trial(lever, skins, held, (index, number)) for lever in levers if lever.values()]
        enough = ((trial.lever, value) for trial in trials for value in trial.lever.values() if trial.suffices(value))
        change = next(enough, None) or _most_helpful(trials)
        if change is None:
            return None
        changes[change[0]] = change[1]
        skins = _changed(start, changes)
    return None


def find_deletions(skins: Sequence[Skin], held: Collection[Place], choice: Choice) -> Remedy | None:
    """Pulls all that `choice` offers for each failing pair, since no one of them may help alone."""
    start, changes = skins, dict[Lever, Any]()
    while failing := [(skins[at], skins[at].meetings[number]) for at, number in held if shortfall(skins, (at, number))]:
        skin, meeting = failing[0]
        more = [lever for lever in choice(skin, meeting, skin.judge(meeting).way) if lever not in changes]
        if not more:
            return None
        changes |= dict.fromkeys(more)
        skins = _changed(start, changes)
    return _without_needless(start, held, Remedy(changes, skins))


def _most_helpful(trials: Sequence["_Trial"]) -> tuple[Lever, Any] | None:
    gains = {(trial.lever, value): trial.gain(value) for trial in trials for value in trial.rough_values()}
    return max((change for change in gains if gains[change] > 0), key=gains.__getitem__, default=None)


def _changed(skins: Sequence[Skin], changes: Mapping[Lever, Any]) -> Sequence[Skin]:
    for lever, value in changes.items():
        skins = [lever.pull(skin, value) for skin in skins]
    return skins


def _without_needless(start: Sequence[Skin], held: Collection[Place], remedy: Remedy) -> Remedy:
    """A later change may do an earlier one's work too."""
    for lever in list(remedy.changes) if len(remedy.changes) > 1 else ():
        fewer = {other: value for other, value in remedy.changes.items() if other != lever}
        skins = _changed(start, fewer)
        remedy = remedy if any(shortfall(skins, place) for place in held) else Remedy(fewer, skins)
    return remedy


def shortfall(skins: Sequence[Skin], place: Place) -> float:
    return _shortfall(skins[place[0]], place[1])


def _shortfall(skin: Skin, number: int) -> float:
    meeting = skin.meetings[number]
    return max(1 - skin.judge(meeting).ratio / meeting.minimum, 0)


class _Trial:
    """One lever, and the pairs that it reaches."""

    def __init__(self, lever: Lever, skins: Sequence[Skin], held: Collection[Place], aim: Place) -> None:
        self.lever, self._skins, self._aim = lever, skins, aim
        self._reached: dict[int, dict[object, int]] = {aim[0]: {None: aim[1]}}
        pulled = [lever.pull(skin, lever.values()[-1]) for skin in skins]
        follows = cache(lambda index, name: lever.name in skins[index].sources(name))
        for index, number in held:
            cases, minimum = (meeting := skins[index].meetings[number]).cases, meeting.minimum
            if lever.widget_line:
                self._reached.setdefault(index, {})[number] = number
            elif pulled[index] is not skins[index] and any(follows(index, name) for name in inks_in(cases)):
                self._reached.setdefault(index, {})[id(cases), minimum] = number
        self._before = self._total(skins)

    def suffices(self, value: Any) -> bool:
        pulled = ((self.lever.pull(self._skins[index], value), each) for index, each in self._reached.items())
        return not any(_shortfall(skin, number) for skin, numbers in pulled for number in numbers.values())

    def rough_values(self) -> list[Any]:
        values = self.lever.values()
        ordered = sorted(values)
        kept = {*ordered[:: len(values) // _ROUGH_VALUES + 1], ordered[-1]}
        return [value for value in values if value in kept]

    def gain(self, value: Any) -> float:
        skins = [self.lever.pull(skin, value) for skin in self._skins]
        return (
            self._before - self._total(skins) if shortfall(skins, self._aim) < shortfall(self._skins, self._aim) else 0
        )

    def _total(self, skins: Sequence[Skin]) -> float:
        return sum(
            _shortfall(skins[index], number) for index, each in self._reached.items() for number in each.values()
        )
