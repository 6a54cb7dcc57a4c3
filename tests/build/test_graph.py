"""The build graph and its store, on steps of the tests' own."""

import os
import subprocess
import sys
import threading

import pytest

from gspc.diagnostics import BuildError, Diagnostics, fail, text
from gspc.documents import read_bytes
from gspc.graph import Graph, Record, passing_step, step, store
from gspc.graph.threads import side_by_side


@step
def content(path):
    return read_bytes(path)


@step
def length(path):
    return len(content(path))


@step
def doubled(path):
    return 2 * length(path)


@passing_step
def unstored(path):
    return read_bytes(path)


@step
def shouted(path):
    return unstored(path).upper()


@step
def padded(name):
    return name.encode() * 1000


@step
def checked(path, diagnostics):
    report = diagnostics.error if read_bytes(path) == b"bad" else diagnostics.warning
    report("found", text("a"), None, text("b"))


@step
def saved_meanwhile(path):
    first = read_bytes(path)
    path.write_bytes(b"b")
    return first + read_bytes(path)


@step
def tolerant(path):
    with Diagnostics().recover():
        return content(path)


@step
def in_a_thread(path):
    with side_by_side(Diagnostics()) as steps:
        return steps.start(lambda _: read_bytes(path)).finish()


def two_files(_, folder):
    return {name: content.product(folder / name) for name in ("source", "other")}


@step
def of_source(record):
    return record.source


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setenv("GSPC_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "source").write_bytes(b"a")
    return tmp_path / "source"


def build(run, *arguments):
    """The result, and the names of the steps that ran."""
    with Graph().building() as graph:
        return run(*arguments), [each.call.name for each in graph.runs]


def entries(source):
    return sorted((source.parent / "cache" / "steps").iterdir())


def test_what_follows_a_step_does_not_run_when_its_result_is_unchanged(source):
    assert build(doubled, source) == (2, ["content", "length", "doubled"])
    assert build(doubled, source) == (2, [])
    source.write_bytes(b"b")
    assert build(doubled, source) == (2, ["content", "length"])
    source.write_bytes(b"bb")
    assert build(doubled, source) == (4, ["content", "length", "doubled"])


def test_a_step_depends_only_on_the_fields_that_it_read(source):
    def run():
        return of_source(Record(two_files, source.parent))

    assert build(run) == (b"a", ["content", "of_source"])
    source.with_name("other").write_bytes(b"x")
    assert build(run) == (b"a", [])
    source.write_bytes(b"b")
    assert build(run)[0] == b"b"


def test_a_passing_step_runs_only_when_its_value_is_needed(source):
    assert build(shouted, source) == (b"A", ["unstored", "shouted"])
    assert build(shouted, source) == (b"A", [])
    assert build(unstored, source) == (b"a", ["unstored"])
    source.write_bytes(b"b")
    assert build(shouted, source)[0] == b"B"


def test_the_next_build_takes_values_from_memory(source):
    with Graph().building() as first:
        kept = unstored(source)
    with Graph(first).building() as second:
        assert unstored(source) is kept
    source.write_bytes(b"b")
    with Graph(second).building():
        assert unstored(source) == b"b"


@pytest.mark.parametrize(("written", "again"), [(b"fair", []), (b"bad", ["checked"])])
def test_warnings_are_kept_and_errors_are_not(source, written, again):
    source.write_bytes(written)
    build(checked, source, Diagnostics())
    found = Diagnostics()
    assert build(checked, source, found)[1] == again
    assert [each.code for each in found] == ["found"]


@pytest.mark.parametrize("left", [b"a", b"b"])
def test_a_step_during_which_a_file_is_saved_runs_again(source, left):
    assert saved_meanwhile(source) == b"ab"
    source.write_bytes(left)
    assert saved_meanwhile(source) == left + b"b"
    assert build(content, source)[0] == b"b"


def test_a_step_that_got_over_a_missing_file_is_not_kept(source):
    source.unlink()
    assert tolerant(source) is None
    source.write_bytes(b"a")
    assert tolerant(source) == b"a"


def test_what_another_thread_reads_counts(source):
    assert in_a_thread(source) == b"a"
    source.write_bytes(b"b")
    assert in_a_thread(source) == b"b"


def test_a_set_has_one_fingerprint_in_every_process():
    script = "from gspc.graph.encoding import *; print(encode({'a': frozenset('abcdefgh')}).hex())"
    environments = ({**os.environ, "PYTHONHASHSEED": seed} for seed in "12")
    assert len({subprocess.check_output([sys.executable, "-c", script], env=each) for each in environments}) == 1


@pytest.mark.parametrize(
    "damage",
    [lambda stored: b"", lambda stored: stored[:-1], lambda stored: stored + b"!", lambda stored: b"\xff" * 99],
)
def test_a_damaged_entry_is_made_again(source, damage):
    doubled(source)
    for entry in entries(source):
        entry.write_bytes(damage(entry.read_bytes()))
    assert build(doubled, source) == (2, ["content", "length", "doubled"])
    assert build(doubled, source) == (2, [])


def test_a_cache_that_cannot_be_written_costs_only_time(source):
    source.with_name("cache").write_bytes(b"a file, so that even an administrator cannot make the folder")
    assert build(content, source) == build(content, source) == (b"a", ["content"])


def test_the_entries_unused_for_longest_go_first_and_other_files_stay(source, monkeypatch):
    for name in "abc":
        padded(name)
    stranger = entries(source)[0].with_name("notes.txt")
    stranger.write_bytes(bytes(9000))
    for path in (*entries(source), source.parent / "cache" / "trimmed"):
        os.utime(path, (1, 1))
    padded("b")
    monkeypatch.setattr(store, "MAX_BYTES", 2000)
    padded("d")
    assert [build(padded, name)[1] for name in "abc"] == [["padded"], [], ["padded"]]
    assert stranger.exists()


def test_steps_report_in_the_order_of_the_code_and_not_after_a_failure():
    diagnostics, second_is_done = Diagnostics(), threading.Event()

    def first(found):
        assert second_is_done.wait(60)
        found.warning("first", text("a"), None, text("b"))

    def second(found):
        found.warning("second", text("a"), None, text("b"))
        second_is_done.set()
        fail("stop", text("a"), None, text("b"))

    def third(found):
        found.warning("third", text("a"), None, text("b"))

    with pytest.raises(BuildError), side_by_side(diagnostics) as steps:
        for started in [steps.start(run) for run in (first, second, third)]:
            started.finish()
    assert [found.code for found in diagnostics] == ["first", "second"]
