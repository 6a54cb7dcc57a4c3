import errno
import os

import pytest

from gspc.diagnostics import BuildError, Diagnostics
from gspc.documents import files_under, read_bytes, read_document, read_text
from support.cli import write_files


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "gbk"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_however_it_was_saved(tmp_path, encoding, line_end):
    diagnostics = Diagnostics()
    write_files(tmp_path, {"a": f"a: 下一关{line_end}b: 2".encode(encoding)})
    assert read_text(tmp_path / "a", diagnostics) == "a: 下一关\nb: 2"
    assert [found.severity for found in diagnostics] == (["warning"] if encoding == "gbk" else [])


def test_another_encoding_is_refused_at_its_first_strange_byte(tmp_path):
    write_files(tmp_path, {"a": "a: 1\nb: café au lait".encode("latin-1")})
    with pytest.raises(BuildError, match="not UTF-8") as failure:
        read_text(tmp_path / "a", Diagnostics())
    at = failure.value.diagnostics[0].location
    assert (at.line, at.column) == (2, 7)


@pytest.mark.parametrize(
    ("name", "words"),
    [("none", "cannot be read"), ("a\0", "cannot be read"), (".", "not a file"), ("big", "limit is 3")],
)
def test_unreadable_files(tmp_path, name, words):
    write_files(tmp_path, {"big": "1234"})
    with pytest.raises(BuildError, match=words):
        read_bytes(tmp_path / name, limit=3)


@pytest.mark.parametrize(("source", "words"), [("# nothing", "is empty"), ("a: 1\n---\nb: 2", "second document")])
def test_exactly_one_document(tmp_path, source, words):
    with pytest.raises(BuildError, match=words):
        read_document(write_files(tmp_path, {"a.yaml": source}) / "a.yaml", Diagnostics())


def test_files_under_skips_what_is_never_a_source(tmp_path):
    kept = ["B.PNG", "a/z.png", "a.png"]
    skipped = ["a.txt", "._a.png", "~$a.png", ".git/a.png", "node_modules/a.png", "__MACOSX/a.png"]
    write_files(tmp_path, dict.fromkeys(skipped + kept, ""))
    assert [path.relative_to(tmp_path).as_posix() for path in files_under(tmp_path, {".png"})] == kept
    assert files_under(tmp_path / "none", {".png"}) == []


def test_a_folder_that_cannot_be_listed_is_not_taken_for_empty(tmp_path, monkeypatch):
    def denied(path):
        raise PermissionError(errno.EACCES, "Permission denied", path)

    with monkeypatch.context() as patch, pytest.raises(BuildError, match="folder cannot be read"):
        patch.setattr(os, "scandir", denied)
        files_under(tmp_path, {".png"})


def test_files_under_follows_links_and_reads_each_folder_once(tmp_path):
    write_files(tmp_path, {"art/own/a.png": "", "common/deep/b.png": "", "beside.png": ""})
    links = {"art/again": "art/own", "art/deep": "common/deep", "art/shared": "common", "art/up": "."}
    try:
        for name, target in (links | {"common/back": "art"}).items():
            (tmp_path / name).symlink_to(tmp_path / target, target_is_directory=True)
    except OSError:
        pytest.skip("this account cannot make links")
    found = [path.relative_to(tmp_path).as_posix() for path in files_under(tmp_path / "art", {".png"})]
    assert found == ["art/deep/b.png", "art/own/a.png"]
