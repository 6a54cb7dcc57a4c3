"""Holds a gameplay to importing 'gspc' and its own files."""

import posixpath
from collections.abc import Iterable, Mapping
from pathlib import Path

from gspc.diagnostics import Diagnostics, did_you_mean, text
from gspc.documents.script_imports import RUNTIME_IMPORT, imports_of, resolve
from gspc.documents.script_literals import locate


def check_imports(paths: Iterable[str], sources: Mapping[str, str], folder: Path, diagnostics: Diagnostics) -> None:
    for path in paths:
        for item in imports_of(sources[path]):
            if item.name == RUNTIME_IMPORT or resolve(path, item.name, sources):
                continue
            at = locate(folder / path, sources[path], item.start, item.end)
            target = posixpath.normpath(posixpath.join(posixpath.dirname(path), item.name))
            if item.name.startswith(".") and not target.startswith(".."):
                siblings = (_import_name(path, other) for other in sources if other != path)
                otherwise = text("import a .ts file of this folder, without its ending")
                message = text('"{name}" names no TypeScript file of this gameplay', name=item.name)
                diagnostics.error("import", message, at, did_you_mean(item.name, siblings, otherwise))
            else:
                message = text('a gameplay cannot import "{name}"', name=item.name)
                help = text("it runs on every host, so it imports only 'gspc' and the files of its own folder")
                diagnostics.error("import", message, at, help)


def _import_name(importer: str, path: str) -> str:
    name = posixpath.relpath(f"/{path.removesuffix('.ts')}", f"/{posixpath.dirname(importer)}")
    return name if name.startswith("..") else f"./{name}"
