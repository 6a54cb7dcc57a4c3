"""A skin, a soft shadow and a gradient, from a project's files to the pixels of each host."""

import io

import pytest
from PIL import Image, ImageChops

from support.cli import gspc
from support.hosts import HOSTS, play_everywhere
from support.projects import Project

RED, GREEN, YELLOW = (200, 0, 0), (0, 160, 0), (255, 240, 160)
RATIO = 2
CARDS = """
id: ui.cards
type: ui
resolution: L4
bind:
  kind: row
  justify: center
  gap: 20
  padding: [20, 0]
  fill: color.input
  color: color.textPrimary
  children:
    - {kind: stack, name: framed, width: 120, height: 60, skin: ui/frame, children: [{kind: label, text: play.undo}]}
    - kind: stack
      name: raised
      decorative: true
      width: 100
      height: 60
      radius: 12
      fill: color.input
      shade: color.art.shade
      softShadow: color.art.shade
      elevation: 10
"""


def frame_png(middle):
    """Red corners of 16 pixels and green edges."""
    picture, file = Image.new("RGB", (40, 40), RED), io.BytesIO()
    picture.paste(GREEN, (16, 0, 24, 40))
    picture.paste(GREEN, (0, 16, 40, 24))
    picture.paste(middle, (16, 16, 24, 24))
    picture.save(file, "PNG")
    return file.getvalue()


def project_with_cards(folder, middle):
    project = Project(folder)
    project.write("specs/ui/cards.gsp", CARDS)
    project.write("assets/ui/frame.png", frame_png(middle))
    project.write("assets/sprites.yaml", "sprites: {ui/frame: {borders: 16}}")
    project.replace(
        "specs/pages/play.gsp",
        "- {kind: stack, name: noticeSlot, height: size.noticeSlot, children: [ui.notice]}",
        "- ui.cards",
    )
    return project


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    """For each host, the pixels of a named widget, with a margin in CSS pixels."""
    folder = tmp_path_factory.mktemp("surfaces")
    project = project_with_cards(folder / "game", YELLOW)
    gspc("build", project.folder, "--target", "cocos,wechat,phone", "--debug", "--out", folder / "out")
    script = {"launch": {"starter": "1"}, "pixelRatio": RATIO, "steps": [{"wait": 900}, {"snapshot": "a", "png": True}]}
    results = play_everywhere(folder / "out", script, folder)

    def pixels(host, name, margin=0):
        x, y, width, height = results[host]["snapshots"]["a"]["rects"][f"page.play/{name}"]
        box = (x - margin, y - margin, x + width + margin, y + height + margin)
        return Image.open(folder / f"{host}-a.png").convert("RGB").crop([round(side * RATIO) for side in box])

    return pixels


def test_a_skin_keeps_its_corners_and_stretches_the_rest(shown):
    for host in HOSTS:
        picture = shown(host, "framed")
        assert picture.size == (240, 120)
        assert [picture.getpixel(at) for at in ((2, 2), (13, 13), (226, 106))] == [RED] * 3, host
        assert [picture.getpixel(at) for at in ((40, 8), (200, 112), (8, 60))] == [GREEN] * 3, host
        assert picture.getpixel((50, 60)) == YELLOW, host


def test_a_gradient_runs_evenly_from_top_to_bottom_and_a_shadow_fades_out(shown):
    for host in HOSTS:
        grey = shown(host, "raised", margin=20).convert("L")
        column = [grey.getpixel((140, y)) for y in range(grey.height)]
        assert all(abs(column[40 + y] - 255 * (1 - y / 120)) < 12 for y in range(3, 117)), host
        below = column[162:]
        assert below == sorted(below) and below[0] < 60 and below[-1] == 255 and len(set(below)) > 15, host


def test_the_hosts_agree_on_both(shown):
    for host in ("wechat", "phone"):
        difference = ImageChops.difference(*(shown(each, "raised", margin=15).convert("L") for each in (host, "cocos")))
        assert sum(difference.histogram()[24:]) < 0.01 * difference.width * difference.height, host


def test_text_is_audited_on_a_skin_and_at_the_far_end_of_a_gradient(tmp_path):
    project = project_with_cards(tmp_path / "game", (40, 40, 70))
    project.replace("specs/ui/cards.gsp", "decorative: true", "children: [{kind: label, text: play.hint}]")
    errors = gspc("check", project.folder, status=1).stderr
    assert errors.count("error[contrast]") == 2
    assert "ui/frame" in errors
    assert "color.art.shade" in errors
