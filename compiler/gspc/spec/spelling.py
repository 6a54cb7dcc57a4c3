"""Guesses what a misspelt id or field was meant to be."""

import difflib
from bisect import bisect_left
from collections.abc import Collection
from functools import lru_cache

from gspc.diagnostics import Diagnostics, Text, did_you_mean, text
from gspc.documents import Node, is_file
from gspc.documents.paths import SETTINGS_FILE

_LONGEST_ID = 120
_NEIGHBOURS = 2
_EXHAUSTIVE_COMPARISONS = 2_000


class IdSpeller:
    """Comparing every missing id with every known one is quadratic, so past an allowance it compares those
    that begin or end most alike: one slip leaves one of the two ends intact."""

    def __init__(self, ids: Collection[str]) -> None:
        self._ids = sorted(id for id in ids if len(id) <= _LONGEST_ID)
        self._backwards = sorted(id[::-1] for id in self._ids)
        self._allowance = _EXHAUSTIVE_COMPARISONS
        self._answers: dict[str, Text] = {}

    def help(self, missing: str, otherwise: Text) -> Text:
        if len(missing) > _LONGEST_ID:
            return otherwise
        if missing not in self._answers:
            self._answers[missing] = self._guess(missing, otherwise)
        return self._answers[missing]

    def _guess(self, missing: str, otherwise: Text) -> Text:
        if self._allowance >= len(self._ids):
            self._allowance -= len(self._ids)
            return did_you_mean(missing, self._ids, otherwise)
        alike_at_end = (id[::-1] for id in _around(missing[::-1], self._backwards))
        return did_you_mean(missing, [*_around(missing, self._ids), *alike_at_end], otherwise)


def warn_of_misspelt_fields(
    node: Node, known: tuple[str, ...], diagnostics: Diagnostics, *, closed: bool = False
) -> None:
    """The protocol allows further fields, so `refine:` is valid, and would otherwise be ignored without a word.

    `closed` is for mappings in which no further field has any use, so that each one is worth a warning.
    """
    for field in (name for name in node.value if name not in known):
        meant = _nearest_field(field, known)
        if closed or (meant is not None and meant not in node.value):
            message = text('"{field}" is not a GSP field, so it has no effect', field=field)
            # A game is built from these two, and would come out without what they say.
            is_lost = (meant, type(node.value[field])) in (("bind", dict), ("refines", str)) and _is_in_game(node)
            report = diagnostics.error if is_lost else diagnostics.warning
            report("spec-field", message, node[field].key_location, did_you_mean(meant or field, known))


def _is_in_game(node: Node) -> bool:
    return any(is_file(folder / SETTINGS_FILE) for folder in node.document.path.absolute().parents)


@lru_cache(maxsize=1024)
def _nearest_field(field: str, known: tuple[str, ...]) -> str | None:
    return next(iter(difflib.get_close_matches(field.lower(), known, n=1, cutoff=0.75)), None)


def _around(word: str, ordered: list[str]) -> list[str]:
    place = bisect_left(ordered, word)
    return ordered[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS]
