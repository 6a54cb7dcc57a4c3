"""Words the pairs that fail: one error for each two tokens, however many themes they fail in."""

from dataclasses import dataclass, field
from math import floor
from pathlib import Path

from gspc.check.contrast.remedy import nearest_passing
from gspc.check.contrast.uses import Ink, Use
from gspc.diagnostics import Diagnostics, Note, Text, text
from gspc.model.wcag import contrast_ratio


@dataclass
class _Failure:
    worst: Use
    themes: dict[str, dict[str, None]] = field(default_factory=dict)
    """By direction."""


class Failures:
    def __init__(self) -> None:
        self._failures: dict[tuple[object, ...], _Failure] = {}

    def add(self, use: Use, design: str, theme: str) -> None:
        key = (use.kind, use.foreground.name, use.foreground.origin.location, use.background.name)
        failure = self._failures.setdefault(key, _Failure(use))
        failure.worst = min(failure.worst, use, key=_ratio)
        failure.themes.setdefault(design, {})[theme] = None

    def report(self, project: Path, diagnostics: Diagnostics) -> None:
        for failure in self._failures.values():
            use = failure.worst
            message = text(
                "{kind} in {foreground} on {background} is {ratio}:1; it needs {minimum}:1",
                kind=use.label or use.kind,
                foreground=use.foreground.name,
                background=use.background.name,
                ratio=_shown(_ratio(use)),
                minimum=f"{use.minimum:g}",
            )
            # The error goes to the colour that the author wrote, where just one of the two is theirs.
            blame_background = _is_in(use.background, project) and not _is_in(use.foreground, project)
            blamed, other = (use.background, use.foreground) if blame_background else (use.foreground, use.background)
            if blame_background:
                relation = text("this colour ({color}) is drawn on it", color=other.color)
            else:
                relation = text("it is drawn on this colour ({color})", color=other.color)
            places = "; ".join(f"{design} ({', '.join(themes)})" for design, themes in failure.themes.items())
            notes = [
                Note(relation, other.origin.location),
                *([Note(text("the two meet here"), use.where.location)] if use.where else []),
                Note(text("in {places}", places=places)),
            ]
            diagnostics.error("contrast", message, blamed.origin, _remedy(blamed, other, use.minimum), notes)


def _remedy(blamed: Ink, other: Ink, minimum: float) -> Text:
    color = nearest_passing(blamed.color, other.color, minimum)
    if color is None:
        return text(
            'no colour reaches that against {other}; change it, or add a waiver to "contrast"', other=other.name
        )
    return text(
        'use "{color}" ({ratio}:1), the nearest colour that passes; or add a waiver to "contrast" in game.yaml',
        color=color,
        ratio=_shown(contrast_ratio(color, other.color)),
    )


def _is_in(ink: Ink, folder: Path) -> bool:
    return ink.origin.location.path.absolute().is_relative_to(folder.absolute() / "design")


def _ratio(use: Use) -> float:
    return contrast_ratio(use.foreground.color, use.background.color)


def _shown(ratio: float) -> str:
    """Rounded down, so that a failing 2.999 does not read as the 3 it needs."""
    return f"{floor(ratio * 100) / 100:.2f}"
