"""Building again into a project in which a team has been working."""

import shutil

import pytest

from gspc import ProjectError, build_project, init_project
from gspc.check.destination import named_sources
from gspc.diagnostics import BuildError, Diagnostics
from gspc.read.settings import read_settings
from support.cli import read_files, write_files
from support.cocos import add_asset, deliver_to, in_editor, read_json
from support.cocos.links import broken_links
from support.levels import extend

APPID = "wx0123456789abcdef"


def choose_settings(project, sprites):
    with in_editor(project / "build-configs/wechatgame.json") as config:
        config["packages"]["wechatgame"]["appid"] = APPID
    with in_editor(project / "settings/v2/packages/builder.json") as builder:
        builder["splash-setting"] = {"totalTime": 0}
    with in_editor(project / sprites / "atlas.png.meta") as meta:
        meta["userData"]["compressSettings"] = {"useCompressTexture": True}
        meta["subMetas"]["f9941"]["userData"]["vertices"]["uv"] = []
    with in_editor(project / f"{sprites}.meta") as meta:
        meta["userData"] |= {"compressionType": {}, "isRemoteBundle": {}}


def assert_settings_kept(project):
    assert read_json(project / "build-configs/wechatgame.json")["packages"]["wechatgame"]["appid"] == APPID
    builder = read_json(project / "settings/v2/packages/builder.json")
    assert builder.keys() >= {"splash-setting", "bundleConfig"}
    assert read_json(project / "assets/gspc/sprites/atlas.png.meta")["userData"]["compressSettings"]


def test_all_that_a_build_updates_under_assets_is_in_one_folder_that_needs_nothing_else(live_build):
    files = live_build.targets["cocos"]
    outside = {path.removesuffix(".meta") for path in files if path.startswith("assets/") and "assets/gspc" not in path}
    assert outside == {"assets/Main.scene", "assets/scripts", "assets/scripts/GameStarter.ts"}
    assert broken_links({path: files[path] for path in files if path.startswith("assets/gspc")}) == []


def test_a_changed_game_keeps_the_teams_files_and_settings(game_build, live_build, tmp_path):
    out = shutil.copytree(game_build, tmp_path / "out", ignore=shutil.ignore_patterns("design", "phone", "wechat"))
    project = out / "cocos"
    choose_settings(project, "assets/gspc/sprites")
    with in_editor(project / "settings/v2/packages/engine.json") as engine:
        engine["modules"]["configs"]["defaultConfig"]["includeModules"].append("tween")
    with in_editor(project / "assets/Main.scene") as scene:
        scene[0]["_name"] = "Ours"
    write_files(project, {"assets/scripts/GameStarter.ts": "// ours", "tsconfig.json": "{ /* ours */ }"})
    add_asset(project, "assets/gspc/scripts/Stray.ts", "// ours")
    theirs = {
        path: content for path, content in read_files(project).items() if b"// ours" in content or b'"Ours"' in content
    }

    assert deliver_to(live_build, out, force=True) == []
    assert_settings_kept(project)
    assert b'"tween"\n' in (project / "settings/v2/packages/engine.json").read_bytes()
    assert len(theirs) == 3
    assert read_files(project).items() >= theirs.items()


def test_an_edited_prefab_stops_the_build_until_forced_and_is_kept(live_build, tmp_path):
    deliver_to(live_build, tmp_path)
    prefab = tmp_path / "cocos/assets/gspc/pages/PlayPage.prefab"
    with in_editor(prefab) as rows:
        rows[1]["_active"] = False
    edited = prefab.read_bytes()
    with pytest.raises(BuildError) as failure:
        deliver_to(live_build, tmp_path)
    [found] = failure.value.diagnostics
    assert (found.location.path, "--force" in str(found.help)) == (prefab, True)
    deliver_to(live_build, tmp_path, force=True)
    assert (tmp_path / ".gspc-backup/1" / prefab.relative_to(tmp_path)).read_bytes() == edited


def test_a_start_scene_that_was_made_under_another_id_still_starts_the_build(live_build, tmp_path):
    deliver_to(live_build, tmp_path)
    with in_editor(tmp_path / "cocos/assets/Main.scene.meta") as meta:
        meta["uuid"] = "11349493-059b-466d-8a63-bc29a4d895cd"
    deliver_to(live_build, tmp_path)
    assert read_json(tmp_path / "cocos/build-configs/wechatgame.json")["startScene"] == meta["uuid"]


@pytest.mark.parametrize(
    ("root", "out"), [("cocos", "."), ("cocos/source", "."), ("game", "game/levels"), ("game", "shared")]
)
def test_a_targets_folder_and_the_sources_may_not_hold_one_another(tmp_path, root, out):
    game = init_project(tmp_path / root, "blank")
    if out == "shared":
        write_files(tmp_path, {"shared/cocos/names.txt": "a"})
        extend(game / "game.yaml", "characters: ../shared/cocos/names.txt")
    before = read_files(tmp_path)
    with pytest.raises(ProjectError, match="output-is-source"):
        build_project(game, targets="cocos", designs="calm", out=tmp_path / out, force=True)
    assert read_files(tmp_path) == before


def test_characters_that_look_like_a_path_name_no_source(tmp_path):
    game = init_project(tmp_path, "blank")
    before = named_sources(game, read_settings(game, Diagnostics()))
    extend(game / "game.yaml", 'characters: "/"')
    assert named_sources(game, read_settings(game, Diagnostics())) == before == [game.resolve() / "levels"]
