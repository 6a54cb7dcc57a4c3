"""Matches waivers to failing pairs, and notices those that have outlived their reason."""

from collections.abc import Iterable

from gspc.check.contrast.meetings import Coat, Meeting, names_in
from gspc.check.contrast.skin import Skin
from gspc.diagnostics import Diagnostics, text
from gspc.model.contrast import Waiver
from gspc.model.design import FORMER_NAMES

_FORMER = {**FORMER_NAMES, "mark": "arrow"}


class Waivers:
    def __init__(self, waivers: Iterable[Waiver]) -> None:
        self._waivers = tuple(waivers)
        self._matched: set[Waiver] = set()
        self._needed: set[Waiver] = set()

    def reason_for(self, skin: Skin, meeting: Meeting, failing: bool) -> str | None:
        matching = [waiver for waiver in self._waivers if _covers(waiver, skin, meeting)]
        self._matched.update(matching)
        self._needed.update(matching if failing else ())
        return matching[0].reason if matching else None

    def warn_of_stale(self, designs: Iterable[str], diagnostics: Diagnostics) -> None:
        """`designs` are those audited. A direction's waiver may be for pairs that this game does not draw at all."""
        audited = {None, *designs}
        for waiver in self._waivers:
            if waiver in self._needed or waiver.design not in audited:
                continue
            if waiver in self._matched:
                message = text("this waiver is no longer needed: every pair that it covers passes")
            elif waiver.owner == "game":
                message = text("this waiver covers no pair that the game draws")
            else:
                continue
            diagnostics.warning("stale-waiver", message, waiver.node, text("delete it"))


def _covers(waiver: Waiver, skin: Skin, meeting: Meeting) -> bool:
    """A colour is known by any token that it follows from, and by its value."""
    if waiver.design not in (None, skin.design.id) or waiver.theme not in (None, skin.theme.id):
        return False
    ways = [way for ways in meeting.cases for way in ways]
    figures = (coat for figure, ground in ways for coat in figure.down_to(ground))
    grounds = (coat for _, ground in ways for coat in ground.down_to())
    return _is_among(waiver.kind, [meeting.kind]) and all(
        _is_among(name, (each for coat in coats for each in _names_of(coat, skin)))
        for name, coats in ((waiver.foreground, figures), (waiver.background, grounds))
    )


def _names_of(coat: Coat, skin: Skin) -> list[str]:
    return [coat.name, skin.color(coat), *(source for name in names_in(coat.ink) for source in skin.sources(name))]


def _is_among(wanted: str | None, names: Iterable[str]) -> bool:
    return wanted is None or _FORMER.get(wanted, wanted) in (_FORMER.get(name, name) for name in names)
