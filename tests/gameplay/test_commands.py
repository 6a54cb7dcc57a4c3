"""`gspc test` and `gspc levels`, as a user runs them."""

import json

import pytest

from gspc.read.gameplay import builtin_gameplays
from support.cli import REPOSITORY, gspc, outside_sample


def test_a_project_gets_a_line_for_each_case_and_campaign(project):
    assert project.run("test").stdout.splitlines() == [
        "ok   tap_takes_a_piece",
        "ok   empty_cell_does_nothing",
        "ok   last_piece_wins",
        "3 of 3 cases passed.",
        "ok   main: 1 of 1 level solved and replayed",
    ]


def test_a_failing_case_shows_expected_beside_actual_with_the_board(project):
    project.edit("rules.pgs.json", '"pointsPerPiece": 10', '"pointsPerPiece": 25')
    result = project.run("test", "rules.pgs.json", status=1)
    assert result.stdout.splitlines()[:2] == ["FAIL tap_takes_a_piece", "ok   empty_cell_does_nothing"]
    assert 'error[case]: the case "tap_takes_a_piece" fails: scoreGained: expected 10, actual 25' in result.stderr
    assert "the board before:\n    ooo\n    o.o\nnote: the board after:\n    o.o\n    o.o\n" in result.stderr


def test_a_case_that_throws_fails_alone(project):
    project.edit("gameplay/rules.ts", "return { state, events: [{ type: 'miss' }] };", "throw new Error('empty');")
    result = project.run("test", status=1)
    assert result.stdout.splitlines() == [
        "ok   tap_takes_a_piece",
        "FAIL empty_cell_does_nothing",
        "ok   last_piece_wins",
    ]
    assert project.place("gameplay/rules.ts", "new Error") in result.stderr


@pytest.mark.parametrize("name", builtin_gameplays())
def test_a_rules_file_alone_is_enough(name, tmp_path):
    path = REPOSITORY / "templates" / "gameplays" / name / "rules.pgs.json"
    ids = [case["id"] for case in json.loads(path.read_text(encoding="utf-8"))["testCases"]]
    assert gspc("test", path, cwd=tmp_path).stdout.splitlines()[:-1] == [f"ok   {name}" for name in ids]


def test_the_published_sample_passes_unchanged():
    assert "5 of 5 cases passed" in gspc("test", outside_sample("pgs/tap_blast.json")).stdout


def test_a_type_error_stops_everything_before_the_code_runs(project):
    project.append("gameplay/view.ts", "document.title = 'x';\n")
    result = project.run("test", status=1)
    assert f"{project.place('gameplay/view.ts', 'document.title')}: error[host]" in result.stderr
    assert result.stdout == ""


def test_init_refuses_a_name_that_the_system_cannot_have(tmp_path):
    assert "DIR" in gspc("init", "a" * 300, "--gameplay", "blank", cwd=tmp_path, status=2).stderr
    assert list(tmp_path.iterdir()) == []


def test_verify_names_the_levels_that_fail(project):
    project.write("levels/2.json", {"id": "full", "rows": ["oo", "oo"]})
    project.append("game.yaml", "    gates: {taps: {max: 3}}\n")
    assert project.run("levels", "verify", status=1).stdout.splitlines() == [
        "FAIL main/full",
        "FAIL main: 2 of 2 levels solved and replayed, 1 within the gates",
    ]


def test_analyze_finds_a_project_s_own_gameplay(project):
    result = gspc("levels", "analyze", project.root / "levels/1.json", "--gameplay", "blank", "--json")
    solution = [{"col": 0, "row": 0}, {"col": 1, "row": 1}]
    assert json.loads(result.stdout) == [
        {"id": "pair", "status": "solved", "metrics": {"taps": 2}, "solution": solution}
    ]


def test_analyze_succeeds_whatever_the_verdict_but_not_on_a_malformed_level(tmp_path):
    path = tmp_path / "levels.json"
    path.write_text(json.dumps([{"id": "easy", "goalScore": 60}, {"id": "far", "goalScore": 10**9, "moves": 1}]))
    easy, far = json.loads(gspc("levels", "analyze", path, "--gameplay", "tap_blast", "--json").stdout)
    assert (easy["status"], far["solution"]) == ("solved", [])
    assert far["status"] in ("unsolvable", "undetermined")
    path.write_text('{"id": "odd", "moves": 0}')
    result = gspc("levels", "analyze", path, "--gameplay", "tap_blast", "--json", status=1)
    assert (result.stdout, "levels.json:1:24" in result.stderr) == ("", True)
    assert '"tap_blast"?' in gspc("levels", "analyze", path, "--gameplay", "tap-blast", status=2).stderr
