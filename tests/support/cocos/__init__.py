"""Plays an emitted Cocos project on the `cc` stand-in beside this file, and changes one as the editor would."""

import json
import subprocess
from contextlib import contextmanager

from gspc import library
from gspc.deliver import Destination, deliver
from gspc.diagnostics import Diagnostics
from gspc.targets.cocos.ids import Ids
from gspc.targets.cocos.metas import file_meta
from support.cli import write_files

PHONE = {"width": 375, "height": 812, "pixelRatio": 3}


def run_stand_in(project, steps, **device):
    """The finished process. play.mjs describes `steps` and `device`."""
    return subprocess.run(
        ["node", str(library.TEMPLATES / "stand-ins/cocos/play.mjs"), str(project)],
        input=json.dumps({**PHONE, **device, "steps": steps}),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def play_cocos(project, steps, **device):
    result = run_stand_in(project, steps, **device)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def deliver_to(build, out, **options):
    """Writes a build as `gspc build` does, and returns the warnings."""
    diagnostics = Diagnostics()
    deliver(build, Destination(out, **options), diagnostics)
    return list(diagnostics)


def read_json(path):
    return json.loads(path.read_bytes())


@contextmanager
def in_editor(path):
    """Changes a JSON file, and saves it in another layout."""
    value = read_json(path)
    yield value
    path.write_text(json.dumps(value, indent=4), encoding="utf-8")


def add_asset(project, path, content):
    """With the meta that the editor would make. Returns its uuid."""
    uuid = Ids("team").uuid(path)
    write_files(project, {path: content, f"{path}.meta": json.dumps(file_meta(path, uuid))})
    return uuid
