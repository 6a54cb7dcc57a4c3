"""Reads the player-facing text."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from gspc.diagnostics import Diagnostics, Located, Note, fail, text
from gspc.documents import Node, read_document
from gspc.documents.schema import builtin_schema, validate

SUFFIXES = (".yaml", ".yml", ".json")
_PLACE = re.compile(r"\{\{|\}\}|\{([A-Za-z0-9_.]+)\}")


def read_strings(folder: Path, language: str, at: Located, diagnostics: Diagnostics) -> dict[str, Node]:
    """By dotted key: nested mappings and dotted keys mean the same."""
    paths = [path for suffix in SUFFIXES if (path := folder / (language + suffix)).exists()]
    if len(paths) != 1:
        message = text("this game needs one strings file for {language}, and has {n}", language=language, n=len(paths))
        fail("strings", message, at, text("keep its text in strings/{language}.yaml", language=language))
    root = read_document(paths[0], diagnostics, all_text=True)
    if not validate(root, builtin_schema("strings"), diagnostics):
        diagnostics.stop_on_errors()
    strings: dict[str, Node] = {}
    for key, node in _flattened(root, ""):
        if key in strings:
            message = text('the string "{key}" is defined twice', key=key)
            first = Note(text("first here"), strings[key].key_location)
            diagnostics.error("strings", message, node.key_location, text("remove one of them"), [first])
        strings[key] = node
        _check(node, diagnostics)
    return strings


def places_in(template: str) -> list[str]:
    """The names between braces."""
    return [name for name in _PLACE.findall(template) if name]


def literal_text(template: str) -> str:
    """What is shown whatever the places hold."""
    return _PLACE.sub(lambda found: "" if found[1] else found[0][0], template)


def _flattened(node: Node, prefix: str) -> Iterator[tuple[str, Node]]:
    for name, child in node.entries():
        if isinstance(child.value, dict):
            yield from _flattened(child, f"{prefix}{name}.")
        else:
            yield prefix + name, child


def _check(string: Node, diagnostics: Diagnostics) -> None:
    if set("{}") & set(_PLACE.sub("", string.value)):
        help = text("write a place as {{level.number}}, and a brace itself twice")
        diagnostics.error("strings", text("a brace in this string is not part of a place"), string, help)
    control = next((char for char in string.value if char != "\n" and unicodedata.category(char) == "Cc"), None)
    if control:
        message = text("this string holds the control character U+{code}", code=f"{ord(control):04X}")
        diagnostics.error("strings", message, string, text("remove it; only line breaks can be shown"))
