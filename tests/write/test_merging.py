"""Files that a vendor's tool rewrites, and files that are made once."""

import json
import shutil

import pytest

from gspc.diagnostics import Diagnostics
from gspc.write.names import MANIFEST
from gspc.write.writer import write_output
from support.cli import read_files


class Folder:
    def __init__(self, path):
        self.path = path

    def build(self, files, **options):
        """The warnings' messages."""
        diagnostics = Diagnostics()
        self.result = write_output(
            self.path,
            {name: json.dumps(value).encode() for name, value in files.items()},
            owner="build",
            tool_owned=lambda name: name.endswith((".json", ".meta")),
            made_once=lambda name: name.endswith(".scene"),
            diagnostics=diagnostics,
            **options,
        )
        return [str(warning.message) for warning in diagnostics]

    def __getitem__(self, name):
        return json.loads((self.path / name).read_bytes())

    def __setitem__(self, name, value):
        (self.path / name).write_text(json.dumps(value, indent=4))


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


def meta(uuid="u", **settings):
    return {"ver": "1", "uuid": uuid, "subMetas": {}, "userData": settings}


def test_both_sides_changes_are_kept(folder):
    folder.build({"a.json": {"appid": "guest", "size": 1, "modules": ["2d", "audio"], "old": 1}})
    folder["a.json"] = {"appid": "mine", "size": 1, "modules": ["2d", "audio", "tween"], "old": 1, "extra": {"a": 1}}
    ours = {"a.json": {"appid": "guest", "size": 2, "modules": ["2d", "mask"]}}
    assert folder.build(ours) == []
    assert folder["a.json"] == {"appid": "mine", "size": 2, "modules": ["2d", "tween", "mask"], "extra": {"a": 1}}
    assert (folder.build(ours, force=True), folder.result.written) == ([], 0)


def test_where_both_changed_a_value_the_sources_win_and_a_copy_is_kept(folder):
    folder.build({"a.json": {"packages": {"appid": "guest"}}})
    folder["a.json"] = {"packages": {"appid": "mine"}}
    [warning] = folder.build({"a.json": {"packages": {"appid": "new"}}})
    assert "packages.appid" in warning
    assert folder["a.json"] == {"packages": {"appid": "new"}}
    assert folder[".gspc-backup/1/a.json"] == {"packages": {"appid": "mine"}}


def test_what_import_recomputes_in_a_meta_is_neither_a_conflict_nor_a_setting(folder):
    folder.build({"a.meta": meta(width=1, filter="linear"), "gone.meta": meta("folder")})
    folder["a.meta"] = meta(width=3, filter="nearest", compress="astc") | {"ver": "2"}
    folder["gone.meta"] = meta("folder", compressionType={}) | {"ver": "2"}
    assert folder.build({"a.meta": meta(width=2, filter="linear")}) == []
    assert folder["a.meta"]["userData"] == {"width": 2, "filter": "nearest", "compress": "astc"}
    assert read_files(folder.path).keys() == {MANIFEST, "a.meta"}


def test_settings_stay_as_the_user_chose_them_where_the_manifest_is_lost(folder):
    folder["a.json"] = {"appid": "mine", "files": ["x"]}
    assert folder.build({"a.json": {"appid": "guest", "new": 1}}) == []
    assert folder["a.json"] == {"appid": "mine", "files": ["x"], "new": 1}


def test_a_meta_with_settings_is_backed_up_when_its_asset_goes(folder):
    folder.build({"a.meta": meta()})
    folder["a.meta"] = meta(compress="astc")
    assert len(folder.build({})) == 1
    assert folder[".gspc-backup/1/a.meta"] == meta(compress="astc")


def test_a_uuid_that_the_editor_made_up_is_put_right(folder):
    folder.build({"a.meta": meta()})
    folder["a.meta"] = meta("made up")
    assert "another uuid" in folder.build({"a.meta": meta()})[0]
    assert folder["a.meta"] == meta()


def test_a_folder_that_holds_the_users_files_keeps_its_meta(folder):
    folder.build({"res.meta": meta(isBundle=True), "res/ours": 1})
    folder["res/theirs"] = 2
    folder.build({})
    assert read_files(folder.path).keys() == {MANIFEST, "res.meta", "res/theirs"}


def test_a_file_made_once_may_be_changed_or_deleted(folder):
    name = "cocos/assets/a.scene"
    folder.build({name: 1, "cocos/assets/b": 1})
    folder[name] = "mine"
    for files in ({name: 2}, {}):
        folder.build(files | {"cocos/assets/b": 1}, force=True)
        assert folder[name] == "mine"
    (folder.path / name).unlink()
    folder.build({name: 2})
    assert not (folder.path / name).exists()
    shutil.rmtree(folder.path / "cocos", ignore_errors=True)
    folder.build({name: 3})
    assert folder[name] == 3


def test_a_dry_run_lists_what_the_real_one_does(folder):
    folder.build({"same": 1, "changed": 1, "gone": 1, "a.json": {"a": 1}})
    folder["a.json"] = {"a": 1, "b": 1}
    before, files = read_files(folder.path), {"same": 1, "changed": 2, "new": 1, "a.json": {"a": 2}}
    folder.build(files, dry_run=True)
    listed = folder.result.changes
    assert listed == {"a.json": "merge", "changed": "update", "gone": "remove", "new": "add"}
    assert read_files(folder.path) == before
    folder.build(files)
    assert folder.result.changes == listed
