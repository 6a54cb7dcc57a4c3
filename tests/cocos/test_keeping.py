"""A team's work in the Cocos project is tracked by git, and outlives a change of the game's id."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from gspc import ProjectError, build_project, init_project
from support.cli import gspc, read_files, write_files
from support.cocos import add_asset, in_editor, read_json
from support.cocos.links import broken_links
from support.levels import change, extend
from support.released import released_project

PROJECT = Path("out/first/cocos")
PAGE = "assets/gspc/pages/PlayPage.prefab"


def build(targets="cocos", **options):
    return build_project(targets=targets, designs="calm", **options)


def refused(**options):
    before = read_files(Path())
    with pytest.raises(ProjectError) as failure:
        build(**options)
    assert read_files(Path()) == before
    [finding] = failure.value.findings
    return finding


def git(*arguments):
    command = ["git", "-c", "user.name=A", "-c", "user.email=a@example.com", *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout.splitlines()


def ids_in(project):
    """Those of assets, and of the nodes in prefabs, to which a scene's overrides refer."""
    files = read_files(project / "assets/gspc")
    return {name: re.findall(rb'"(?:uuid|fileId)": "(.*)"', files[name]) for name in files if "/." not in f"/{name}"}


def add_scene(project, *uuids):
    add_asset(project, "assets/Lobby.scene", json.dumps([{"__uuid__": uuid} for uuid in uuids]))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = init_project(tmp_path_factory.mktemp("keeping") / "first", "blank")
    build_project(root, targets=["cocos", "phone"], designs="calm", out=root / "out/first")
    return root


@pytest.fixture
def game(built, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(built, tmp_path / "game"))
    return Path("game.yaml")


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_git_tracks_the_teams_work_and_colleagues_can_exchange_it(game, tmp_path, monkeypatch):
    add_asset(PROJECT, "assets/scripts/Shop.ts", "// ours")
    (PROJECT / "assets/scripts/GameStarter.ts").unlink()
    write_files(PROJECT, {"library/a": "", "temp/a": "", "build/a": "", "../.gspc-backup/1/cocos/a": ""})
    ours = Path.cwd()
    git("init"), git("add", "-A"), git("commit", "-m", "Start")
    kept = {f"{PROJECT.as_posix()}/{name}" for name in read_files(PROJECT) if not name.endswith("/a")}
    assert set(git("ls-files", "out")) == kept

    git("clone", "-c", "core.autocrlf=true", ours, tmp_path / "clone")
    monkeypatch.chdir(tmp_path / "clone")
    change(Path("strings/zh-CN.yaml"), "  name: ", "  name: 新")
    assert build(["cocos", "phone"]).warnings == ()
    assert not (PROJECT / "assets/scripts/GameStarter.ts").exists()
    git("commit", "-am", "Retitle")

    monkeypatch.chdir(ours)
    git("pull", tmp_path / "clone")
    assert Path("out/first/phone/index.html") in build(["cocos", "phone"]).changes
    assert git("status", "--short") == []


def test_a_gitignore_that_hides_the_project_is_named_with_lines_that_mend_it(game):
    Path(".gitignore").write_text("temp\\\n\n/out/\n!/out/first/cocos/\n")
    [warning] = build().warnings
    assert (warning.code, warning.file, warning.line) == ("cocos-ignored", Path(".gitignore"), 3)
    Path(".gitignore").write_text("*.log\n" + warning.help.partition("\n")[2] + "\n*.tmp\n")
    assert build().warnings == ()


def test_the_folder_and_every_id_in_it_outlive_a_change_of_the_games_id(game):
    before = ids_in(PROJECT)
    add_asset(PROJECT, "assets/scripts/Shop.ts", "// ours")
    change(game, '"first"', "second")
    assert 'list "first" under "formerly.games"' in refused().help
    build(out="out/first")
    assert ids_in(PROJECT) == before
    change(game, "second", "third")
    extend(game, "formerly: {games: [second, first]}")
    shutil.rmtree(PROJECT / "assets/gspc")
    assert build().out == PROJECT.parent
    assert (ids_in(PROJECT), read_json(PROJECT / "package.json")["name"]) == (before, "third")
    shutil.copytree(PROJECT, "out/second/cocos")
    assert "in both" in refused().message


def test_a_build_with_nothing_else_to_do_notices_a_second_project(game):
    extend(game, "formerly: {games: [prototype]}")
    command = ("build", "--target", "cocos", "--design", "calm")
    assert gspc(*command, cwd=Path.cwd()).stderr == ""
    shutil.copytree(PROJECT, "out/prototype/cocos")
    assert "in both" in gspc(*command, cwd=Path.cwd()).stderr


def test_a_build_from_another_folder_uses_the_project_in_the_repository_or_says_that_it_is_outside(game, monkeypatch):
    Path(".git").mkdir()
    monkeypatch.chdir("..")
    assert build(project="game").out == "game" / PROJECT.parent
    shutil.rmtree("game/out")
    assert [warning.code for warning in build(project="game").warnings] == ["cocos-ignored"]


def test_a_game_in_whose_project_nobody_has_worked_may_simply_take_another_id(game):
    change(game, '"first"', "second")
    assert build().out == Path("out/second")


@pytest.mark.parametrize("lost", [["gspc.json"], ["gspc.json", "assets/gspc"]])
def test_a_project_with_no_record_keeps_the_uuids_that_it_has_whatever_ids_came_before(game, lost):
    before = ids_in(PROJECT)
    for path in map(PROJECT.joinpath, lost):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    extend(game, "formerly: {games: [prototype]}")
    build()
    assert ids_in(PROJECT) == before


def test_a_teams_own_project_keeps_its_uuids_too(game):
    host = write_files(Path("host"), {"package.json": '{"creator": {"version": "3.8.8"}}', "assets/a": ""})
    build(cocos_project=host)
    before = ids_in(host)
    (host / "assets/gspc/.project/gspc.json").unlink()
    change(game, '"first"', "second")
    build(cocos_project=host)
    assert ids_in(host) == before


def test_a_build_takes_away_nothing_that_a_teams_scene_refers_to(game):
    with in_editor(PROJECT / f"{PAGE}.meta") as meta:
        add_scene(PROJECT, meta["uuid"])
    for spec in Path("specs").glob("*.gsp"):
        spec.write_text(spec.read_text(encoding="utf-8").replace("page.play", "page.board"), encoding="utf-8")
    change(game, "page.play", "page.board")
    finding = refused()
    assert (finding.code, finding.file.name, PAGE in finding.message) == ("cocos-scene", "Lobby.scene", True)
    assert [warning.code for warning in build(force=True).warnings] == ["cocos-scene"]


def test_a_copy_of_the_game_that_would_lack_a_page_stops_the_build(game):
    rows = read_json(PROJECT / "assets/gspc/Game.prefab")
    del next(row for row in rows if "playPage" in row)["playPage"]
    add_asset(PROJECT, "assets/Unlinked.prefab", json.dumps(rows))
    assert refused().message == "the Main component here lacks playPage"


def test_a_build_without_the_cocos_target_leaves_the_project_whole(game):
    before = read_files(PROJECT)
    extend(game, "targets: [wechat]")
    build(())
    assert read_files(PROJECT) == before
    assert not Path("out/first/phone").exists()


def test_a_project_of_release_0_2_is_told_of_its_gitignore_and_outlives_a_new_id(tmp_path, monkeypatch):
    monkeypatch.chdir(released_project("hex-trails", tmp_path, with_output=True))
    project = Path("out/hex-trails/cocos")
    before = {name: ids for name, ids in ids_in(project).items() if name.endswith(".prefab.meta")}
    change(Path("game.yaml"), '"hex-trails"', "renamed")
    extend(Path("game.yaml"), "formerly: {games: [prototype, hex-trails]}")
    built = build()
    assert (built.out, ids_in(project).items() >= before.items()) == (project.parent, True)
    assert {"cocos-ignored", "old-lock"} <= {warning.code for warning in built.warnings}
    assert broken_links(read_files(project)) == []
