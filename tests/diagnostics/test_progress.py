import sys

from gspc.diagnostics import progress, text


def run_three_steps():
    with progress.progress(text("Packing [pages]"), 3) as advance:
        advance(1)
        advance(2)


def test_short_work_shows_nothing(capsys):
    run_three_steps()
    assert capsys.readouterr().err == ""


def test_long_work_logs_plain_lines_to_a_pipe(capsys, monkeypatch):
    monkeypatch.setattr(progress, "LOG_SECONDS", 0)
    run_three_steps()
    assert capsys.readouterr().err == "Packing [pages]: 1/3\nPacking [pages]: 3/3\n"


def test_long_work_draws_a_bar_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    run_three_steps()
    shown = capsys.readouterr().err
    assert "Packing [pages]" in shown
    assert "3/3" in shown
