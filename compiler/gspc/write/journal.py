"""Lets a run tell which files an earlier one had already changed when it was killed, and so not take them for edits."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from gspc.diagnostics import BuildError
from gspc.write.manifest import Manifest, fingerprint, read_manifest
from gspc.write.names import STAGING, is_portable
from gspc.write.survey import Survey
from gspc.write.transaction import move, prune

_INTENDED = "manifest.json"
_CHANGES = "changes.json"


def journal_files(intended: Manifest, writes: Mapping[str, bytes], removals: Collection[str]) -> dict[str, bytes]:
    changes = dict.fromkeys(removals, "") | {name: fingerprint(name, content) for name, content in writes.items()}
    return {_INTENDED: intended.encode(), _CHANGES: json.dumps(changes).encode()}


def recover(folder: Path, manifest: Manifest, *, dry_run: bool) -> None:
    """Adds the files that a killed run got as far as writing, and records that, since this run may be killed too."""
    survey, changes, intended = Survey(folder), {}, Manifest()
    # A journal that is not whole was being written before the first change, or cleared away after the last.
    if all(survey.is_file(f"{STAGING}/{name}") for name in (_INTENDED, _CHANGES)):
        with suppress(BuildError, ValueError, RecursionError, AttributeError):
            intended = read_manifest(folder / STAGING / _INTENDED)
            listed = json.loads((folder / STAGING / _CHANGES).read_bytes())
            changes = {name: digest for name, digest in listed.items() if is_portable(name)}
    for name, digest in changes.items():
        if survey.is_file(name) and fingerprint(name, (folder / name).read_bytes()) == digest:
            manifest.given |= intended.given & {name}
            if name in intended.files:
                manifest.files[name] = intended.files[name]
    if changes and not dry_run:
        for name, content in manifest.stored(folder).items():
            draft = folder / STAGING / "recovered.json"
            draft.unlink(missing_ok=True)
            draft.write_bytes(content)
            move(draft, folder / name)
        prune(folder, changes)
