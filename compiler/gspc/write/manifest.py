"""The record of what gspc wrote into a folder, by which it tells its own files from anyone else's."""

import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from gspc.diagnostics import BuildError, Location, fail, text
from gspc.write.names import MANIFEST, is_portable
from gspc.write.survey import Survey

VERSION = 2

_COMMITTED = "cocos/"
"""Teams commit this folder and not the others, so it has a manifest of its own. A list of all that came with a
colleague's commit would not describe the other folders on this machine, whose files would then pass for edited."""
_JSON_SUFFIXES = (".json", ".meta", ".scene", ".prefab")


class Record(NamedTuple):
    """What was last generated for one file."""

    owner: str
    fingerprint: str
    checksum: str = ""
    """Of the very bytes, which spares working out the fingerprint of an unchanged file. Version 1 had none."""
    base: str = ""
    """The JSON itself, of a file that a tool rewrites: the base of the next merge."""


@dataclass
class Manifest:
    files: dict[str, Record] = field(default_factory=dict)
    given: set[str] = field(default_factory=set)
    """The files that were made once, and are now the user's to change, move or delete."""

    def encode(self) -> bytes:
        owners: dict[str, dict[str, str]] = {}
        for name, record in self.files.items():
            owners.setdefault(record.owner, {})[name] = f"{record.fingerprint} {record.checksum}"
        bases = {record.fingerprint: record.base for record in self.files.values() if record.base}
        stored = {"version": VERSION, "owners": owners, "bases": bases, "given": sorted(self.given)}
        return (json.dumps(stored, ensure_ascii=False, indent=1, sort_keys=True) + "\n").encode()

    def stored(self, folder: Path) -> dict[str, bytes]:
        """By name, those of its two files that `folder` does not hold yet."""
        inner, outer = Manifest(), Manifest()
        for name, record in self.files.items():
            (inner if name.startswith(_COMMITTED) else outer).files[name.removeprefix(_COMMITTED)] = record
        for name in self.given:
            (inner if name.startswith(_COMMITTED) else outer).given.add(name.removeprefix(_COMMITTED))
        survey, parts = Survey(folder), {_COMMITTED + MANIFEST: inner, MANIFEST: outer}
        present = {name: (folder / name).read_bytes() for name in parts if survey.is_file(name)}
        wanted = {name: part.encode() for name, part in parts.items() if part != Manifest() or name in present}
        return {name: content for name, content in wanted.items() if content != present.get(name)}


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def fingerprint(name: str, content: bytes) -> str:
    """Blind to what tools change without meaning anything by it: the layout of JSON, and line ends in text."""
    with suppress(UnicodeDecodeError):
        source = content.decode("utf-8-sig")
        content = content if "\0" in source else source.replace("\r\n", "\n").encode()
        if name.endswith(_JSON_SUFFIXES):
            with suppress(ValueError, RecursionError):
                content = json.dumps(json.loads(source, parse_float=_javascript_number), sort_keys=True).encode()
    return hashlib.sha256(content).hexdigest()


def folder_manifest(folder: Path, *, force: bool = False) -> Manifest:
    """Both files as one. With `force`, one that cannot be read counts as empty."""

    def part(name: str) -> Manifest:
        with suppress(*[BuildError] if force else []):
            return read_manifest(folder / name)
        return Manifest()

    whole, survey = part(MANIFEST), Survey(folder)
    is_apart = survey.is_file(_COMMITTED + MANIFEST)
    # Version 1 listed everything in the outer file.
    if is_apart or survey.kind(_COMMITTED.rstrip("/")) != "folder":
        whole.files = {name: record for name, record in whole.files.items() if not name.startswith(_COMMITTED)}
        whole.given = {name for name in whole.given if not name.startswith(_COMMITTED)}
    inner = part(_COMMITTED + MANIFEST) if is_apart else Manifest()
    whole.files |= {_COMMITTED + name: record for name, record in inner.files.items()}
    whole.given |= {_COMMITTED + name for name in inner.given}
    return whole


def read_manifest(path: Path) -> Manifest:
    start_over = text("restore it from version control, or run again with --force, which keeps a copy of what differs")
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] > VERSION:
            message = text("a newer gspc wrote this folder (manifest version {version})", version=stored["version"])
            fail("output-manifest", message, Location(path), text("upgrade gspc, or write to another folder"))
        manifest = _decode(stored)
        strange = [name for name in (*manifest.files, *manifest.given) if not is_portable(name)]
    except (FileNotFoundError, NotADirectoryError):
        return Manifest()
    except (ValueError, RecursionError, KeyError, TypeError, AttributeError):
        fail("output-manifest", text("the list of generated files is damaged"), Location(path), start_over)
    if strange:
        message = text('the list of generated files names "{name}", which gspc cannot have written', name=strange[0])
        fail("output-manifest", message, Location(path), start_over)
    return manifest


def _decode(stored: Any) -> Manifest:
    manifest = Manifest(given=set(stored.get("given", ())))
    for owner, listing in stored["owners"].items():
        for name, line in listing.items():
            digest, _, exact = line.partition(" ")
            manifest.files[name] = Record(owner, digest, exact, stored.get("bases", {}).get(digest, "").strip())
    return manifest


def _javascript_number(written: str) -> float:
    """An editor written in JavaScript saves 1.0 as 1."""
    number = float(written)
    return int(number) if number.is_integer() else number
