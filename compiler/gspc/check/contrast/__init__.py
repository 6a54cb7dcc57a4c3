"""The contrast audit. Its pairs come from what is drawn, so its list cannot go stale (docs/contrast.md)."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import floor

from gspc.check.contrast.board import survey_boards
from gspc.check.contrast.pages import drawn_on, use_of
from gspc.check.contrast.remedy import nearest_passing
from gspc.check.contrast.uses import Use, flattened, ink_of
from gspc.check.contrast.vision import find_confusions
from gspc.check.contrast.waivers import Waivers
from gspc.diagnostics import Diagnostics, Note, Text, text
from gspc.model.contrast import Audit, Confusion, Pair
from gspc.model.design import Theme
from gspc.model.game import Game
from gspc.model.gameplay import Verified
from gspc.wcag import contrast_ratio

_Failures = dict[tuple[object, ...], tuple[Use, dict[str, list[str]]]]
"""Each distinct failure, with the themes of each direction in which it occurs."""


def audit_contrast(game: Game, verified: Verified, diagnostics: Diagnostics) -> Audit:
    drawn = {item: widget for page in reversed(list(game.pages.values())) for item, widget in drawn_on(page).items()}
    boards = survey_boards(game, verified.params)
    waivers = Waivers(game.contrast.waivers)
    pairs: list[Pair] = []
    confusions: list[Confusion] = []
    failures: _Failures = {}
    for design in game.designs:
        for theme in design.themes:
            on_pages = (use for item, widget in drawn.items() if (use := use_of(item, widget, theme)))
            uses = [*_own_pairs(game, theme), *boards[design.id, theme.id].uses, *on_pages]
            pairs += _pairs(uses, design.id, theme.id, waivers, failures)
        if game.gameplay.color_decides_play:
            marks = {theme.id: boards[design.id, theme.id].marks for theme in design.themes}
            confusions += find_confusions(design, marks, diagnostics)
    for use, places in failures.values():
        _report(use, places, diagnostics)
    waivers.warn_of_stale((design.id for design in game.designs), diagnostics)
    return Audit(tuple(pairs), tuple(confusions))


def _own_pairs(game: Game, theme: Theme) -> Iterator[Use]:
    for pair in game.contrast.pairs:
        background = flattened([ink_of(pair.background, theme)], theme)
        yield Use("custom", ink_of(pair.foreground, theme), background, pair.minimum, pair.node, pair.label)


def _pairs(uses: Sequence[Use], design: str, theme: str, waivers: Waivers, failures: _Failures) -> Iterator[Pair]:
    """One for each two colours, held to the strictest of their uses."""
    by_colors: dict[tuple[str, str], list[Use]] = {}
    for use in uses:
        by_colors.setdefault((use.foreground.color, use.background.color), []).append(use)
    labels: Counter[str] = Counter()
    for (foreground, background), alike in by_colors.items():
        ratio = contrast_ratio(foreground, background)
        strictest = max(alike, key=lambda use: use.minimum)
        reasons = [(use, waivers.reason_for(use, design, theme, ratio < use.minimum)) for use in alike]
        unwaived = [use for use, reason in reasons if ratio < use.minimum and not reason]
        if unwaived:
            worst = max(unwaived, key=lambda use: use.minimum)
            key = (worst.kind, foreground, background, worst.foreground.origin.location)
            failures.setdefault(key, (worst, {}))[1].setdefault(design, []).append(theme)
        label = alike[0].label or f"{strictest.kind}: {strictest.foreground.name} on {strictest.background.name}"
        labels[label] += 1
        yield Pair(
            design=design,
            theme=theme,
            label=label if labels[label] == 1 else f"{label} ({foreground} on {background})",
            kinds=tuple(dict.fromkeys(use.kind for use in alike)),
            foreground=foreground,
            background=background,
            ratio=ratio,
            minimum=strictest.minimum,
            waiver=None if unwaived else next((reason for _, reason in reasons if reason), None),
            suggestion=nearest_passing(foreground, background, strictest.minimum)
            if ratio < strictest.minimum
            else None,
        )


def _report(use: Use, places: Mapping[str, Sequence[str]], diagnostics: Diagnostics) -> None:
    foreground, background = use.foreground, use.background
    message = text(
        "{kind} in {foreground} on {background} is {ratio}:1; it needs {minimum}:1",
        kind=use.label or use.kind,
        foreground=foreground.name,
        background=background.name,
        ratio=_shown(contrast_ratio(foreground.color, background.color)),
        minimum=f"{use.minimum:g}",
    )
    notes = [Note(text("it is drawn on this colour ({color})", color=background.color), background.origin.location)]
    notes += [Note(text("the two meet here"), use.where.location)] if use.where else []
    listed = "; ".join(f"{design} ({', '.join(themes)})" for design, themes in places.items())
    notes.append(Note(text("in {places}", places=listed)))
    diagnostics.error("contrast", message, foreground.origin, _remedy(use), notes)


def _remedy(use: Use) -> Text:
    color = nearest_passing(use.foreground.color, use.background.color, use.minimum)
    if color is None:
        return text('no colour reaches that on this background; change the background, or add a waiver to "contrast"')
    return text(
        'use "{color}" ({ratio}:1), the nearest colour that passes; or add a waiver to "contrast" in game.yaml',
        color=color,
        ratio=_shown(contrast_ratio(color, use.background.color)),
    )


def _shown(ratio: float) -> str:
    """Rounded down, so that a failing 2.999 does not read as the 3 it needs."""
    return f"{floor(ratio * 100) / 100:.2f}"
