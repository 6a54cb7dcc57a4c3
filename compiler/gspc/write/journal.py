"""Lets a run tell which files an earlier one had already changed when it was killed, and so not take them for edits."""

import json
from pathlib import Path

from gspc.write.manifest import Manifest, Record, checksum, manifest_files, read_manifest
from gspc.write.names import JOURNAL, is_portable
from gspc.write.single_file import replace_file
from gspc.write.survey import Survey
from gspc.write.transaction import Changes, prune


def journal_of(changes: Changes, intended: Manifest) -> bytes:
    """For each file, the checksum by which to know that it was written, and what is then to be recorded of it."""
    entries = {name: [checksum(content or b""), intended.get(name)] for name, content in changes.items()}
    return json.dumps(entries).encode()


def recovered_manifest(folder: Path, *, force: bool, dry_run: bool) -> Manifest:
    """With the files that a killed run got as far as writing. That is recorded, since this run may be killed too."""
    survey = Survey(folder)
    manifest = read_manifest(survey, force=force)
    try:
        entries = {name: entry for name, entry in json.loads(survey.content(JOURNAL)).items() if is_portable(name)}
        for name, (written, record) in entries.items():
            if record and survey.kind(name) == "file" and checksum(survey.content(name)) == written:
                manifest[name] = Record(*map(str, record))
    except (ValueError, RecursionError, TypeError, AttributeError):
        return manifest  # There is no journal, or it was still being written, which is before the first change.
    if not dry_run:
        for name, content in manifest_files(manifest, survey).items():
            replace_file(folder / name, content)
        prune(folder, entries)
    return manifest
