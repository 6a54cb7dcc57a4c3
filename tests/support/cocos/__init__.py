"""Plays an emitted Cocos project on the `cc` stand-in beside this file."""

import json
import subprocess
from pathlib import Path

PHONE = {"width": 375, "height": 812, "pixelRatio": 3}


def run_stand_in(project, steps, **device):
    """The finished process. play.mjs describes `steps` and `device`."""
    return subprocess.run(
        ["node", str(Path(__file__).with_name("play.mjs")), str(project)],
        input=json.dumps({**PHONE, **device, "steps": steps}),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def play_cocos(project, steps, **device):
    result = run_stand_in(project, steps, **device)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)
