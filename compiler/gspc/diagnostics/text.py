"""Translatable text: the English template stays apart from its values, so it can be a catalogue's key."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import reduce

from gspc.diagnostics import language

_MOST_CHOICES_LISTED = 12
_GAP = "\ufdd0"
"""A code point that Unicode keeps for a program's inner use."""
_GAP_IN_CHINESE = f"(?<=[一-鿿]){_GAP}(?=[一-鿿])"
_PHRASE_PLACES = frozenset({"reason", "problem", "context", "kind", "oddity", "declared"})
"""Places that may be filled with a plain English phrase from the system, a library or Node, such as "Permission
denied". The catalogue has the common ones. A single word there is a name, and stays."""


@dataclass(frozen=True)
class Text:
    """`str()` is for the user, in their language. Whatever is stored or read by a program takes `english`."""

    template: str
    values: tuple[tuple[str, "str | Text"], ...] = ()

    def render(self, catalogue: Mapping[str, str]) -> str:
        def shown(name: str, value: str | Text) -> str:
            if isinstance(value, Text):
                return value.render(catalogue)
            return catalogue.get(value, value) if name in _PHRASE_PLACES and " " in value else value

        values = {name: shown(name, value) for name, value in self.values}
        if self.template not in catalogue:
            return self.template.format_map(values)
        # A translation sets a place off with spaces, as Latin text needs. Beside a Chinese value they must go.
        marked = catalogue[self.template].replace(" {", _GAP + "{").replace("} ", "}" + _GAP)
        return re.sub(_GAP_IN_CHINESE, "", marked.format_map(values)).replace(_GAP, " ")

    @property
    def english(self) -> str:
        return self.render({})

    def __str__(self) -> str:
        return self.render(language.catalogue(language.current()))


def text(template: str, /, **values: object) -> Text:
    """`template` is a literal with `{name}` places (`{{` for a brace); whatever a user wrote goes in `values`."""
    return Text(template, tuple((name, it if isinstance(it, Text) else str(it)) for name, it in values.items()))


def phrase(written: str) -> Text:
    """Wording from a data file, such as a schema's description. It has no places, so a brace is only a brace."""
    return Text(written.replace("{", "{{").replace("}", "}}"))


def plural(count: int, noun: str) -> Text:
    """`noun` is a literal that takes an "s"."""
    return Text(f"{{count}} {noun}{'' if count == 1 else 's'}", (("count", f"{count:,}"),))


def joined(parts: Iterable[object], separator: Text | str = ", ") -> Text:
    """Like `str.join`, but each part that is a `Text` stays translatable."""
    values = {f"part{index}": part for index, part in enumerate(parts)}
    return text("{separator}".join(f"{{{name}}}" for name in values), separator=separator, **values)


def either(choices: Iterable[object]) -> Text:
    parts = [text("{choice}", choice=choice) for choice in choices]
    return reduce(lambda first, second: text("{first} or {second}", first=first, second=second), parts)


def did_you_mean(name: str, choices: Iterable[str], otherwise: Text | None = None) -> Text:
    """The nearest choice if one is near; failing that `otherwise`, or a list of the choices."""
    import difflib

    known = sorted(set(choices))
    # Case and full-width letters change every character of a short name, and nothing of what was meant.
    plain = unicodedata.normalize("NFKC", name).lower()
    alike = [choice for choice in known if choice.lower() == plain]
    nearest = alike or difflib.get_close_matches(name, known, n=1, cutoff=0.7)
    if nearest:
        return text('did you mean "{name}"?', name=nearest[0])
    if otherwise is not None:
        return otherwise
    if not known:
        return text("none is defined; remove it")
    more = ", …" if len(known) > _MOST_CHOICES_LISTED else ""
    return text("use one of: {choices}", choices=", ".join(known[:_MOST_CHOICES_LISTED]) + more)
