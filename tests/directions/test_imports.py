import json
import shutil

import pytest

from gspc.read.project import read_project
from gspc.tokens import runtime_value
from support.cli import outside_sample
from support.projects import Project

STUDIO = {
    "$metadata": {"tokenSetOrder": ["core", "day", "night"]},
    "$themes": [
        {"name": "Day", "group": "mode", "selectedTokenSets": {"core": "source", "day": "enabled"}},
        {"name": "Night", "group": "mode", "selectedTokenSets": {"core": "source", "night": "enabled"}},
    ],
    "core": {"violet": {"value": "#5B45B0", "type": "color"}, "unit": {"value": "4", "type": "spacing"}},
    "day": {
        "color": {"background": {"action": {"value": "{violet}", "type": "color"}}},
        "gap": {"value": "{unit} * 3", "type": "spacing"},
    },
    "night": {"color": {"background": {"action": {"value": "#203060", "type": "color"}}}},
}
IMPORT = "tokens:\n  brand: {files: design/studio, set: {mode: Day}, themes: {midnight: {mode: Night}}}\n"


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path / "game")
    for name, content in STUDIO.items():
        project.write(f"design/studio/{name}.json", json.dumps(content))
    project.set_color("color.primary", "{brand.color.background.action}")
    return project


def test_a_tokens_studio_folder_supplies_a_game_and_follows_its_theme(project):
    project.append("game.yaml", IMPORT)
    game, found = project.run(read_project)
    themes = {theme.id: theme.tokens for theme in game.designs[0].themes}
    assert found == []
    assert [themes[id]["color.primary"].value for id in ("lagoon", "midnight")] == ["#5B45B0", "#203060"]
    assert runtime_value(themes["lagoon"]["brand.gap"]) == 12
    at = themes["lagoon"]["color.primary"].literal_origin.location
    assert (at.path.name, at.excerpt[at.column - 1 :][: at.length]) == ("core.json", '"#5B45B0"')


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("studio,", "stdio,", "design/stdio"),
        ("studio,", "x" * 400 + ",", "there is no file"),
        ("midnight", "midnite", "midnite"),
        ("Night", "Nite", "Nite"),
    ],
)
def test_a_faulty_import_is_an_error(project, old, new, words):
    project.append("game.yaml", IMPORT.replace(old, new))
    game, found = project.run(read_project)
    assert game is None
    assert any(words in str(error.message) and error.location for error in found)


def test_a_real_resolver_supplies_a_game(project):
    shutil.copytree(outside_sample("tokens"), project.folder / "library", copy_function=shutil.copyfile)
    project.append("game.yaml", "tokens:\n  sds: {files: library/figma-sds.resolver.json, set: {theme: light}}\n")
    project.set_color("color.primary", "{sds.color.background.brand}")
    game, found = project.run(read_project)
    assert [error for error in found if error.severity == "error"] == []
    assert game.designs[0].tokens["color.primary"].value == "#2C2C2C"
