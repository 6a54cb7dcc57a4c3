"""Merges the files of a strings/ folder."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path

from gspc.diagnostics import Diagnostics, Location, Note, fail, text
from gspc.documents import Node, read_document
from gspc.documents.tables import TABLE_SUFFIXES
from gspc.read.formats import in_format
from gspc.read.source_files import readable, source_files
from gspc.read.strings.syntax import check_string
from gspc.read.strings.tables import table_strings
from gspc.read.strings.tags import is_language, language_called, language_like

DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")

_MISTYPED_KEY = re.compile(r"([A-Za-z0-9_.]+)[:\uff1a]")


def read_folder(
    folder: Path,
    languages: Sequence[str],
    diagnostics: Diagnostics,
    named: Collection[Path] = (),
    on_unlisted: Callable[[str], None] = lambda _: None,
) -> dict[str, dict[str, Node]]:
    """By language and dotted key. game.yaml has `named` some files as levels or characters; a workbook may be both.

    A file or a column in another language is left out, and `on_unlisted` is told that language.
    """

    def strings_in(path: Path) -> Iterator[tuple[str, str, Node]]:
        """The language is the file's name, the last part of it, or a folder: en.yaml, menu.en.yaml or en/menu.yaml."""
        names = [path.stem.rpartition(".")[2], *path.relative_to(folder).parts[:-1]]
        language = next(filter(None, (language_called(name, languages) for name in names)), None)
        of_file = language or next(filter(is_language, names), None)
        if path.suffix.lower() in TABLE_SUFFIXES:
            yield from table_strings(path, of_file, languages, path in named, on_unlisted, diagnostics)
        elif language:
            root = read_document(path, diagnostics, all_text=True)
            for key, node in _flattened(in_format(root, "strings", diagnostics), ""):
                _check_yaml_traps(node, diagnostics)
                yield language, key, node
        else:
            on_unlisted(_under_way(path, names[0], of_file, languages))

    strings: dict[str, dict[str, Node]] = {language: {} for language in languages}
    paths = source_files(folder, [path for path in named if path.suffix.lower() not in (".xlsx", ".xlsm")])
    for path in readable(paths, {*DOCUMENT_SUFFIXES, *TABLE_SUFFIXES}, diagnostics):
        with diagnostics.recover():
            for language, key, node in strings_in(path):
                if (first := strings[language].setdefault(key, node)) is not node:
                    message = text('the string "{key}" is defined twice', key=key)
                    note = Note(text("first here"), first.key_location)
                    diagnostics.error("strings", message, node.key_location, text("remove one of them"), [note])
                check_string(node, diagnostics)
    return strings


def _under_way(path: Path, name: str, language: str | None, languages: Sequence[str]) -> str:
    """Of the files that are not read, only a translation is no error: ja.yaml, or en-GB.yaml beside en.yaml."""
    meant = language_like(name, languages)
    renamed = f"{path.stem.removesuffix(name)}{meant}{path.suffix}"
    if meant and not any(path.with_name(renamed).with_suffix(suffix).exists() for suffix in DOCUMENT_SUFFIXES):
        message = text('this file is not read, because game.yaml calls its language "{language}"', language=meant)
        fail("strings", message, Location(path), text("name it {name}", name=renamed))
    if language is None:
        renamed = f"{path.stem}.{languages[0]}{path.suffix}"
        help = text("name it {name}, or move it to a folder such as notes/", name=renamed)
        fail("strings", text("the name of this file does not say its language"), Location(path), help)
    return language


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
