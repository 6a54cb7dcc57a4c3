"""What the contrast audit is told, and what it finds. One result feeds errors, the report and the design pages."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from gspc.documents import Node


@dataclass(frozen=True)
class OwnPair:
    """Two tokens that the user wants checked, beyond what the game draws."""

    foreground: str
    background: str
    minimum: float
    label: str | None
    node: Node


@dataclass(frozen=True)
class Waiver:
    """It covers the pairs that match every field that is set."""

    reason: str
    design: str | None
    theme: str | None
    kind: str | None
    foreground: str | None
    background: str | None
    owner: Literal["game", "direction"]
    node: Node


@dataclass(frozen=True)
class ContrastSettings:
    pairs: tuple[OwnPair, ...]
    waivers: tuple[Waiver, ...]


class Pair(NamedTuple):
    """Two colours that meet on screen, listed once per direction and theme however many things use them."""

    design: str
    theme: str
    label: str
    kinds: tuple[str, ...]
    """What is drawn in the foreground: `text`, `icon`, `graphic`, `focus`, `custom`, or a role from the board."""
    foreground: str
    background: str
    """Opaque: whatever lies beneath is blended in."""
    ratio: float
    """Not rounded."""
    minimum: float
    waiver: str | None = None
    """The reason for which a failing pair is accepted."""
    suggestion: str | None = None
    """For a failing pair, the nearest foreground that passes."""

    @property
    def passed(self) -> bool:
        return self.ratio >= self.minimum


@dataclass(frozen=True)
class Confusion:
    """Two pigments that a game uses together, and that look alike with one kind of colour blindness."""

    design: str
    themes: tuple[str, ...]
    vision: str
    """`protanopia`, `deuteranopia` or `tritanopia`."""
    pigments: tuple[int, int]
    colors: tuple[str, str]
    simulated: tuple[str, str]
    distance: float
    """CIEDE2000 between the simulated colours."""


@dataclass(frozen=True)
class Audit:
    pairs: tuple[Pair, ...]
    confusions: tuple[Confusion, ...]
    """Empty unless colour decides play."""

    def report(self) -> list[dict[str, Any]]:
        """The content of contrast-report.json."""
        return [
            {
                "design": pair.design,
                "theme": pair.theme,
                "label": pair.label,
                "foreground": pair.foreground,
                "background": pair.background,
                "ratio": pair.ratio,
                "minimum": pair.minimum,
                "pass": pair.passed,
                **({"waiver": pair.waiver} if pair.waiver else {}),
                **({"suggestion": pair.suggestion} if pair.suggestion else {}),
            }
            for pair in self.pairs
        ]
