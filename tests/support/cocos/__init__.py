"""Plays an emitted Cocos project on the `cc` stand-in, and changes one as the editor would."""

import json
from contextlib import contextmanager

from gspc.deliver import Destination, deliver
from gspc.diagnostics import Diagnostics
from gspc.targets.cocos.ids import Ids
from gspc.targets.cocos.metas import file_meta
from support.cli import write_files
from support.stand_ins import play_manually

PHONE = {"width": 375, "height": 812, "pixelRatio": 3}


def play_cocos(project, steps, **device):
    return play_manually("cocos", project, steps, **PHONE | device)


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
