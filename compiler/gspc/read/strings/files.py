"""Merges the files of a strings/ folder."""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from gspc.diagnostics import Diagnostics, Location, Note, text
from gspc.documents import Node, read_document
from gspc.documents.schema import builtin_schema, validate
from gspc.documents.tables import TABLE_SUFFIXES
from gspc.read.source_files import readable, source_files
from gspc.read.strings.syntax import check_string
from gspc.read.strings.tables import table_strings
from gspc.read.strings.tags import is_language, language_called, language_like

DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")

_MISTYPED_KEY = re.compile(r"([A-Za-z0-9_.]+)[:\uff1a]")


def read_folder(
    folder: Path, languages: Sequence[str], diagnostics: Diagnostics, named: Collection[Path] = ()
) -> dict[str, dict[str, Node]]:
    """By language and dotted key. game.yaml has `named` some files as levels or characters; a workbook may be both."""
    strings: dict[str, dict[str, Node]] = {language: {} for language in languages}
    paths = source_files(folder, [path for path in named if path.suffix.lower() not in (".xlsx", ".xlsm")])
    for path in readable(paths, {*DOCUMENT_SUFFIXES, *TABLE_SUFFIXES}, diagnostics):
        with diagnostics.recover():
            for language, key, node in _file_strings(path, folder, languages, path in named, diagnostics):
                if first := strings[language].get(key):
                    _report_repeat(key, node, first, diagnostics)
                else:
                    strings[language][key] = node
                    check_string(node, diagnostics)
    return strings


def _report_repeat(key: str, node: Node, first: Node, diagnostics: Diagnostics) -> None:
    message = text('the string "{key}" is defined twice', key=key)
    note = Note(text("first here"), first.key_location)
    diagnostics.error("strings", message, node.key_location, text("remove one of them"), [note])


def _file_strings(
    path: Path, folder: Path, languages: Sequence[str], holds_levels: bool, diagnostics: Diagnostics
) -> Iterator[tuple[str, str, Node]]:
    """The language is the file's name, the last part of it, or a folder: en.yaml, menu.en.yaml or en/menu.yaml."""
    names = [path.stem.rpartition(".")[2], *path.relative_to(folder).parts[:-1]]
    language = next(filter(None, (language_called(name, languages) for name in names)), None)
    if path.suffix.lower() in TABLE_SUFFIXES:
        yield from table_strings(
            path, language or next(filter(is_language, names), None), languages, holds_levels, diagnostics
        )
    elif language is None:
        _report_unread(path, names, languages, diagnostics)
    elif validate(root := read_document(path, diagnostics, all_text=True), builtin_schema("strings"), diagnostics):
        for key, node in _flattened(root, ""):
            _check_yaml_traps(node, diagnostics)
            yield language, key, node


def _report_unread(path: Path, names: Sequence[str], languages: Sequence[str], diagnostics: Diagnostics) -> None:
    """Only a translation that is under way is no error: ja.yaml, or en-GB.yaml beside en.yaml."""
    meant = language_like(names[0], languages)
    renamed = f"{path.stem.removesuffix(names[0])}{meant}{path.suffix}"
    if meant and not any(path.with_name(renamed).with_suffix(suffix).exists() for suffix in DOCUMENT_SUFFIXES):
        message = text('this file is not read, because game.yaml calls its language "{language}"', language=meant)
        diagnostics.error("strings", message, Location(path), text("name it {name}", name=renamed))
    elif not any(map(is_language, names)):
        message = text("the name of this file does not say its language")
        help = text(
            "name it {name}, or move it to a folder such as notes/", name=f"{path.stem}.{languages[0]}{path.suffix}"
        )
        diagnostics.error("strings", message, Location(path), help)


def _flattened(node: Node, prefix: str) -> Iterator[tuple[str, Node]]:
    for name, child in node.entries():
        if isinstance(child.value, dict):
            yield from _flattened(child, f"{prefix}{name}.")
        else:
            yield prefix + name, child


def _check_yaml_traps(string: Node, diagnostics: Diagnostics) -> None:
    if not string.value and (at := string.location).excerpt[at.column - 1 : at.column + 1] not in ('""', "''"):
        help = text('put text that starts with {{ or # in quotes; write "" for no text')
        diagnostics.error("strings", text("this key has no text"), string.key_location, help)
    # Alone in its group, a key with a mistyped colon is valid YAML: it reads as the text of the group.
    mistyped = _MISTYPED_KEY.match(string.value)
    if mistyped and string.location.excerpt.lstrip().startswith(string.value):
        message = text('"{key}" looks like a key, but is read as text', key=mistyped[1])
        help = text('after a key, write ":" and a plain space; if this is text, put it in quotes')
        diagnostics.error("strings", message, string, help)
