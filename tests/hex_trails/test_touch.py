"""The board under real touches in Chromium, on the tutorial's levels."""

import math

import pytest
from playwright.sync_api import expect

AT_REST = "gspc.field('level.canUndo')"


@pytest.fixture
def play(open_page, game_build):
    def opened(query, **options):
        page = open_page(game_build / "phone" / "index.html", query=query, device_scale_factor=1, **options)
        page.wait_for_function("window.gspc?.state")
        return page

    return opened


def piece(page, number):
    return page.get_by_role("button", name=f"棋子 {number}", exact=True)


def middle_and_radius(page):
    """Of the board on the screen, and of a cell, from the first piece's place."""
    first, box = page.evaluate("gspc.state.pieces[0]"), piece(page, 1).bounding_box()
    radius = box["width"] / 1.5
    x = box["x"] + box["width"] / 2 - radius * 1.5 * first["q"]
    y = box["y"] + box["height"] / 2 - radius * math.sqrt(3) * (first["r"] + first["q"] / 2)
    return x, y, radius


def gesture(page, moments):
    """Each moment lists where the fingers are."""
    session = page.context.new_cdp_session(page)
    for index, fingers in enumerate(moments):
        points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(fingers)]
        session.send(
            "Input.dispatchTouchEvent", {"type": "touchMove" if index else "touchStart", "touchPoints": points}
        )
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_lesson_is_shown_and_dragging_the_rim_turns_the_board(play):
    page = play("tutorial=3")
    expect(page.get_by_text("转一下棋盘：轨道会变，棋子不动")).to_be_visible()
    x, y, radius = middle_and_radius(page)
    angles = (math.radians(-90 - degrees) for degrees in range(0, 51, 10))
    gesture(page, [[(x + 3.4 * radius * math.cos(angle), y + 3.4 * radius * math.sin(angle))] for angle in angles])
    page.wait_for_function(AT_REST)
    assert page.evaluate("[gspc.state.orientation, gspc.state.pieces.length]") == [5, 2]


def test_a_pinch_zooms_and_taps_nothing_and_the_wheel_zooms_back(play):
    page = play("tutorial=1")
    box = piece(page, 1).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    gesture(page, [[(x, y), (x + apart, y)] for apart in (50, 75, 100)])
    width_is = "width => Math.abs(gspc.boardTargets()[0].rect.width - width) < 1"
    page.wait_for_function(width_is, arg=2 * box["width"])
    assert page.evaluate("[gspc.state.pieces.length, visualViewport.scale]") == [1, 1]
    page.mouse.move(x, y)
    for _ in range(8):
        page.mouse.wheel(0, 300)
    page.wait_for_function(width_is, arg=box["width"])


@pytest.mark.parametrize(("motion", "left_at_once"), [("no-preference", 2), ("reduce", 0)])
def test_taps_during_a_turn_wait_for_it_unless_motion_is_reduced(play, motion, left_at_once):
    page = play("tutorial=3", reduced_motion=motion)
    # In one script, so that no frame of the turn can pass before the taps.
    turn_and_tap = """() => {
        gspc.dispatch('play.turnRight');
        for (const { key } of gspc.boardTargets()) gspc.tapBoardTarget(key);
        return gspc.state.pieces.length;
    }"""
    assert page.evaluate(turn_and_tap) == left_at_once
    page.wait_for_function("gspc.field('result.won')")
