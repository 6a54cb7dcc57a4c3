import json
import re
import shutil
from collections import Counter

import pytest

from gspc import library
from gspc.check.contrast.shades import nearest_passing
from gspc.model.wcag import contrast_ratio
from support.audits import audit
from support.cli import outside_sample
from support.projects import Project


def unlit(folder):
    """With no light over the background, each label stands on one colour, as in the published design."""
    project = Project(folder)
    project.replace("specs/pages/play.gsp", "  sheen: color.scene.sheen\n  shade: color.scene.shade\n", "")
    return project


@pytest.fixture
def project(tmp_path):
    return unlit(tmp_path / "game")


@pytest.fixture(scope="module")
def pairs(tmp_path_factory):
    project = unlit(tmp_path_factory.mktemp("pairs") / "game")
    project.replace("game.yaml", "designs: [calm]", "designs: [calm, vivid, toy, animals, paper, signpost, macaron]")
    found, diagnostics = project.run(audit)
    assert diagnostics == []
    return found.pairs


def test_every_direction_and_theme_has_each_kind_of_pair(pairs):
    kinds = {}
    for pair in pairs:
        kinds.setdefault((pair.design, pair.theme), set()).update(pair.kinds)
    assert len(kinds) == 35
    for (design, _), found in kinds.items():
        assert found >= {"text", "icon", "graphic", "focus", "track", "piece", "mark"}
        assert ("grid" in found) == (design == "calm")


def test_no_pair_and_no_label_is_listed_twice(pairs):
    assert max(Counter((p.design, p.theme, p.foreground, p.background) for p in pairs).values()) == 1
    assert max(Counter((p.design, p.theme, p.label) for p in pairs).values()) == 1


def test_every_pair_passes_with_no_waiver(pairs):
    assert [pair for pair in pairs if not pair.passed] == []


def test_the_published_pairs_are_in_the_report(pairs):
    ours = {(pair.foreground, pair.background): pair for pair in pairs if pair.design == "calm"}
    published = json.loads(outside_sample("hex-trails/contrast.json").read_bytes())
    assert len(published) == 20
    for theirs in published:
        pair = ours[theirs["foreground"], theirs["background"]]
        assert round(pair.ratio, 3) == theirs["ratio"]
        assert pair.minimum >= theirs["minimum"]


@pytest.mark.parametrize(
    ("token", "color", "message"),
    [
        ("color.track", "#D8D4CB", "track in color.track on color.trackHalo is 1.27:1; it needs 3:1"),
        ("pigment.5.arrow", "#FFFFFF", "mark in pigment.5.mark on pigment.5.face is 2.95:1; it needs 3:1"),
        ("color.hint.icon", "#FFFFFF", "icon in color.hint.icon on color.hint.fill is 1.69:1; it needs 3:1"),
        ("color.level.onDone", "#3F327A55", "text in color.level.onDone on color.level.done is"),
        ("color.notice.fill", "#60788C", "text in color.notice.text on color.notice.fill is"),
    ],
)
def test_a_failing_pair_points_at_the_authors_colour_and_its_suggestion_passes(project, token, color, message):
    project.set_color(token, color)
    _, (error,) = project.run(audit)
    assert str(error.message).startswith(message)
    assert error.location.path == project.folder / "design" / "tokens.json"
    assert color in error.location.excerpt
    project.set_color(token, re.search(r"#\w{6}", str(error.help))[0])
    assert project.run(audit)[1] == []


def test_a_new_label_is_audited_in_the_state_that_makes_it_fail(project):
    label = "{kind: label, text: play.hint, when: [{if: play.turns, color: color.board}]}"
    project.replace("specs/pages/play.gsp", "    - ui.counter\n", f"    - ui.counter\n    - {label}\n")
    _, (error,) = project.run(audit)
    assert "color.board on color.background" in str(error.message)
    assert str(error.notes[-1].message) == "in calm (lagoon, apricot, lavender, rose)"


def test_large_text_needs_less(project):
    project.set_color("color.result.title", "#808080")
    assert project.run(audit)[1] == []
    project.set_color("color.result.text", "#808080")
    assert "needs 4.5:1" in str(project.run(audit)[1][0].message)


def test_an_own_pair_is_checked_then_waived_then_its_waiver_goes_stale(project):
    project.set_color("color.poster", "#BBBBBB")
    project.append(
        "game.yaml", "contrast:\n  pairs: [{label: 海报, foreground: color.poster, background: color.input}]\n"
    )
    _, (error,) = project.run(audit)
    assert str(error.message).startswith("海报 in color.poster on color.input is 1.91:1")

    project.append("game.yaml", "  waivers: [{foreground: color.poster, reason: Only printed.}]\n")
    found, diagnostics = project.run(audit)
    assert diagnostics == []
    assert {(pair.passed, pair.waiver) for pair in found.pairs if pair.label == "海报"} == {(False, "Only printed.")}

    project.set_color("color.poster", "#222222")
    _, (warning,) = project.run(audit)
    assert (warning.severity, warning.code, warning.location.path.name) == ("warning", "stale-waiver", "game.yaml")


@pytest.mark.parametrize(
    ("waiver", "message"),
    [
        ("{kind: track}", 'lacks "reason"'),
        ("{reason: All of it.}", "cannot be"),
        ("{kind: track, theme: lagon, reason: Pale.}", 'there is no theme "lagon"'),
        ("{kind: trak, reason: Pale.}", "covers no pair"),
    ],
)
def test_a_faulty_waiver_is_reported(project, waiver, message):
    project.append("game.yaml", f"contrast:\n  waivers: [{waiver}]\n")
    _, (diagnostic,) = project.run(audit)
    assert message in str(diagnostic.message)


def test_a_waiver_may_use_the_former_names_of_a_mark(project):
    project.set_color("pigment.5.arrow", "#FFFFFF")
    waivers = "{kind: arrow, foreground: pigment.5.arrow, reason: Brand.}, {kind: piece, reason: Brand.}"
    project.append("game.yaml", f"contrast:\n  waivers: [{waivers}]\n")
    found, diagnostics = project.run(audit)
    assert diagnostics == []
    failing = [pair for pair in found.pairs if not pair.passed]
    assert {(pair.foreground, pair.background, pair.waiver) for pair in failing} == {("#FFFFFF", "#EF704F", "Brand.")}
    assert all(contrast_ratio(pair.suggestion, pair.background) >= pair.minimum for pair in failing)


def test_a_waiver_covers_only_its_own_theme(project):
    project.set_color("color.track", "#D8D4CB")
    project.append(
        "game.yaml", "contrast:\n  waivers: [{kind: track, background: color.board, theme: rose, reason: Pale.}]\n"
    )
    _, (error,) = project.run(audit)
    assert str(error.notes[-1].message) == "in calm (lagoon, apricot, lavender, midnight)"


def test_a_waiver_covers_only_its_own_direction(project):
    project.set_color("color.track", "#D8D4CB")
    project.append("game.yaml", "contrast:\n  waivers: [{kind: track, design: toy, reason: Pale.}]\n")
    _, (error,) = project.run(audit)
    assert str(error.message).startswith("track in color.track")


def test_the_suggestion_is_near_and_passes_unrounded():
    assert nearest_passing("#777777", "#FFFFFF", 4.5) == "#767676"
    assert nearest_passing("#777777", "#777777", 21) is None


def test_colour_blindness_is_reported_only_where_colour_decides_play(project, tmp_path):
    assert project.run(audit)[0].confusions == ()
    project.folder = shutil.copytree(library.GAMES / "tap-blast", tmp_path / "blast")
    settings = project.folder / "game.yaml"
    settings.write_bytes(re.sub(rb"designs: \[.*\]", b"designs: [calm]", settings.read_bytes()))
    red_and_green = {"0": {"face": {"$value": "#B4552D"}}, "4": {"face": {"$value": "#6E7B22"}}}
    project.write("design/tokens.json", json.dumps({"pigment": red_and_green}))
    found, diagnostics = project.run(audit)
    assert [diagnostic for diagnostic in diagnostics if diagnostic.code == "color-vision"] == []
    visions = {confusion.vision for confusion in found.confusions if confusion.pigments == (0, 4)}
    assert "deuteranopia" in visions
    assert "tritanopia" not in visions


def test_pigments_that_never_share_a_board_are_not_reported(project, tmp_path):
    project.folder = shutil.copytree(library.GAMES / "tap-blast", tmp_path / "blast")
    project.replace(
        "game.yaml", re.search(r"designs: .*", (project.folder / "game.yaml").read_text("utf-8"))[0], "designs: [calm]"
    )
    campaigns = re.search(r"campaigns:\n(?: .*\n)+", (project.folder / "game.yaml").read_text("utf-8"))[0]
    project.replace("game.yaml", campaigns, "campaigns: [{id: journey, title: campaign.journey, levels: levels}]\n")
    shutil.rmtree(project.folder / "levels")
    level = {"id": "one", "goalScore": 300, "colorCount": 12}
    project.write("levels/1.json", json.dumps({**level, "board": ["1122", "3456", "789A", "BC11"], "goalScore": 60}))
    assert project.run(audit)[0].confusions
    project.write("levels/1.json", json.dumps({**level, "colorCount": 1}))
    assert project.run(audit)[0].confusions == ()


def test_opacity_fades_the_plate_beneath_a_label_too(project):
    label = "{kind: label, name: faint, text: play.hint, fill: color.black, color: color.white, opacity: 0.55}"
    project.set_color("color.black", "#000000")
    project.set_color("color.white", "#FFFFFF")
    project.replace("specs/pages/play.gsp", "    - ui.counter\n", f"    - ui.counter\n    - {label}\n")
    _, (error,) = project.run(audit)
    assert "color.white on color.black" in str(error.message)
