from pathlib import Path

import click
import pytest

from gspc.cli.reporting import MOST_SHOWN, reporting
from gspc.diagnostics import BuildError, Diagnostic, Diagnostics, Location, Note, did_you_mean, fail, text
from gspc.diagnostics.render import render

FIX = text("fix it")


def shown(at, message=FIX, notes=()):
    return click.unstyle(render(Diagnostic("error", "code", message, at, FIX, notes))).splitlines()


def test_carets_line_up_under_wide_characters():
    note = Note(text("first here"), Location(Path("b.yaml")))
    assert shown(Location(Path("a.yaml"), 7, 5, 2, "标题:\t你好 x"), text("wrong"), (note,)) == [
        "a.yaml:7:5: error[code]: wrong",
        "   7 | 标题: 你好 x",
        "     |       ^^^^",
        "b.yaml: note: first here",
        "help: fix it",
    ]


def test_a_very_long_line_is_cut_around_the_fault():
    _, line, carets, _ = shown(Location(Path("a.json"), 1, 5001, 1, "a" * 5000 + "!" + "b" * 5000))
    assert len(line) < 140
    assert line.index("!") == carets.index("^")


def test_control_characters_never_reach_the_terminal():
    clear = "\x1b[2J"
    at = Location(Path(f"a{clear}"), 1, 1, 1, clear)
    assert clear not in render(Diagnostic("error", "code", text("{x}", x=clear), at, text("{x}", x=clear)))


def test_text_keeps_values_apart_from_the_template():
    message = text('no unit "{id}"', id="{id.__class__}")
    assert str(message) == 'no unit "{id.__class__}"'
    assert message.render({'no unit "{id}"': "没有“{id}”"}) == "没有“{id.__class__}”"


@pytest.mark.parametrize(
    ("name", "choices", "help"),
    [
        ("colur", ["colour", "size"], 'did you mean "colour"?'),
        ("l3", ["L2", "L3"], 'did you mean "L3"?'),
        ("Ｌ３", ["L2", "L3"], 'did you mean "L3"?'),
        ("zzz", ["b", "a"], "use one of: a, b"),
        ("zzz", "abcdefghijklm", "use one of: a, b, c, d, e, f, g, h, i, j, k, l, …"),
        ("zzz", [], "none is defined; remove it"),
    ],
)
def test_did_you_mean(name, choices, help):
    assert str(did_you_mean(name, choices)) == help


def test_diagnostics_are_sorted_and_distinct_and_only_errors_stop():
    diagnostics = Diagnostics()
    diagnostics.warning("late", FIX, Location(Path("z"), 1), FIX)
    diagnostics.stop_on_errors()
    for line in (10, 9, 10):
        with diagnostics.recover():
            fail(f"line-{line}", FIX, Location(Path("a"), line), FIX)
    with pytest.raises(BuildError) as failure:
        diagnostics.stop_on_errors()
    assert [found.code for found in failure.value.diagnostics] == ["late", "line-9", "line-10"]


def test_a_command_shows_the_first_errors_counts_all_and_exits_with_1(capsys):
    with pytest.raises(click.exceptions.Exit) as exited, reporting() as diagnostics:
        for line in range(MOST_SHOWN + 2):
            diagnostics.error("code", FIX, Location(Path("a"), line), FIX)
    printed = capsys.readouterr().err
    assert (exited.value.exit_code, printed.count("error[code]")) == (1, MOST_SHOWN)
    assert printed.endswith(f"… and 2 more errors.\n{MOST_SHOWN + 2} errors; nothing was written.\n")
