"""The emitted project, compiled as Creator compiles it and played by touch on the `cc` stand-in."""

import io
import shutil

import pytest
from PIL import Image

from support.cocos import play_cocos
from support.stand_ins import PlayError

SETTLE = {"wait": 1500}
NOTCH = {"top": 44, "right": 0, "bottom": 34, "left": 0}
ESCAPE = 27


def snapshot(name, **options):
    return {"snapshot": name, **options}


def pages(shot):
    return sorted({key.partition("/")[0] for key in shot["rects"]})


def assert_on_layout(shot):
    assert shot["rects"].keys() == shot["layout"].keys()
    for key, rect in shot["layout"].items():
        assert shot["rects"][key] == pytest.approx(rect, abs=0.01), key


@pytest.fixture(scope="module")
def tour(project, tmp_path_factory):
    picture = tmp_path_factory.mktemp("cocos") / "play.png"
    steps = [
        *(SETTLE, snapshot("start", png=str(picture)), {"wait": 200}, snapshot("idle")),
        *({"press": "page.play/undo"}, snapshot("disabled")),
        *({"piece": "t0"}, {"wait": 5000}, snapshot("won")),
        *({"press": "page.result/next"}, SETTLE, snapshot("second")),
        *({"press": "page.play/settings"}, SETTLE, snapshot("settings")),
        *({"press": "page.settings/sound"}, {"wait": 300}, snapshot("muted")),
        *({"press": "page.play/levels"}, {"wait": 300}, snapshot("beside")),
        *({"press": "page.play/levels"}, SETTLE, {"press": "page.levels/campaign#1"}, {"wait": 300}, snapshot("long")),
        *({"press": "page.levels/campaign#0"}, {"wait": 300}, snapshot("short")),
        *({"press": "page.levels/campaign#1"}, {"press": "page.levels/level#6"}, SETTLE, snapshot("chosen")),
        *({"press": "page.play/settings"}, {"key": ESCAPE}, {"wait": 300}, snapshot("escaped")),
        *({"resize": [812, 375]}, {"wait": 300}, snapshot("sideways")),
    ]
    result = play_cocos(project, steps, insets=NOTCH, capsuleBottom=80)
    return result | result["snapshots"] | {"picture": Image.open(io.BytesIO(picture.read_bytes()))}


@pytest.mark.parametrize("name", ["start", "won", "second", "settings", "long", "short", "chosen", "sideways"])
def test_nodes_stand_where_the_shared_layout_puts_them(tour, name):
    assert_on_layout(tour[name])


def test_a_level_is_won_by_touch_and_the_next_follows(tour):
    assert tour["start"]["texts"]["page.play/counterValue"] == "1"
    assert tour["won"]["texts"]["page.play/counterValue"] == "0"
    assert pages(tour["won"]) == ["page.play", "page.result"]
    assert tour["second"]["texts"]["page.play/levelNumber"] == "第 2 关"
    assert "win" in tour["sounds"]
    assert "light" in tour["vibrations"]
    assert tour["warnings"] == []


def test_a_disabled_button_does_nothing(tour):
    assert tour["disabled"]["state"] == tour["start"]["state"]
    assert tour["disabled"]["writes"] == 0


def test_an_idle_game_writes_to_no_node(tour):
    assert tour["idle"]["writes"] == 0


def test_a_switch_moves_and_changes_colour(tour):
    before, after = tour["settings"], tour["muted"]
    assert after["rects"]["page.settings/soundKnob"][0] < before["rects"]["page.settings/soundKnob"][0]
    assert after["colors"]["page.settings/soundTrack"] != before["colors"]["page.settings/soundTrack"]


def test_the_still_board_is_not_drawn_again_while_a_switch_moves(tour):
    assert 0 < tour["muted"]["writes"] < len(tour["muted"]["board"])


def test_a_scrim_blocks_the_buttons_beneath_it(tour):
    assert pages(tour["beside"]) == ["page.play"]


def test_escape_closes_a_dialog(tour):
    assert pages(tour["escaped"]) == ["page.play"]


def test_a_list_grows_from_its_template_and_shrinks_again(tour):
    def numbers(shot):
        return [text for key, text in shot["texts"].items() if key.startswith("page.levels/levelNumber#")]

    assert numbers(tour["long"]) == [str(number) for number in range(1, 15)]
    assert numbers(tour["short"]) == ["1", "2", "3"]
    assert tour["chosen"]["texts"]["page.play/levelNumber"] == "第 7 关"


def test_controls_keep_clear_of_the_capsule_and_the_home_bar(tour):
    rects = tour["start"]["rects"]
    assert 80 <= rects["page.play/settings"][1] < 110
    _, y, _, height = rects["page.play/hint"]
    # Had the engine made the insets symmetric, the button would end above 812 - 44.
    assert 812 - 44 < y + height + 8.01 <= 812 - 34 + 0.02


def test_room_is_kept_for_a_capsule_that_wechat_does_not_report(project):
    result = play_cocos(project, [snapshot("a")], insets=NOTCH, capsuleBottom=0, launch={"starter": "3"})
    assert result["snapshots"]["a"]["rects"]["page.play/settings"][1] >= 44 + 40
    assert result["snapshots"]["a"]["texts"]["page.play/levelNumber"] == "第 3 关"


def test_no_label_is_magnified_at_three_pixels_to_one(tour):
    assert min(value for name in ("start", "won", "settings") for value in tour[name]["sharpness"].values()) > 0.999


def test_the_picture_shows_the_colours_that_the_nodes_hold(tour):
    x, y, _, height = tour["start"]["rects"]["page.play/counter"]
    pixel = tour["picture"].getpixel((round((x + 6) * 3), round((y + height / 2) * 3)))
    assert "#" + bytes(pixel).hex().upper() == tour["start"]["colors"]["page.play/counter"]
    assert len(tour["picture"].getcolors(1 << 20)) > 200


def test_progress_and_settings_are_there_at_the_next_launch(project, tour):
    result = play_cocos(project, [SETTLE, {"press": "page.play/restart"}, snapshot("again")], storage=tour["storage"])
    assert result["snapshots"]["again"]["texts"]["page.play/levelNumber"] == "第 7 关"
    assert result["sounds"] == []


def test_a_drag_that_starts_on_a_button_scrolls_and_does_not_click(project):
    opening = [{"open": "page.levels"}, SETTLE, snapshot("before")]
    small = {"width": 320, "height": 330, "pixelRatio": 2, "launch": {"starter": "1"}}
    before = play_cocos(project, opening, **small)["snapshots"]["before"]
    x, y, width, height = before["rects"]["page.levels/level#1"]
    x, y = x + width / 2, y + height / 2
    drag = [{"touch": phase, "at": [x, y - lift]} for phase, lift in [("start", 0), ("move", 12), ("end", 12)]]
    after = play_cocos(project, [*opening, *drag, SETTLE, snapshot("after")], **small)["snapshots"]["after"]
    assert before["texts"]["page.play/levelName"].startswith("初游")
    assert after["rects"]["page.levels/level#1"][1] < before["rects"]["page.levels/level#1"][1] - 11
    assert after["state"] == before["state"]
    assert_on_layout(after)


def test_the_wheel_scrolls_a_list_from_over_one_of_its_buttons(project):
    steps = [{"open": "page.levels"}, SETTLE, snapshot("before"), {"wheel": 10, "at": [160, 220]}, snapshot("after")]
    shots = play_cocos(project, steps, width=320, height=330, launch={"starter": "1"})["snapshots"]
    before, after = (shots[name]["rects"]["page.levels/level#1"][1] for name in ("before", "after"))
    assert before - after == pytest.approx(10)
    before, after = (shots[name]["rects"]["page.levels/grid.scroll-thumb"][1] for name in ("before", "after"))
    assert 0 < after - before < 10


@pytest.mark.parametrize(("lifted_at", "opens"), [(0.5, True), (-0.5, False)])
def test_a_button_that_shrinks_from_under_the_finger_still_clicks(project, tour, lifted_at, opens):
    x, y, _, height = tour["start"]["rects"]["page.play/settings"]
    press, lift = ([x + inside, y + height / 2] for inside in (0.5, lifted_at))
    steps = [SETTLE, {"touch": "start", "at": press}, {"wait": 300}, snapshot("held"), {"touch": "end", "at": lift}]
    shots = play_cocos(project, [*steps, snapshot("lifted")], insets=NOTCH, capsuleBottom=80)["snapshots"]
    assert shots["held"]["rects"]["page.play/settings"][0] > press[0]
    assert ("page.settings" in pages(shots["lifted"])) == opens


def test_an_android_app_is_not_laid_out_in_device_pixels(project):
    shot = play_cocos(project, [SETTLE, snapshot("a")], native=True, insets=NOTCH)["snapshots"]["a"]
    assert shot["layout"]["page.play/play"][2] == 375
    assert_on_layout(shot)


@pytest.mark.parametrize(
    ("path", "old", "new", "message"),
    [
        ("assets/gspc/scripts/hosts/cocos/nodes.ts", "node.setPosition(", "node.moveTo(", "has no Node.moveTo"),
        (
            "assets/gspc/pages/PlayPage.prefab",
            '"_fontSize"',
            '"_fontsize"',
            "cc.Label has no serialised field _fontsize",
        ),
        ("assets/gspc/Game.prefab", '"boldFont"', '"heavyFont"', "has no serialised field heavyFont"),
        ("settings/v2/packages/engine.json", '"mask",', "", "has no cc.Mask"),
    ],
)
def test_the_stand_in_refuses_what_the_engine_lacks(project, tmp_path, path, old, new, message):
    copy = shutil.copytree(project, tmp_path / "cocos")
    (copy / path).write_bytes((copy / path).read_bytes().replace(old.encode(), new.encode()))
    with pytest.raises(PlayError, match=message):
        play_cocos(copy, [])


def test_a_missing_pack_is_reported_and_the_game_stays_up(project, tmp_path):
    copy = shutil.copytree(project, tmp_path / "cocos", ignore=shutil.ignore_patterns("tutorial-*"))
    result = play_cocos(copy, [{"wait": 300}, snapshot("empty")])
    assert any("could not be loaded" in warning for warning in result["warnings"])
    assert result["snapshots"]["empty"]["texts"]["page.play/noticeLabel"]
