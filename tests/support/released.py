"""What release 0.2 stored. tests/released/README.md describes it."""

import json
import zipfile

from support.cli import REPOSITORY

RELEASED = REPOSITORY / "tests" / "released"


def released_project(name, folder, *, with_output=False):
    """Unpacks a project into `folder`. Only hex-trails has an output, which comes to lie in out/hex-trails."""
    for archive in (name, f"{name}-out") if with_output else (name,):
        with zipfile.ZipFile(RELEASED / f"{archive}.zip") as files:
            files.extractall(folder)
    return folder


def recorded(name):
    return json.loads((RELEASED / f"{name}.json").read_bytes())
