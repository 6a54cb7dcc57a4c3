"""The record of what gspc wrote into a folder, by which it tells its own files from anyone else's."""

import hashlib
import json
from pathlib import Path

from gspc.diagnostics import Location, fail, text
from gspc.write.names import MANIFEST, is_portable

VERSION = 1

Manifest = dict[str, dict[str, str]]
"""For each owner, the fingerprint of each of its files."""

_JSON_SUFFIXES = (".json", ".meta", ".scene", ".prefab")


def fingerprint(name: str, content: bytes) -> str:
    """Blind to what tools change without meaning anything by it: the layout of JSON, and line ends in text."""
    return hashlib.sha256(_essence(name, content)).hexdigest()


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    delete_it = text("delete the output folder, after saving anything of yours in it, and run the command again")
    try:
        stored = json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
    except (ValueError, RecursionError):
        stored = None
    fields = stored if isinstance(stored, dict) else {}
    version, owners = fields.get("version"), fields.get("owners")
    if isinstance(version, int) and version > VERSION:
        message = text("a newer gspc wrote this folder (manifest version {version})", version=version)
        fail("output-manifest", message, Location(path), text("upgrade gspc, or write to another folder"))
    if version != VERSION or not isinstance(owners, dict) or not all(map(_is_listing, owners.values())):
        fail("output-manifest", text("the list of generated files is damaged"), Location(path), delete_it)
    for name in (name for listing in owners.values() for name in listing if not is_portable(name)):
        message = text('the list of generated files names "{name}", which gspc cannot have written', name=name)
        fail("output-manifest", message, Location(path), delete_it)
    return owners


def encode_manifest(manifest: Manifest) -> bytes:
    stored = {"version": VERSION, "owners": {owner: listing for owner, listing in manifest.items() if listing}}
    return (json.dumps(stored, ensure_ascii=False, indent=1, sort_keys=True) + "\n").encode()


def _is_listing(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(digest, str) for digest in value.values())


def _essence(name: str, content: bytes) -> bytes:
    try:
        source = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content
    if name.endswith(_JSON_SUFFIXES):
        try:
            return json.dumps(json.loads(source, parse_float=_javascript_number), sort_keys=True).encode()
        except (ValueError, RecursionError):
            pass
    return content if "\0" in source else source.replace("\r\n", "\n").encode()


def _javascript_number(written: str) -> float:
    """An editor written in JavaScript saves 1.0 as 1."""
    number = float(written)
    return int(number) if number.is_integer() else number
