"""Real processes that are killed or run side by side, and files that cannot be changed."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from gspc.diagnostics import BuildError
from gspc.write.writer import write_output
from support.cli import read_files

OPTIONS = {
    "owner": "build",
    "tool_owned": lambda name: name.endswith(".meta"),
    "made_once": lambda name: name.endswith(".scene"),
}
OLD = {"a": b"1", "gone/deep/b": b"1", "flip": b"1", "cocos/c.meta": b'{"uuid":"u","n":1}', "d.meta": b'{"n":1}'}
NEW = {"a": b"2", "new/b": b"2", "flip/e": b"2", "cocos/c.meta": b'{"uuid":"u","n":2}', "d.meta": b'{"n":2}'}
LATER = {"a": b"3", "cocos/c.meta": b'{"uuid":"u","n":3}', "d.meta": b'{"n":3}'}
SCENE = {"cocos/s/Main.scene": b"[]"}
DISK_EVENTS = {"open", "os.rename", "os.link", "os.mkdir", "os.rmdir", "os.remove"}
KILLED = 9


def write_until(folder, files, step):
    """In a child that dies, with no clean-up, just before its `step`th use of the disk. False if it got through."""
    if (child := os.fork()) == 0:
        steps = count()
        try:
            sys.addaudithook(lambda event, _: event in DISK_EVENTS and next(steps) == step and os._exit(KILLED))
            write_output(folder, files, **OPTIONS)
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, KILLED)
    return status == KILLED


@pytest.mark.skipif(not hasattr(os, "fork"), reason="a process for each step would be too slow without fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("following", [NEW, LATER], ids=["same sources", "changed sources"])
def test_after_a_kill_at_any_step_the_next_build_is_right_and_nothing_is_lost(tmp_path, following):
    for step in count():
        folder = tmp_path / str(step)
        write_output(folder, OLD, **OPTIONS)
        for name in ("cocos/c.meta", "d.meta"):
            (folder / name).write_text(json.dumps(json.loads(OLD[name]) | {"mine": True}))
        was_killed = write_until(folder, NEW | SCENE, step)
        write_output(folder, following | SCENE, **OPTIONS)
        found = {name: content for name, content in read_files(folder).items() if ".gspc-" not in name}
        for name in ("cocos/c.meta", "d.meta"):
            assert json.loads(found.pop(name)) == json.loads(following[name]) | {"mine": True}, step
        assert found == {name: content for name, content in (following | SCENE).items() if ".meta" not in name}, step
        assert not [path for path in folder.rglob("*") if path.is_dir() and not any(path.iterdir())], step
        if not was_killed:
            break
    assert step > 40


def test_two_builds_at_once_leave_one_of_them_whole(tmp_path):
    script = """
import pathlib, sys
from gspc.write.writer import write_output
for turn in range(5):
    files = {f"{folder}/{n}": sys.argv[2].encode() for folder in ("shared", sys.argv[2]) for n in range(30)}
    write_output(pathlib.Path(sys.argv[1]), files, owner="build")
"""
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda who: subprocess.run([sys.executable, "-c", script, tmp_path, who], check=True), "ab"))
    contents = [content for name, content in read_files(tmp_path).items() if not name.startswith(".")]
    assert contents in ([b"a"] * 60, [b"b"] * 60)


def test_a_read_only_file_is_named_only_when_it_has_to_change(tmp_path):
    write_output(tmp_path, {"a": b"1", "b": b"1"}, owner="build")
    (tmp_path / "a").chmod(0o444)
    write_output(tmp_path, {"a": b"1", "b": b"2"}, owner="build")
    before = read_files(tmp_path)
    with pytest.raises(BuildError, match="read-only") as failure:
        write_output(tmp_path, {"a": b"2", "b": b"3"}, owner="build")
    assert failure.value.diagnostics[0].location.path == tmp_path / "a"
    assert read_files(tmp_path) == before


def test_a_write_that_the_system_cuts_short_changes_nothing(tmp_path):
    resource = pytest.importorskip("resource")
    write_output(tmp_path, {"a": b"1", "b": b"1"}, owner="build")
    before, limits = read_files(tmp_path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, limits[1]))
    try:
        with pytest.raises(BuildError) as failure:
            write_output(tmp_path, {"a": b"2", "b": bytes(20_000)}, owner="build")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "free some space" in str(failure.value.diagnostics[0].help)
    assert read_files(tmp_path) == before
