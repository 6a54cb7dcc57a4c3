"""The contrast audit. Its pairs come from what is drawn, so its list cannot go stale (docs/contrast.md)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from gspc.check.contrast.board import Boards
from gspc.check.contrast.failures import Failures
from gspc.check.contrast.pages import Drawn, drawn_on, fields_tested, uses_of
from gspc.check.contrast.remedy import nearest_passing
from gspc.check.contrast.uses import Use, flattened, ink_of
from gspc.check.contrast.waivers import Waivers
from gspc.diagnostics import Diagnostics
from gspc.model.contrast import Pair
from gspc.model.design import Theme
from gspc.model.game import Game
from gspc.model.switches import switches_of
from gspc.model.ui import Widget
from gspc.model.wcag import contrast_ratio

_Switches = tuple[tuple[str, bool], ...]


def audit_pairs(game: Game, boards: Boards, diagnostics: Diagnostics) -> tuple[Pair, ...]:
    tested = {name: fields_tested(page) for name, page in game.pages.items()}

    @cache
    def drawn_on_page(name: str, switches: _Switches) -> dict[Drawn, Widget]:
        return drawn_on(game.pages[name], dict(switches), game.assets.sprites)

    @cache
    def drawn_with(switches: _Switches) -> dict[Drawn, Widget]:
        found: dict[Drawn, Widget] = {}
        for name in reversed(tested):
            found |= drawn_on_page(name, tuple(switch for switch in switches if switch[0] in tested[name]))
        return found

    waivers = Waivers(game.contrast.waivers)
    pairs: list[Pair] = []
    failures = Failures()
    for design in game.designs:
        for theme in design.themes:
            drawn = drawn_with(tuple(switches_of(theme).items()))
            uses = [*_own_pairs(game, theme), *boards[design.id, theme.id], *uses_of(drawn, theme)]
            pairs += _pairs(uses, design.id, theme.id, waivers, failures)
    failures.report(game.root, diagnostics)
    waivers.warn_of_stale((design.id for design in game.designs), diagnostics)
    return tuple(pairs)


def _own_pairs(game: Game, theme: Theme) -> Iterator[Use]:
    for pair in game.contrast.pairs:
        background = flattened([ink_of(pair.background, theme)], theme)
        yield Use("custom", ink_of(pair.foreground, theme), background, pair.minimum, pair.node, pair.label)


def _pairs(uses: Sequence[Use], design: str, theme: str, waivers: Waivers, failures: Failures) -> Iterator[Pair]:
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
            failures.add(max(unwaived, key=lambda use: use.minimum), design, theme)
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
