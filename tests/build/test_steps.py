"""The parts that make rebuilds quick, each alone."""

import threading

import pytest

from gspc.diagnostics import BuildError, Diagnostics, fail, text
from gspc.documents import read_bytes
from gspc.memo import remembered
from gspc.steps import side_by_side


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setenv("GSPC_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "source").write_bytes(b"a")
    return tmp_path / "source"


def test_a_step_depends_on_what_a_remembered_step_inside_it_read(source):
    def inner(_):
        return remembered("inner", [], lambda _: read_bytes(source))

    assert inner(None) == b"a"
    assert remembered("outer", [], inner) == b"a"
    assert remembered("outer", [], lambda _: b"not run") == b"a"
    source.write_bytes(b"b")
    assert remembered("outer", [], inner) == b"b"


def test_a_step_during_which_a_file_is_saved_is_not_remembered(source):
    def read_twice(_):
        first = read_bytes(source)
        source.write_bytes(b"b")
        return first + read_bytes(source)

    assert remembered("step", [], read_twice) == b"ab"
    source.write_bytes(b"a")
    assert remembered("step", [], lambda _: b"again") == b"again"


def test_a_step_that_got_over_a_missing_file_is_not_remembered(source):
    def tolerant(_):
        with Diagnostics().recover():
            return read_bytes(source)

    source.unlink()
    assert remembered("step", [], tolerant) is None
    source.write_bytes(b"a")
    assert remembered("step", [], tolerant) == b"a"


def test_what_another_thread_reads_counts(source):
    def in_a_thread(diagnostics):
        with side_by_side(diagnostics) as steps:
            return steps.start(lambda _: read_bytes(source)).finish()

    assert remembered("step", [], in_a_thread) == b"a"
    source.write_bytes(b"b")
    assert remembered("step", [], in_a_thread) == b"b"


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
        for step in [steps.start(run) for run in (first, second, third)]:
            step.finish()
    assert [found.code for found in diagnostics] == ["first", "second"]
