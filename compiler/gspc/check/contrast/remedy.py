"""Searches for changes that mend some failing pairs and break no other, in any direction or theme."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from gspc.check.contrast.levers import Lever
from gspc.check.contrast.meetings import Meeting, Way, coats_in, names_in
from gspc.check.contrast.skin import Skin

Place = tuple[int, int]
"""A skin, and a meeting of it."""
Choice = Callable[[Skin, Meeting, Way], Iterable[Lever]]
"""The levers that may be pulled for a failing pair, the most fitting first."""

_MOST_CHANGES = 16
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


def _most_helpful(trials: Sequence["_Trial"]) -> tuple[Lever, Any] | None:
    gains = {(trial.lever, value): trial.gain(value) for trial in trials for value in trial.rough_values()}
    return max((change for change in gains if gains[change] > 0), key=gains.__getitem__, default=None)


def _changed(skins: Sequence[Skin], changes: Mapping[Lever, Any]) -> Sequence[Skin]:
    for lever, value in changes.items():
        skins = [lever.pull(skin, value) for skin in skins]
    return skins


def _without_needless(start: Sequence[Skin], held: Collection[Place], remedy: Remedy) -> Remedy:
    """A later change may do an earlier one's work too."""
    for lever in list(remedy.changes)[:-1]:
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
        for index, number in held:
            meeting = skins[index].meetings[number]
            if pulled[index] is not skins[index] and _is_reached(meeting, pulled[index], number, lever):
                self._reached.setdefault(index, {})[id(meeting.cases), meeting.minimum] = number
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


def _is_reached(meeting: Meeting, pulled: Skin, number: int, lever: Lever) -> bool:
    coats = coats_in(meeting)
    if lever.widget_line:
        return pulled.meetings[number] is not meeting or any(coat.fades for coat in coats)
    names = {name for coat in coats for name in names_in(coat.ink)}
    return any(lever.name in pulled.sources(name) for name in names)
