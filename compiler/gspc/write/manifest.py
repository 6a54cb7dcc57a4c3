"""The record of what gspc wrote into a folder, by which it tells its own files from anyone else's."""

import codecs
import hashlib
import json
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from gspc.diagnostics import BuildError, Location, fail, text
from gspc.write.names import COCOS, MANIFEST, is_portable
from gspc.write.survey import Survey

VERSION = 2

_JSON_SUFFIXES = (".json", ".meta", ".scene", ".prefab")


class Record(NamedTuple):
    """What was last generated for one file."""

    owner: str
    fingerprint: str = ""
    checksum: str = ""
    """Of the very bytes, which spares working out the fingerprint of an unchanged file. Version 1 had none."""
    base: str = ""
    """The JSON itself, of a file that a tool rewrites: the base of the next merge."""

    def fingerprint_of(self, name: str, content: bytes) -> str:
        return self.fingerprint if checksum(content) == self.checksum else fingerprint(name, content)


Manifest = dict[str, Record]

GIVEN = Record(owner="")
"""For a file that was made once, and is now the user's to change, move or delete."""


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def fingerprint(name: str, content: bytes) -> str:
    """Blind to what tools change without meaning anything by it: the layout of JSON, and line ends in text."""
    if name.endswith(_JSON_SUFFIXES):
        with suppress(ValueError, RecursionError):
            content = json.dumps(json.loads(content, parse_float=_javascript_number), sort_keys=True).encode()
    if b"\0" not in content:
        content = content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    return hashlib.sha256(content).hexdigest()


def read_manifest(survey: Survey, *, force: bool) -> Manifest:
    """Both files as one. With `force`, one that cannot be read counts as empty."""
    outer: Manifest = {}
    inner: Manifest = {}
    for part, name in ((outer, MANIFEST), (inner, COCOS + MANIFEST)):
        with suppress(*[BuildError] if force else []):
            part |= _decode(survey, name) if survey.kind(name) == "file" else {}
    # Version 1 listed everything in the outer file, which counts for as long as that folder has none of its own.
    if survey.reach(COCOS + MANIFEST) != (COCOS + MANIFEST, "missing"):
        outer = _parted(outer)[MANIFEST]
    return outer | {COCOS + name: record for name, record in inner.items()}


def manifest_files(manifest: Manifest, survey: Survey) -> dict[str, bytes]:
    """By name, those of its two files that the folder does not hold yet."""
    wanted = {name: _encode(part) for name, part in _parted(manifest).items() if part or survey.kind(name) == "file"}
    return {name: content for name, content in wanted.items() if content != survey.content(name)}


def _parted(manifest: Manifest) -> dict[str, Manifest]:
    inner = {name.removeprefix(COCOS): record for name, record in manifest.items() if name.startswith(COCOS)}
    outer = {name: record for name, record in manifest.items() if not name.startswith(COCOS)}
    return {COCOS + MANIFEST: inner, MANIFEST: outer}


def _encode(manifest: Manifest) -> bytes:
    owners: dict[str, dict[str, str]] = {}
    for name, record in manifest.items():
        owners.setdefault(record.owner, {})[name] = f"{record.fingerprint} {record.checksum}"
    given = sorted(owners.pop(GIVEN.owner, ()))
    bases = {record.fingerprint: record.base for record in manifest.values() if record.base}
    stored = {"version": VERSION, "owners": owners, "bases": bases, "given": given}
    return (json.dumps(stored, ensure_ascii=False, indent=1, sort_keys=True) + "\n").encode()


def _decode(survey: Survey, file: str) -> Manifest:
    at = Location(survey.folder / file)
    start_over = text("restore it from version control, or run again with --force, which keeps a copy of what differs")
    try:
        stored = json.loads(survey.content(file))
        if stored["version"] > VERSION:
            message = text("a newer gspc wrote this folder (manifest version {version})", version=stored["version"])
            fail("output-manifest", message, at, text("upgrade gspc, or write to another folder"))
        manifest = dict.fromkeys(stored.get("given", ()), GIVEN)
        for owner, listing in stored["owners"].items():
            for name, line in listing.items():
                digest, _, exact = line.partition(" ")
                manifest[name] = Record(owner, digest, exact, stored.get("bases", {}).get(digest, "").strip())
        for name in (name for name in manifest if not is_portable(name)):
            message = text('the list of generated files names "{name}", which gspc cannot have written', name=name)
            fail("output-manifest", message, at, start_over)
    except (ValueError, RecursionError, KeyError, TypeError, AttributeError):
        fail("output-manifest", text("the list of generated files is damaged"), at, start_over)
    return manifest


@lru_cache(maxsize=4096)
def _javascript_number(written: str) -> float:
    """An editor written in JavaScript saves 1.0 as 1."""
    number = float(written)
    return int(number) if number.is_integer() else number
