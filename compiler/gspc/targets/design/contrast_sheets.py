"""The audit, arranged for reading."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import floor

from gspc.model.contrast import Audit, Pair


@dataclass(frozen=True)
class Tally:
    total: int
    passed: int
    waived: int
    failed: int


@dataclass(frozen=True)
class ContrastSheet:
    pairs: Sequence[Pair]
    """Those nearest to their minimum first."""
    tally: Tally
    reasons: Mapping[str, int]
    """Each waiver's reason is printed once, under this number."""


def contrast_sheets(audit: Audit) -> dict[tuple[str, str], ContrastSheet]:
    """By direction and theme."""
    grouped: dict[tuple[str, str], list[Pair]] = {}
    for pair in sorted(audit.pairs, key=lambda pair: pair.ratio / pair.minimum):
        grouped.setdefault((pair.design, pair.theme), []).append(pair)
    return {place: ContrastSheet(pairs, tally(pairs), _reasons(pairs)) for place, pairs in grouped.items()}


def tally(pairs: Sequence[Pair]) -> Tally:
    short = [pair for pair in pairs if not pair.passed]
    waived = sum(pair.waiver is not None for pair in short)
    return Tally(len(pairs), len(pairs) - len(short), waived, len(short) - waived)


def shown_ratio(ratio: float) -> str:
    """Rounded down, so that a failing 2.999 does not read as the 3 it needs."""
    return f"{floor(ratio * 100) / 100:.2f}"


def _reasons(pairs: Sequence[Pair]) -> dict[str, int]:
    reasons = dict.fromkeys(pair.waiver for pair in pairs if pair.waiver and not pair.passed)
    return {reason: number for number, reason in enumerate(reasons, 1)}
