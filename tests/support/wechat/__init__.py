"""Plays an emitted minigame on the `wx` stand-in beside this file, or hands it to Tencent's compiler."""

import json
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
IPHONE = {"width": 375, "height": 812, "pixelRatio": 3, "insets": {"top": 44, "bottom": 34}, "capsuleBottom": 80}


def run_stand_in(minigame, script):
    """The finished process. play.mjs describes the script."""
    return _node(HERE / "play.mjs", minigame, input=json.dumps(script))


def play_wechat(minigame, steps, **device):
    result = run_stand_in(minigame, {**IPHONE, **device, "steps": steps})
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def _node(*arguments, **options):
    return subprocess.run(["node", *map(str, arguments)], capture_output=True, encoding="utf-8", check=False, **options)
