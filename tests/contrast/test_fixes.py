"""A failure points at what the author wrote, and following its advice once makes the build pass."""

import random

import pytest

from gspc import init_project
from support.audits import errors_in, follow, set_token
from support.cli import write_files
from support.projects import Project

TOKENS = [
    *("color.background", "color.ink", "color.board", "color.surface", "color.primary", "color.utility"),
    *("color.textPrimary", "color.track", "color.markDark", "color.scene.sheen", "pigment.2.face", "pigment.4.mark"),
]


def mend(folder):
    errors = errors_in(folder)
    places = [place for error in errors for place in (error.location, *(note.location for note in error.notes))]
    assert all(place.path.is_relative_to(folder) for place in places if place)
    follow(folder, errors)
    assert errors_in(folder) == []
    return errors


def test_a_dark_background_is_kept_and_the_colours_on_it_are_changed(tmp_path):
    project = Project(tmp_path / "game")
    skin = "design/themes/all.yaml"
    line = project.replace(skin, '# background: {$value: "#A8BECF"}', 'background: {$value: "#333333"}')
    (error,) = mend(project.folder)
    assert (error.location.path, error.location.line) == (project.folder / skin, line)
    assert "on color.background" in str(error.message)
    assert "#333333" in (project.folder / skin).read_text(encoding="utf-8")


@pytest.mark.parametrize("seed", range(6))
def test_the_advice_for_any_bad_colours_passes_in_every_direction_and_theme(tmp_path, seed):
    dice = random.Random(seed)
    project = Project(tmp_path / "game")
    project.replace("game.yaml", "[calm]", "[calm, macaron]")
    for name in dice.sample(TOKENS, 3):
        file = dice.choice(["tokens.json", "themes/all.yaml", "themes/midnight.yaml"])
        set_token(project.folder / "design" / file, name, f"#{dice.getrandbits(24):06X}")
    assert mend(project.folder)


def test_where_no_colours_suit_every_direction_the_advice_is_to_delete(tmp_path):
    folder = init_project(tmp_path / "game", "blank")
    settings = folder / "game.yaml"
    settings.write_bytes(settings.read_bytes().replace(b"[calm]", b"[calm, vivid, toy, animals, paper, signpost]"))
    for name, color in {"color.background": "#15BA2B", "color.ink": "#5C6E43"}.items():
        set_token(folder / "design" / "themes" / "all.yaml", name, color)
    assert any("delete these" in str(error.help) for error in mend(folder))


def test_pieces_in_the_colour_of_empty_cells_fail_at_their_own_lines(tmp_path):
    folder = init_project(tmp_path / "game", "blank")
    faces = '  3: {face: {$value: "#E4E0D7"}}\n  7: {face: {$value: "#E0DED6"}}\n'
    write_files(folder, {"design/themes/all.yaml": f"pigment:\n  $type: color\n{faces}"})
    errors = mend(folder)
    assert sorted((error.location.line, str(error.message)[:23]) for error in errors) == [
        (3, "piece in pigment.3.face"),
        (4, "piece in pigment.7.face"),
    ]


def test_an_alias_leads_to_the_line_that_holds_the_colour(tmp_path):
    project = Project(tmp_path / "game")
    tokens = 'color:\n  $type: color\n  track: {$value: "{color.brand}"}\n  brand: {$value: "#E8E4DB"}\n'
    project.write("design/themes/rose.yaml", tokens)
    (error,) = mend(project.folder)
    assert (error.location.path.name, error.location.line) == ("rose.yaml", 4)
