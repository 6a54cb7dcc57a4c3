import json
import re
from pathlib import Path

import pytest

from gspc.cli.reporting import MOST_SHOWN
from gspc.diagnostics import Diagnostic, Location, Note, text
from gspc.diagnostics.record import record
from support.cli import REPOSITORY, gspc, write_files

NOWHERE = {"file": None, "line": None, "column": None, "sheet": None, "cell": None}


def document(*arguments, **options):
    result = gspc(*arguments, "--json", "--lang=zh", **options)
    assert result.stdout.isascii()
    assert "错误" not in result.stderr
    return json.loads(result.stdout)


def test_the_manuals_examples_are_what_is_printed(tmp_path):
    rest = "title: game.title\nentry: page.play\ngameplay: hex_trails\n"
    write_files(tmp_path, {"game.yaml": f"version: 1\nid: a\ntitel: game.title\n{rest}"})
    page = (REPOSITORY / "docs" / "diagnostics.md").read_text("utf-8")
    examples = dict(re.findall(r"```(text|json)\n(.*?)```", page, re.DOTALL))
    assert gspc("build", cwd=tmp_path, status=1).stderr == examples["text"]
    assert document("build", cwd=tmp_path, status=1) == json.loads(examples["json"])


@pytest.mark.parametrize("command", [["check"], ["test"], ["design", "--out=o"], ["levels", "verify"]], ids=str)
def test_a_failure_is_one_document(tmp_path, command):
    outcome = document(*command, ".", cwd=tmp_path, status=1)
    assert (outcome["ok"], [found["code"] for found in outcome["diagnostics"]]) == (False, ["project"])


def test_success_keeps_its_warnings_and_prints_no_summary(tmp_path):
    write_files(tmp_path, {"a.json": '{"gap": {"$type": "number", "$value": 4,},}'})
    outcome = document("tokens", "a.json", "--out=o", cwd=tmp_path)
    assert (outcome["ok"], [found["severity"] for found in outcome["diagnostics"]]) == (True, ["warning"])
    assert (tmp_path / "o" / "tokens.css").exists()


def test_no_diagnostic_is_left_out(tmp_path):
    tokens = {f"t{index}": {"$type": "color", "$value": f"{{无{index}}}"} for index in range(MOST_SHOWN + 5)}
    write_files(tmp_path, {"a.json": json.dumps(tokens)})
    assert len(document("tokens", "a.json", "--out=o", cwd=tmp_path, status=1)["diagnostics"]) == len(tokens)


def test_a_cell_and_a_note_have_their_places():
    at = Location(Path("a.xlsx"), 4, 9, cell="第一章!!B4")
    notes = (Note(text("first here"), Location(Path("b.csv"), 2, 1, cell="A2")), Note(text("delete it")))
    found = record(Diagnostic("warning", "table", text("a list"), at, text("delete it"), notes))
    assert {name: found[name] for name in NOWHERE} == NOWHERE | {
        "file": "a.xlsx",
        "line": 4,
        "sheet": "第一章!",
        "cell": "B4",
    }
    assert found["notes"] == [
        NOWHERE | {"message": "first here", "file": "b.csv", "line": 2, "cell": "A2"},
        NOWHERE | {"message": "delete it"},
    ]
