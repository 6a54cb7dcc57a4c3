"""It is a compiler: edits to specs, tokens and strings, with no code touched, show in all three running targets."""

import base64
import io
import json
import re

import pytest
from fontTools.ttLib import TTFont

from support.agreement import board_differences, rgba
from support.cli import gspc
from support.edits import add_sibling
from support.hosts import HOSTS, play_everywhere
from support.projects import Project

COUNTER_COLOR = "#FFF3B0"
NEW_WORD = "锦囊"
SPECS = """
    id: ui.button.help
    type: ui
    resolution: L4
    refines: ui.button.nav
    bind: {icon: icons/info, label: help.title, open: page.help}
    ---
    id: page.help
    type: page
    resolution: L4
    refines: ui.dialog
    bind:
      children:
        - {use: ui.dialog.header, text: help.title}
        - {use: ui.dialog.body, children: [{kind: label, name: advice, text: help.body}]}
    ---
    id: feedback.blocked
    type: feedback
    resolution: L4
    bind:
      event: blocked
      sound: lose
      vibration: heavy
      motion: {target: ui.counter, effect: shake, duration: motion.collision}
"""
STEPS = [
    *({"wait": 1000}, {"snapshot": "start"}),
    *({"piece": "t0"}, {"wait": 50}, {"snapshot": "blocked"}, {"wait": 1200}),
    *({"press": "page.play/turnRight"}, {"wait": 900}, {"snapshot": "late in the turn"}),
    *({"wait": 400}, {"snapshot": "turned"}, {"wait": 400}, {"snapshot": "at rest"}),
]
HELP_STEPS = [
    *({"press": "page.play/help"}, {"wait": 500}, {"snapshot": "help"}),
    *({"press": "page.help/close"}, {"wait": 100}, {"snapshot": "closed"}),
]
SCRIPT = {"launch": {"starter": "5"}, "pixelRatio": 1}

pytestmark = pytest.mark.parametrize("host", HOSTS)


@pytest.fixture(scope="module")
def edited_build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("edited")
    project = Project(folder / "game")
    project.write("specs/pages/help.gsp", SPECS)
    add_sibling(project.folder / "specs" / "pages" / "play.gsp", "ui.button.settings", "ui.button.help")
    project.replace("strings/zh-CN.yaml", "hint: 提示", f"hint: {NEW_WORD}")
    project.append("strings/zh-CN.yaml", "\nhelp: {title: 玩法, body: 把棋子全部送出棋盘}\n")
    project.set_color("color.counter.fill", COUNTER_COLOR)
    path = project.folder / "design" / "tokens.json"
    tokens = json.loads(path.read_bytes())
    tokens["motion"]["turn"]["$value"] = {"value": 1200, "unit": "ms"}
    path.write_text(json.dumps(tokens), encoding="utf-8")
    gspc("build", project.folder, "--target", ",".join(HOSTS), "--debug", "--out", folder / "out")
    return folder / "out"


@pytest.fixture(scope="module")
def plays(game_build, edited_build):
    original = play_everywhere(game_build, SCRIPT | {"steps": STEPS})
    return original, play_everywhere(edited_build, SCRIPT | {"steps": STEPS + HELP_STEPS})


@pytest.fixture
def before(plays, host):
    return plays[0][host] | plays[0][host]["snapshots"]


@pytest.fixture
def after(plays, host):
    return plays[1][host] | plays[1][host]["snapshots"]


def bold_font(build, host):
    if host == "phone":
        html = (build / "phone" / "index.html").read_text(encoding="utf-8")
        return TTFont(io.BytesIO(base64.b64decode(re.search(r'"bold":"data:font/woff2;base64,([^"]+)', html)[1])))
    (path,) = (path for path in (build / host).rglob("*.ttf") if "bold" in path.name.lower())
    return TTFont(io.BytesIO(path.read_bytes()))


def test_a_button_added_to_a_page_appears_beside_its_sibling(before, after):
    assert "page.play/help" not in before["start"]["rects"]
    (x, y, width, height), settings = (after["start"]["rects"][f"page.play/{name}"] for name in ("help", "settings"))
    assert [y, width, height] == pytest.approx(settings[1:], abs=0.01)
    assert 0 < settings[0] - (x + width) < 10
    assert after["start"]["colors"]["page.play/help"] == after["start"]["colors"]["page.play/settings"]


def test_a_page_written_in_specs_alone_opens_and_closes(after):
    assert after["help"]["texts"]["page.help/title"] == "玩法"
    assert after["help"]["texts"]["page.help/advice"] == "把棋子全部送出棋盘"
    assert after["closed"]["rects"].keys() == after["at rest"]["rects"].keys()


def test_a_changed_colour_is_painted(before, after):
    assert rgba(before["start"]["colors"]["page.play/counter"]) != rgba(COUNTER_COLOR)
    assert rgba(after["start"]["colors"]["page.play/counter"]) == rgba(COUNTER_COLOR)


def test_a_changed_duration_sets_how_long_the_board_turns(before, after):
    assert board_differences(before["late in the turn"], before["at rest"]) == []
    assert board_differences(after["late in the turn"], after["at rest"]) != []
    assert board_differences(after["turned"], after["at rest"]) == []


def test_a_changed_string_is_shown(before, after):
    (key,) = (key for key, text in before["start"]["texts"].items() if text == "提示")
    assert after["start"]["texts"][key] == NEW_WORD


def test_its_new_characters_join_the_font_and_its_old_ones_leave(game_build, edited_build, host):
    original, edited = bold_font(game_build, host), bold_font(edited_build, host)
    for code in map(ord, NEW_WORD):
        assert code not in original.getBestCmap()
        assert edited["glyf"][edited.getBestCmap()[code]].numberOfContours > 0
    assert ord("提") in original.getBestCmap().keys() - edited.getBestCmap().keys()


def test_a_feedback_unit_adds_sound_vibration_and_motion_to_an_event(before, after, host):
    def shift(result):
        start, blocked = (result[moment]["rects"]["page.play/counter"] for moment in ("start", "blocked"))
        return abs(blocked[0] - start[0])

    heavy = 35 if host == "phone" else "heavy"
    assert (before["sounds"].count("lose"), after["sounds"].count("lose")) == (0, 1)
    assert after["vibrations"] == [heavy, *before["vibrations"]]
    assert shift(before) < 0.01
    assert shift(after) > 1
    assert after["warnings"] == []
