"""A failure at any step leaves the output as it was."""

import errno
import os
from itertools import count
from pathlib import Path

import pytest

from gspc.diagnostics import BuildError
from gspc.write.writer import write_output
from support.cli import read_files

OLD = {"changed": b"1", "gone/deep/a": b"2", "becomes-folder": b"3", "becomes-file/a": b"4", "a.meta": b"[]"}
NEW = {"changed": b"5", "added/deep/a": b"6", "becomes-folder/a": b"7", "becomes-file": b"8", "a.meta": b"[1]"}


def fail_once(monkeypatch, method, call, error):
    original, calls = getattr(Path, method), count()

    def failing(*arguments):
        if next(calls) == call:
            raise error
        return original(*arguments)

    monkeypatch.setattr(Path, method, failing)


def no_hard_links(source, target):
    raise OSError(errno.EPERM, "Operation not permitted")


@pytest.mark.parametrize("hard_links", [True, False])
@pytest.mark.parametrize(
    ("method", "error", "raised"),
    [
        ("replace", OSError(errno.EBUSY, "The file is in use"), BuildError),
        ("write_bytes", OSError(errno.ENOSPC, "No space left on device"), BuildError),
        ("replace", KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_every_step_can_fail(tmp_path, monkeypatch, method, error, raised, hard_links):
    if not hard_links:
        monkeypatch.setattr(os, "link", no_hard_links)
    write_output(tmp_path, OLD, owner="build")
    (tmp_path / "a.meta").write_bytes(b'["from the editor"]')
    before = read_files(tmp_path), sorted(tmp_path.rglob("*"))
    for call in count():
        with monkeypatch.context() as patch:
            fail_once(patch, method, call, error)
            try:
                write_output(tmp_path, NEW, owner="build", tool_owned=lambda name: name.endswith(".meta"))
                break
            except raised:
                assert (read_files(tmp_path), sorted(tmp_path.rglob("*"))) == before
    assert call > len(NEW)
    assert read_files(tmp_path).items() >= NEW.items()


def test_a_failed_first_write_names_the_file_and_leaves_no_folder(tmp_path, monkeypatch):
    fail_once(monkeypatch, "replace", 1, OSError(errno.EBUSY, "The file is in use"))
    with pytest.raises(BuildError, match="The file is in use") as failure:
        write_output(tmp_path / "out/game", {"a": b"", "b": b""}, owner="build")
    assert failure.value.diagnostics[0].location.path == tmp_path / "out/game/b"
    assert list(tmp_path.iterdir()) == []
