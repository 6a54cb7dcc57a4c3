"""Plays the single-file phone build in Chromium, by real touches and on a clock of its own."""

import base64
import json
import math
import subprocess
from functools import cache
from pathlib import Path
from urllib.parse import urlencode

from support.browser import open_watched
from support.cli import REPOSITORY

FRAME_MS = 16


def play_phone(browser, folder, script):
    """Takes the script of tests/support/wechat/play.mjs, without `quirks` and `hidden`.

    A browser has no capsule, so the notch is made as deep. Sounds start as they are decoded, so their order can vary.
    """
    faults, warnings = [], []

    def prepare(page):
        page.on("console", lambda message: message.type == "warning" and warnings.append(message.text))
        page.add_init_script(_probe())
        page.add_init_script(f"Object.assign(localStorage, {json.dumps(script.get('storage', {}))})")
        insets = {"top": 0, "right": 0, "bottom": 0, "left": 0} | script.get("insets", {})
        insets["top"] = max(insets["top"], script.get("capsuleBottom", 0))
        page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})

    page = open_watched(
        browser,
        folder / "index.html",
        faults,
        query=urlencode(script.get("launch", {})),
        width=script["width"],
        height=script["height"],
        device_scale_factor=script.get("pixelRatio", 2),
        before=prepare,
    )
    try:
        player = _Player(page)
        for step in script["steps"]:
            (name, value), *options = step.items()
            getattr(player, name)(value, **dict(options))
        result = {"snapshots": player.snapshots, **player.ask("outcome"), "warnings": warnings}
    finally:
        page.context.close()
        assert faults == []
    return result


@cache
def _probe():
    bundle = "require('esbuild').buildSync({entryPoints: [process.argv[1]], bundle: true, write: false})"
    command = ["node", "-p", f"{bundle}.outputFiles[0].text", str(REPOSITORY / "templates/stand-ins/phone/probe.mjs")]
    return subprocess.run(command, cwd=REPOSITORY, capture_output=True, encoding="utf-8", check=True).stdout


class _Player:
    """Has a method for each kind of step."""

    def __init__(self, page):
        self.page = page
        self.input = page.context.new_cdp_session(page)
        self.fingers = {}
        self.snapshots = {}
        page.wait_for_function("'gspc' in window", polling=10)
        self.ask("frames", 1, 0)

    def ask(self, name, *values):
        # Playwright's own serialiser is slow on thousands of points.
        code = "async ([name, values]) => JSON.stringify((await probe[name](...values)) ?? null)"
        return json.loads(self.page.evaluate(code, [name, values]))

    def touch(self, phase, at, id=0):
        finger = self.fingers[id] = {"x": at[0], "y": at[1], "id": id}
        # The protocol wants the fingers that are down, but for an end the one that is lifted, and for a cancel none.
        points = {"end": [finger], "cancel": []}.get(phase, list(self.fingers.values()))
        self.input.send("Input.dispatchTouchEvent", {"type": f"touch{phase.title()}", "touchPoints": points})
        if phase == "move":
            # Chromium holds a move back until it next draws.
            self.ask("realFrame")
        if phase in ("end", "cancel"):
            del self.fingers[id]
        self.wait(FRAME_MS)

    def tap(self, at):
        self.touch("start", at)
        self.touch("end", at)

    def press(self, key):
        self._tap_middle(key, self.ask("onScreen")["rects"].get(key))

    def piece(self, key):
        self._tap_middle(key, self.ask("targetRect", key))

    def wait(self, ms):
        self.ask("frames", math.ceil(ms / FRAME_MS), FRAME_MS)

    def open(self, page):
        self.page.evaluate("page => gspc.open(page)", page)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def snapshot(self, name, png=None):
        self.snapshots[name] = self.ask("onScreen")
        if png:
            Path(png).write_bytes(base64.b64decode(self.ask("png").partition(",")[2]))

    def _tap_middle(self, name, rect):
        assert rect, f'"{name}" is not on the screen'
        x, y, width, height = rect
        self.tap([x + width / 2, y + height / 2])
