"""Puts a theme's colours into meetings, and measures them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gspc.check.contrast.meetings import Coat, Fade, Ink, Meeting, Way
from gspc.model.design import MARK_SOURCES, Direction, Theme, face_of, mark_on
from gspc.model.wcag import blend, contrast_ratio, mix
from gspc.tokens import runtime_value


class Verdict(NamedTuple):
    ratio: float
    way: Way
    colors: tuple[str, str]
    names: tuple[str, str]


@dataclass
class Skin:
    """A theme as it is, or as it would be after some changes to the project."""

    design: Direction
    theme: Theme
    meetings: list[Meeting]
    changes: Mapping[str | Fade, tuple[int, Any]] = field(default_factory=dict)
    """New values of tokens and of opacities, each with the rank of the file that it is written in."""
    _colors: dict[Coat, str] = field(default_factory=dict, init=False)

    def judge(self, meeting: Meeting) -> Verdict:
        """Its worst case, by the first way that passes, or else by the best."""
        worst = None
        for ways in meeting.cases:
            best = (0.0, ways[0])
            for way in ways:
                ratio = contrast_ratio(self.color(way[0]), self.color(way[1]))
                best = (ratio, way) if ratio > best[0] else best
                if ratio >= meeting.minimum:
                    break
            worst = best if worst is None or best[0] < worst[0] else worst
        assert worst is not None
        figure, ground = worst[1]
        # A faint light or shade is not what anyone would call the background.
        main = next((coat for coat in ground.down_to() if self._covers(coat)), ground)
        return Verdict(*worst, (self.color(figure), self.color(ground)), (figure.name, main.name))

    def color(self, coat: Coat) -> str:
        """What is seen of it and of all beneath it."""
        if coat not in self._colors:
            alpha = coat.alpha
            for fade in coat.fades:
                alpha *= min(self.opacity(fade), 1)
            under = self.color(coat.under) if coat.under else "#FFFFFF"
            self._colors[coat] = blend(self.value(coat.ink), under, alpha)
        return self._colors[coat]

    def _covers(self, coat: Coat) -> bool:
        return coat.alpha * int(self.value(coat.ink)[7:] or "FF", 16) > 255 / 2

    def opacity(self, fade: Fade) -> float:
        written = self.changes[fade][1] if fade in self.changes else fade[2]
        return float(runtime_value(self.theme.tokens[written]) if isinstance(written, str) else written)

    def value(self, ink: Ink) -> Any:
        if not isinstance(ink, str):
            return mix(self.value(ink[0]), self.value(ink[1]), ink[2])
        if ink in self.changes:
            return self.value(self.changes[ink][1])
        token = self.theme.tokens.get(ink)
        if token is None:
            return ink
        if self.changes and ink in self.theme.chosen_marks:
            return self.value(mark_on(ink, self.value))
        return self.value(token.references[0]) if self.changes and self.is_alias(ink) else token.value

    def is_alias(self, name: str) -> bool:
        token = self.theme.tokens[name]
        targets = [self.theme.tokens.get(target) for target in token.references]
        return len(targets) == 1 and targets[0] is not None and targets[0].value == token.value

    def sources(self, name: str) -> list[str]:
        """The tokens that its value follows from, the furthest first, and last itself."""
        if name not in self.theme.tokens:
            return []
        chosen = name in self.theme.chosen_marks
        targets = (face_of(name), *MARK_SOURCES) if chosen else self.theme.tokens[name].references
        return [*(each for target in targets for each in self.sources(target)), name]
