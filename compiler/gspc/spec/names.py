"""What a `bind` names: units, and in a game its strings, tokens, fields, actions and so on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from gspc import library
from gspc.diagnostics import Located
from gspc.documents.schema import builtin_schema


class Name(NamedTuple):
    kind: str
    """A `names` of the bind schema. That of a prop's value is `$` and the prop, since only its uses tell."""
    name: str

    def __str__(self) -> str:
        return f"{self.kind}:{self.name}"


class Value(NamedTuple):
    scope: str
    """A language, or a direction and a theme; empty where there is only one value."""
    text: str
    at: Located


@dataclass(frozen=True)
class Entry:
    name: Name
    meaning: str = ""
    values: Sequence[Value] = ()
    refers: Sequence[Name] = ()
    """The fields that a string shows, the tokens that a token aliases, or what a kind of widget starts from."""
    defined: bool | None = True
    """None if a fault keeps the files that would define it from being read."""

    def shown_values(self, *, in_full: bool) -> Sequence[Value]:
        """A token may have dozens, one for each theme."""
        return self.values if in_full or self.name.kind != "token" else self.values[:1]


@dataclass(frozen=True)
class Glossary:
    """Every name that a game defines, or that its units use."""

    root: Path
    entries: Mapping[Name, Entry]
    named: Mapping[str, Sequence[Name]]
    """By the id of the unit whose own `bind` has them."""
    other_uses: Callable[[], Sequence[tuple[Name, Located]]]
    """Those outside the units, as in a script. They take a while to find."""

    def place(self, at: Located) -> tuple[str | None, int | None]:
        """The file and line. What is built in has neither, since it is not for the project to edit."""
        path, line = at.location.path.absolute(), at.location.line
        if library.holds(path) or path.is_relative_to(library.TEMPLATES):
            return None, None
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix(), line or None


def names_in(value: Any, schema: Mapping[str, Any] | None = None) -> Iterator[Name]:
    """Each text that stands where the bind schema says `names`, in the order written. The value need not be valid."""
    root = builtin_schema("bind")
    schema = _merged(root if schema is None else schema)
    if isinstance(value, str) and "names" in schema:
        yield Name(schema["names"], value)
    elif isinstance(value, list):
        for element in value:
            yield from names_in(element, schema | _merged(schema.get("items", {})))
    elif isinstance(value, dict):
        for key, child in value.items():
            field = schema.get("properties", {}).get(key) or root["properties"].get(key, {})
            yield from names_in(child, {"names": f"${key}"} if schema.get("names") == "$" else field)


def _merged(schema: Mapping[str, Any]) -> dict[str, Any]:
    """With the keywords of its reference and its alternatives. The root's properties apply anyway."""
    parts = [*schema.get("anyOf", ()), builtin_schema("bind")["$defs"].get(schema.get("$ref", "").split("/")[-1])]
    inherited = {key: value for part in filter(None, parts) for key, value in _merged(part).items()}
    return {key: value for key, value in (inherited | dict(schema)).items() if key not in ("anyOf", "$ref")}
