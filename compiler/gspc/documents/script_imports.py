"""What TypeScript files import."""

import posixpath
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gspc.documents.script_literals import literals_of

RUNTIME_IMPORT = "gspc"


class Import(NamedTuple):
    name: str
    start: int
    end: int
    """The offsets of `name`, inside its quotes."""


def imports_of(source: str) -> list[Import]:
    found = (literal for literal in literals_of(source) if literal.is_import)
    return [Import(source[each.start + 1 : each.end - 1], each.start + 1, each.end - 1) for each in found]


def resolve(importer: str, name: str, sources: Mapping[str, str]) -> str | None:
    """The source that a relative import means, by the rules that Cocos Creator has too."""
    if name.partition("/")[0] not in (".", ".."):
        return None
    stem = posixpath.join(posixpath.dirname(importer), name)
    candidates = (posixpath.normpath(stem + ending) for ending in (".ts", "/index.ts"))
    return next((path for path in candidates if path in sources), None)


def reachable(entries: Iterable[str], sources: Mapping[str, str]) -> frozenset[str]:
    """Imports of types count too, because a Cocos project is type-checked."""
    found: set[str] = set()
    waiting = list(entries)
    while waiting:
        path = waiting.pop()
        if path not in found:
            found.add(path)
            waiting += filter(None, (resolve(path, item.name, sources) for item in imports_of(sources[path])))
    return frozenset(found)
