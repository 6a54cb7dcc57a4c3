import hashlib
import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gspc.diagnostics import BuildError, Diagnostics
from gspc.write.names import MANIFEST
from gspc.write.result import WriteResult
from gspc.write.writer import write_output
from support.cli import read_files, write_files


def write(folder, files, owner="build", **options):
    return write_output(folder, files, owner=owner, **options)


def output(folder):
    return {name: content for name, content in read_files(folder).items() if not name.endswith(MANIFEST)}


def refused(folder, files, **options):
    """The diagnostics of a write that must fail and change nothing."""
    before = read_files(folder), sorted(folder.rglob("*"))
    with pytest.raises(BuildError) as failure:
        write(folder, files, **options)
    assert (read_files(folder), sorted(folder.rglob("*"))) == before
    return failure.value.diagnostics


def link(path, target):
    try:
        path.symlink_to(target, target_is_directory=target.is_dir())
    except OSError:
        pytest.skip("this account may not make symbolic links")


def test_a_repeat_touches_nothing(tmp_path):
    files = {"a.txt": b"a", "关卡/b.png": b"\x89\0"}
    assert write(tmp_path, files) == WriteResult(written=2, unchanged=0, removed=0)
    for path in tmp_path.rglob("*"):
        os.utime(path, (1, 1))
    assert write(tmp_path, files) == WriteResult(written=0, unchanged=2, removed=0)
    assert {path.stat().st_mtime for path in tmp_path.rglob("*")} == {1}


def test_only_listed_files_are_removed_with_the_folders_they_empty(tmp_path):
    write(tmp_path, {"keep": b"1", "old/deep/a": b"2", "shared/b": b"3"})
    write_files(tmp_path, {"shared/mine": b"4"})
    assert write(tmp_path, {"keep": b"5"}) == WriteResult(written=1, unchanged=0, removed=2)
    assert output(tmp_path) == {"keep": b"5", "shared/mine": b"4"}
    assert not (tmp_path / "old").exists()


def test_scope_leaves_other_targets_alone_and_remembers_them(tmp_path):
    write(tmp_path, {"cocos/a": b"1", "phone/old": b"2", "report.json": b"1"})
    write(tmp_path, {"phone/new": b"3", "report.json": b"2"}, scope=["phone"])
    assert output(tmp_path) == {"cocos/a": b"1", "phone/new": b"3", "report.json": b"2"}
    assert write(tmp_path, {}).removed == 3


def test_owners_share_a_folder_even_at_the_same_time(tmp_path):
    owners = [f"owner{number}" for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda owner: write(tmp_path, {owner: b"x"}, owner), owners))
    assert sorted(json.loads((tmp_path / MANIFEST).read_bytes())["owners"]) == owners
    write(tmp_path, {}, "owner0")
    assert sorted(output(tmp_path)) == owners[1:]


def test_another_owners_file_is_taken_over_only_by_force(tmp_path):
    write(tmp_path, {"tokens.css": b"1"}, "tokens")
    assert [found.code for found in refused(tmp_path, {"tokens.css": b"2"}, owner="design")] == ["output-shared"]
    write(tmp_path, {"tokens.css": b"2"}, "design", force=True)
    write(tmp_path, {}, "tokens")
    assert output(tmp_path) == {"tokens.css": b"2", ".gspc-backup/1/tokens.css": b"1"}


def test_a_manifest_of_version_1_is_parted_in_two_and_forgets_nothing(tmp_path):
    listing = dict.fromkeys(["cocos/a", "cocos/gone", "phone/a"], hashlib.sha256(b"1").hexdigest())
    first = {"version": 1, "owners": {"build": listing}, "given": ["cocos/deleted"]}
    write_files(tmp_path, dict.fromkeys(listing, b"1") | {MANIFEST: json.dumps(first)})
    write(tmp_path, {"phone/a": b"2"}, scope=["phone"])
    assert b"cocos" not in (tmp_path / MANIFEST).read_bytes()
    write(tmp_path, {"cocos/a": b"2", "cocos/deleted": b""}, scope=["cocos"], made_once="cocos/deleted".__eq__)
    assert output(tmp_path) == {"cocos/a": b"2", "phone/a": b"2"}


@pytest.mark.parametrize("files", [{"a": b"generated"}, {"a": b"new"}, {"b": b"other"}])
def test_a_hand_edit_is_neither_overwritten_nor_removed(tmp_path, files):
    write(tmp_path, {"a": b"generated"})
    (tmp_path / "a").write_bytes(b"edited")
    [found] = refused(tmp_path, files)
    assert (found.code, found.location.path) == ("output-edited", tmp_path / "a")
    write(tmp_path, files, force=True)
    assert output(tmp_path) == files | {".gspc-backup/1/a": b"edited"}


def test_a_strangers_file_is_refused_unless_it_is_already_right(tmp_path):
    write_files(tmp_path, {"index.html": b"mine"})
    assert [found.code for found in refused(tmp_path, {"index.html": b"page"})] == ["output-foreign"]
    assert write(tmp_path, {"index.html": b"mine"}).unchanged == 1


@pytest.mark.parametrize(
    ("name", "written", "resaved"),
    [
        ("a.png.meta", b'{"b":1.0,"a":"\\u4e2d"}', '\ufeff{\r\n  "a": "中",\r\n  "b": 1\r\n}'.encode()),
        ("main.ts", b"a\nb\n", b"a\r\nb\r\n"),
    ],
)
def test_saving_again_in_another_layout_is_not_an_edit(tmp_path, name, written, resaved):
    write(tmp_path, {name: written})
    (tmp_path / name).write_bytes(resaved)
    write(tmp_path, {name: b"[]"})
    assert output(tmp_path) == {name: b"[]"}


def test_true_in_place_of_one_is_an_edit(tmp_path):
    write(tmp_path, {"a.json": b"[1]"})
    (tmp_path / "a.json").write_bytes(b"[true]")
    assert refused(tmp_path, {"a.json": b"[2]"})[0].code == "output-edited"


def test_a_tools_file_that_cannot_be_merged_lasts_until_the_build_changes_it_and_is_then_kept(tmp_path):
    name, diagnostics = "wechat/project.config.json", Diagnostics()
    options = {"tool_owned": lambda path: path == name, "diagnostics": diagnostics}
    write(tmp_path, {name: b"[1]"}, **options)
    (tmp_path / name).write_bytes(b'[1,"appid"]')
    for force in (False, True):
        assert write(tmp_path, {name: b"[1]"}, force=force, **options).unchanged == 1
    assert (output(tmp_path), list(diagnostics)) == ({name: b'[1,"appid"]'}, [])

    assert write(tmp_path, {name: b"[2]"}, **options).written == 1
    [warning] = diagnostics
    assert (warning.severity, warning.code) == ("warning", "output-replaced")
    assert f".gspc-backup/1/{name}" in str(warning.help)

    (tmp_path / name).write_bytes(b'[2,"again"]')
    write(tmp_path, {}, **options)
    assert output(tmp_path) == {f".gspc-backup/1/{name}": b'[1,"appid"]', f".gspc-backup/2/{name}": b'[2,"again"]'}


@pytest.mark.parametrize(
    "names",
    [
        *([name] for name in ("../a", "/a", "C:/a", "a\\b", "a//b", "a/./b", "", "nul.png", "a.", "a?", MANIFEST)),
        ["Icon.png", "icon.png"],
        ["UI/a", "ui/b"],
        ["é", "e\u0301"],
        ["a", "a/b"],
    ],
)
def test_names_that_mean_something_else_somewhere_are_refused(tmp_path, names):
    with pytest.raises(BuildError, match="output-name"):
        write(tmp_path / "out", dict.fromkeys(names, b""))
    assert list(tmp_path.iterdir()) == []


def test_a_manifest_cannot_point_outside_the_folder(tmp_path):
    write(tmp_path / "out", {"victim": b"precious"})
    write_files(tmp_path, {"victim": b"precious"})
    manifest = tmp_path / "out" / MANIFEST
    manifest.write_bytes(manifest.read_bytes().replace(b'"victim"', b'"../victim"'))
    assert refused(tmp_path / "out", {})[0].code == "output-manifest"
    write(tmp_path / "out", {"a": b""}, force=True)
    assert (tmp_path / "victim").read_bytes() == b"precious"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"{", "damaged"),
        (b"[]", "damaged"),
        (b'{"version":1,"owners":{"a":[]}}', "damaged"),
        (b'{"version":3}', "newer"),
    ],
)
def test_an_unreadable_manifest_is_reported(tmp_path, content, words):
    write_files(tmp_path, {MANIFEST: content})
    assert words in str(refused(tmp_path, {"a": b""})[0].message)


def test_nothing_is_written_or_removed_through_a_link(tmp_path):
    out, elsewhere = tmp_path / "out", tmp_path / "elsewhere"
    write(out, {"sub/a": b"1"})
    (out / "sub").rename(elsewhere)
    link(out / "sub", elsewhere)
    link(out / "file", elsewhere / "a")
    for name in ("sub/a", "sub/new", "file"):
        assert refused(out, {name: b"2"}, force=True)[0].code == "output-blocked"
    assert write(out, {}).removed == 0
    assert read_files(elsewhere) == {"a": b"1"}


def test_the_output_folder_itself_may_be_a_link(tmp_path):
    (tmp_path / "real").mkdir()
    link(tmp_path / "out", tmp_path / "real")
    write(tmp_path / "out", {"a": b"1"})
    assert output(tmp_path / "real") == {"a": b"1"}


@pytest.mark.parametrize(("present", "wanted"), [("a/mine", "a"), ("a", "a/b")])
def test_a_folder_or_file_in_the_way_is_refused_even_with_force(tmp_path, present, wanted):
    write_files(tmp_path, {present: b"mine"})
    [found] = refused(tmp_path, {wanted: b""}, force=True)
    assert (found.code, found.location.path) == ("output-blocked", tmp_path / "a")


@pytest.mark.parametrize("folder", ["file", "file/out"])
def test_a_file_as_the_output_folder_is_reported(tmp_path, folder):
    write_files(tmp_path, {"file": b"mine"})
    with pytest.raises(BuildError, match="cannot be used"):
        write(tmp_path / folder, {"a": b""})


TREES = st.sampled_from([["a"], ["A"], ["a/b"], ["a/b/c", "a/d"], ["a/b", "e"], []]).flatmap(
    lambda names: st.fixed_dictionaries(dict.fromkeys(names, st.sampled_from([b"1", b"2"])))
)


@given(history=st.lists(TREES, max_size=3))
def test_any_history_ends_in_the_same_bytes_as_a_fresh_write(tmp_path_factory, history):
    used, fresh = tmp_path_factory.mktemp("used"), tmp_path_factory.mktemp("fresh")
    for files in history:
        write(used, files | {"last": b""})
    write(fresh, (history[-1] if history else {}) | {"last": b""})
    write(used, (history[-1] if history else {}) | {"last": b""})
    assert read_files(used) == read_files(fresh)
