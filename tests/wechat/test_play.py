"""The emitted minigame, played by touch on the `wx` stand-in."""

import pytest
from PIL import Image, ImageChops

from support.agreement import board_differences
from support.wechat import play_wechat

SETTLE = {"wait": 1000}
COUNTER = "page.play/counterValue"
FIFTH = {"starter": "5"}
SIDEWAYS = {"width": 812, "height": 375, "capsuleBottom": 40}


def snapshot(name, **options):
    return {"snapshot": name, **options}


def first_screen(minigame, png=None, **device):
    result = play_wechat(minigame, [SETTLE, snapshot("first", png=png and str(png))], **device)
    return result["snapshots"]["first"] | {"warnings": result["warnings"]}


def middle(rect):
    x, y, width, height = rect
    return [x + width / 2, y + height / 2]


def margins(shot, width, height):
    """From the top, right, bottom and left of the window to the nearest thing that is painted on the page."""
    rects = [shot["rects"][key] for key in (shot["colors"].keys() - {"page.play/play"}) | {"page.play/board"}]
    gaps = [(y, width - x - across, height - y - down, x) for x, y, across, down in rects]
    return [round(min(side), 2) for side in zip(*gaps, strict=True)]


@pytest.fixture(scope="module")
def session(minigame):
    steps = [
        *(SETTLE, snapshot("start"), SETTLE, snapshot("idle")),
        *({"piece": "t0"}, {"wait": 4000}, snapshot("won")),
        *({"press": "page.result/next"}, SETTLE, snapshot("second")),
        *({"press": "page.play/settings"}, SETTLE),
        *({"press": "page.settings/sound"}, {"press": "page.settings/vibration"}),
    ]
    result = play_wechat(minigame, steps)
    return result | result["snapshots"]


def test_a_new_player_wins_the_first_level_and_goes_on(session):
    assert [session[moment]["texts"][COUNTER] for moment in ("start", "won", "second")] == ["1", "0", "2"]
    assert "过关啦！" in session["won"]["texts"].values()
    assert session["warnings"] == []


def test_events_sound_and_vibrate(session):
    assert session["sounds"] == ["tap", "exit", "win", "tap", "tap"]
    assert session["vibrations"] == ["light", "light"]


def test_an_idle_game_draws_nothing(session):
    assert session["idle"]["draws"] == session["start"]["draws"]


def test_progress_and_settings_survive_a_restart(minigame, session):
    steps = [SETTLE, snapshot("again"), {"piece": "t0"}, {"piece": "t1"}, {"wait": 2000}, snapshot("played")]
    result = play_wechat(minigame, steps, storage=session["storage"])
    again, played = result["snapshots"].values()
    assert again["texts"]["page.play/levelNumber"] == "第 2 关"
    assert played["state"] != again["state"]
    assert result["sounds"] == result["vibrations"] == result["warnings"] == []


@pytest.mark.parametrize("ratio", [2, 2.625, 3])
def test_the_canvas_has_a_pixel_for_each_of_the_screen(minigame, tmp_path, ratio):
    shot = first_screen(minigame, tmp_path / "screen.png", pixelRatio=ratio)
    picture = Image.open(tmp_path / "screen.png").convert("RGB")
    assert picture.size == (round(375 * ratio), round(812 * ratio))
    # Across the edge of a button, one pixel at most is neither the button nor the page.
    x, y, _, height = shot["rects"]["page.play/settings"]
    row = [picture.getpixel((round(x * ratio) + step, round((y + height / 2) * ratio))) for step in range(-6, 6)]
    assert "#" + bytes(row[-1]).hex().upper() == shot["colors"]["page.play/settings"]
    assert row[0] != row[-1]
    assert sum(pixel not in (row[0], row[-1]) for pixel in row) <= 1


def test_icons_are_drawn_once_the_atlas_arrives_and_the_game_plays_without_it(minigame, copy, tmp_path):
    (copy / "images" / "atlas.png").unlink()
    whole, bare = first_screen(minigame, tmp_path / "whole.png"), first_screen(copy, tmp_path / "bare.png")
    assert bare["warnings"] == ["gspc: images/atlas.png could not be loaded"]
    assert bare["texts"] == whole["texts"]
    x, y, width, height = (round(3 * length) for length in whole["rects"]["page.play/settings"])
    buttons = (
        Image.open(tmp_path / name).convert("L").crop((x, y, x + width, y + height))
        for name in ("whole.png", "bare.png")
    )
    assert sum(ImageChops.difference(*buttons).histogram()[100:]) > 1000


def test_text_uses_the_families_that_wechat_gives_or_else_the_system_font(minigame, session):
    def families(shot):
        return {font.partition("px ")[2] for font in shot["fonts"].values()}

    loaded = {f"wx-fonts-HexTrails{weight}-ttf, sans-serif" for weight in ("Regular", "Bold")}
    assert families(session["start"]) == loaded
    assert families(first_screen(minigame, quirks=["fontsFail"])) == {"sans-serif"}


@pytest.mark.parametrize(
    ("device", "clear"),
    [
        pytest.param({}, [80, 0, 34, 0], id="notch"),
        pytest.param({"quirks": ["oldLibrary"]}, [80, 0, 34, 0], id="old library"),
        pytest.param({"quirks": ["noSafeArea"]}, [80, 0, 0, 0], id="no safe area"),
        pytest.param({"capsuleBottom": 0}, [84, 0, 34, 0], id="capsule of zeros"),
        pytest.param({"quirks": ["capsuleThrows"]}, [84, 0, 34, 0], id="capsule throws"),
        pytest.param(SIDEWAYS | {"insets": {"left": 44, "right": 44, "bottom": 21}}, [40, 44, 21, 44], id="sideways"),
        pytest.param(SIDEWAYS | {"insets": {"right": 30}}, [40, 30, 0, 30], id="notch on the right"),
        pytest.param(SIDEWAYS | {"quirks": ["uprightSafeArea"]}, [40, 44, 21, 44], id="upright safe area"),
    ],
)
def test_the_page_keeps_clear_of_notch_capsule_and_home_bar(minigame, device, clear):
    shot = first_screen(minigame, launch=FIFTH, pixelRatio=1, **device)
    found = margins(shot, device.get("width", 375), device.get("height", 812))
    for margin, least in zip(found, clear, strict=True):
        assert least <= margin < least + 30, found


def test_a_resized_window_is_laid_out_again(minigame):
    steps = [SETTLE, {"resize": [600, 700]}, SETTLE, snapshot("resized")]
    resized = play_wechat(minigame, steps, pixelRatio=2)["snapshots"]["resized"]
    fresh = first_screen(minigame, width=600, height=700, pixelRatio=2)
    assert resized["pixels"] == [1200, 1400]
    assert resized["rects"] == fresh["rects"]
    assert board_differences(resized, fresh) == []


@pytest.fixture(scope="module")
def places(minigame):
    """The middles of a button, and of the piece t1, which is free."""
    shot = first_screen(minigame, launch=FIFTH, pixelRatio=1)
    return {"button": middle(shot["rects"]["page.play/turnRight"]), "piece": middle(shot["targetRects"]["t1"])}


@pytest.mark.parametrize("what", ["button", "piece"])
def test_a_touch_that_is_cancelled_or_hidden_does_nothing_and_the_next_one_works(minigame, places, what):
    start, end, cancel = ({"touch": phase, "at": places[what]} for phase in ("start", "end", "cancel"))
    steps = [
        *(SETTLE, snapshot("before")),
        *(start, cancel, SETTLE, snapshot("cancelled")),
        *(start, {"hidden": True}, {"hidden": False}, end, SETTLE, snapshot("interrupted")),
        *(start, end, SETTLE, snapshot("tapped")),
    ]
    before, cancelled, interrupted, tapped = play_wechat(minigame, steps, launch=FIFTH)["snapshots"].values()
    for shot in (cancelled, interrupted):
        assert (shot["state"], shot["rects"]) == (before["state"], before["rects"])
    assert tapped["state"] != before["state"]


def test_the_screen_is_drawn_again_on_return_and_animations_go_on_from_where_they_were(minigame, tmp_path):
    away = [{"hidden": True}, {"wait": 60000}, {"hidden": False}, {"wait": 16}]
    steps = [
        *(SETTLE, snapshot("before", png=str(tmp_path / "before.png"))),
        *(*away, snapshot("back", png=str(tmp_path / "back.png"))),
        *({"piece": "t2"}, *away, snapshot("travelling"), {"wait": 2000}, snapshot("gone")),
    ]
    shots = play_wechat(minigame, steps, launch=FIFTH, pixelRatio=1)["snapshots"]
    back, before = (Image.open(tmp_path / f"{name}.png").convert("RGB") for name in ("back", "before"))
    # A still layer is drawn once and copied from then on, which rounds its soft edges a little differently.
    assert max(most for _, most in ImageChops.difference(back, before).getextrema()) <= 4
    assert len(shots["travelling"]["board"]) >= len(shots["before"]["board"]) > len(shots["gone"]["board"])


def test_a_level_is_won_on_a_phone_with_no_storage_and_no_motor(minigame):
    steps = [SETTLE, {"piece": "t0"}, {"wait": 4000}, {"press": "page.result/next"}, SETTLE, snapshot("second")]
    result = play_wechat(minigame, steps, quirks=["storageFails", "noMotor"], pixelRatio=1)
    assert result["snapshots"]["second"]["texts"]["page.play/levelNumber"] == "第 2 关"
    assert result["warnings"]
    assert all("storage failed" in warning for warning in result["warnings"])


def test_a_missing_pack_or_sound_is_reported_and_the_game_stays_up(copy):
    (copy / "levels" / "tutorial-1.json").unlink()
    (copy / "sounds" / "tap.wav").unlink()
    result = play_wechat(copy, [SETTLE, snapshot("empty"), {"press": "page.play/levels"}])
    assert result["snapshots"]["empty"]["texts"]["page.play/noticeLabel"] == "关卡没能加载，请再试一次"
    assert result["warnings"] == [
        "gspc: the level pack tutorial-1 could not be loaded",
        "gspc: the sound tap failed: cannot play sounds/tap.wav",
    ]


def test_a_win_on_a_full_store_is_saved_once_there_is_room_and_no_earlier_save_is_lost(minigame, session):
    win = [SETTLE, {"piece": "t0"}, {"wait": 2500}]
    older = {key: value for key, value in session["storage"].items() if "tutorial" not in key}
    device = {"quirks": ["storageFull"], "storage": older, "pixelRatio": 1}
    full = play_wechat(minigame, [*win, snapshot("won")], **device)
    assert "过关啦！" in full["snapshots"]["won"]["texts"].values()
    assert full["storage"] == older != {}
    assert any("exceed storage max size" in warning for warning in full["warnings"])
    freed = play_wechat(minigame, [*win, {"freeStorage": True}, {"hidden": True}], **device)
    assert freed["storage"].keys() == session["storage"].keys()


def test_a_phone_with_an_old_library_and_odd_answers_ends_with_the_same_screen(minigame, session):
    key = next(key for key in session["storage"] if "tutorial" in key)
    quirks = ["oldLibrary", "slowWindow", "spacedFamilies"]
    result = play_wechat(minigame, [SETTLE, snapshot("first")], quirks=quirks, storage={key: {"level": 7}})
    shot = result["snapshots"]["first"]
    assert (shot["pixels"], shot["rects"]) == (session["start"]["pixels"], session["start"]["rects"])
    assert all('px "wx fonts-' in font for font in shot["fonts"].values())
    assert result["storage"][f"{key}:unreadable"] == '{"level":7}'
