import json
import re
import shlex

import pytest
from click.testing import CliRunner

from gspc.cli.spec import command
from support.cli import REPOSITORY, gspc, read_files, write_files

LOTTERY = REPOSITORY / "docs/examples/lottery"
PAGE = "page.lottery.main"
EVERY_COMMAND = [["validate"], ["index"], ["graph"], ["stage-check", "--stage", "design"]]
EVERY_COMMAND += [[name, PAGE] for name in ("trace", "impact", "flatten", "pack")]


def spec(*arguments, root=LOTTERY, status=0):
    result = CliRunner().invoke(command, [*map(str, arguments), "--root", str(root)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def data(*arguments, **options):
    return json.loads(spec(*arguments, "--format", "json", **options).stdout)


def depths(*arguments, **options):
    return {node["id"]: node["depth"] for node in data(*arguments, **options)["nodes"]}


def test_it_needs_no_node_and_its_bytes_do_not_vary():
    runs = [gspc("spec", "flatten", PAGE, cwd=LOTTERY, env={"PATH": "", "PYTHONHASHSEED": seed}) for seed in "12"]
    assert runs[0].stdout == runs[1].stdout == spec("flatten", PAGE).stdout


def test_the_manuals_examples_are_what_the_commands_print():
    manual = (REPOSITORY / "docs/spec-toolkit.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ gspc spec (.*)\n((?:[^$`\n].*\n|\n)*)", manual, re.MULTILINE)
    assert len(examples) >= 5
    for line, printed in examples:
        assert spec(*shlex.split(line), status=int("stage-check" in line)).stdout.strip() == printed.strip()


def test_index():
    units = {unit["id"]: unit for unit in data("index")["units"]}
    assert len(units) == 8
    assert units["ui.button.draw"] == {
        "id": "ui.button.draw",
        "file": "specs/ui/button.draw.gsp",
        "line": 1,
        "title": "抽一次",
        "type": "ui",
        "resolution": "L3",
        "refines": "ui.button.primary",
        "with": ["mechanic.lottery.draw"],
        "uses": [],
        "links": [],
    }


@pytest.mark.parametrize(
    ("options", "count"), [([], 4), (["--depth", 0], 1), (["--depth", 1], 2), (["--depth", -1], 6)]
)
def test_depth(tmp_path, options, count):
    write_files(tmp_path, {f"{number}.gsp": f"id: u{number}\nwith: [u{(number + 1) % 6}]" for number in range(6)})
    assert depths("trace", "u0", *options, root=tmp_path) == {f"u{number}": number for number in range(count)}
    assert depths("impact", "u5", *options, root=tmp_path) == {f"u{5 - number}": number for number in range(count)}


def test_a_unit_is_as_near_as_its_shortest_way(tmp_path):
    source = "id: a\nwith: [b, c]\n---\nid: b\nwith: [{id: c, context: note}]\n---\nid: c\nrefines: d\n---\nid: d"
    write_files(tmp_path, {"a.gsp": source})
    assert depths("trace", "a", "--depth", 2, root=tmp_path) == {"a": 0, "b": 1, "c": 1, "d": 2}
    assert data("trace", "b", root=tmp_path)["edges"] == [
        {"from": "b", "to": "c", "kind": "with", "context": "note"},
        {"from": "c", "to": "d", "kind": "refines"},
    ]


def test_bind_edges_can_be_turned_off(tmp_path):
    write_files(tmp_path, {"a.gsp": "id: page\nbind: {children: [button]}\n---\nid: button"})
    assert data("impact", "button", root=tmp_path)["edges"] == [{"from": "page", "to": "button", "kind": "bind"}]
    assert data("graph", "--no-bind", root=tmp_path)["edges"] == []


def test_flatten_has_each_unit_once_and_every_note():
    document = spec("flatten", PAGE).stdout
    assert re.findall(r"^## (.*)", document, re.MULTILINE) == list(depths("trace", PAGE))
    assert document.count("A draw spends one ticket") == 1
    assert "- with mechanic.lottery.draw: The wheel only shows a result that is already decided.\n" in document


def test_flatten_keeps_binds_links_and_further_fields(tmp_path):
    write_files(tmp_path, {"a.gsp": 'id: a\ncontext: "\\e[2J"\nlinks: a.ts\nbind: {text: "```"}\nfile: mine'})
    expected = "\n\ufffd[2J\n\n- link a.ts\n\n````yaml\nbind:\n  text: '```'\nfile: mine\n````\n"
    assert spec("flatten", "a", root=tmp_path).stdout.endswith(expected)
    [unit] = data("flatten", "a", root=tmp_path)["units"]
    assert (unit["file"], unit["extra"], unit["bind"]) == ("a.gsp", {"file": "mine"}, {"text": "```"})


def test_pack_says_what_budget_the_unit_itself_needs():
    least = int(re.search(r"at least (\d+)", spec("pack", PAGE, "--budget", 70).stderr)[1])
    assert f"## {PAGE}" in spec("pack", PAGE, "--budget", least).stdout
    assert f"## {PAGE}" not in spec("pack", PAGE, "--budget", least - 1).stdout
    assert spec("pack", PAGE, "--budget", 5, status=1).stdout == ""


def test_mermaid_labels_stay_text(tmp_path):
    write_files(tmp_path, {"a.gsp": """id: 'a"] --> end'\ntitle: "<b>#1;\\n`*x*` 中"\nwith: [end]\n---\nid: end"""})
    assert spec("graph", root=tmp_path).stdout.splitlines() == [
        "graph LR",
        '  n0["a#34;#93; #45;#45;#62; end<br/>#60;b#62;#35;1#59; #96;#42;x#42;#96; 中"]',
        '  n1["end"]',
        "  n0 -->|with| n1",
    ]


def test_a_label_cannot_turn_the_diagram(tmp_path):
    write_files(tmp_path, {"a.gsp": "id: wind direction TB"})
    assert 'n0["wind direction#32;TB"]' in spec("graph", root=tmp_path).stdout


def test_a_diagram_too_large_for_mermaid_warns(tmp_path):
    write_files(tmp_path, {"a.gsp": "\n---\n".join(f"id: u{number}\nwith: [u0]" for number in range(501))})
    assert "501 arrows" in spec("graph", root=tmp_path).stderr


def test_stage_check(tmp_path):
    report = data("stage-check", "--stage", "integrate", status=1)
    assert [unit["id"] for unit in report["below"]] == ["audio.win", "style.festival"]
    assert data("stage-check", "ui.wheel", "--depth", 1, "--stage", "implement")["checked"] == 2
    write_files(
        tmp_path, {"a.gsp": "id: a\nresolution: L1", "gsp.manifest": "stageRules: {pitch: {minResolution: L1}}"}
    )
    assert data("stage-check", "--stage", "pitch", root=tmp_path)["ok"] is True
    assert 'did you mean "pitch"?' in spec("stage-check", "--stage", "pich", root=tmp_path, status=2).stderr


def test_validate_reports_faults_in_its_output_too(tmp_path):
    write_files(tmp_path, {"a.gsp": "id: a\nrefines: b", "report.txt": "valid"})
    report = data("validate", root=tmp_path, status=1)
    assert (report["ok"], [(item["code"], item["line"]) for item in report["diagnostics"]]) == (
        False,
        [("spec-missing", 2)],
    )
    spec("validate", "--out", tmp_path / "report.txt", root=tmp_path, status=1)
    assert "a.gsp:2:10: error[spec-missing]" in (tmp_path / "report.txt").read_text(encoding="utf-8")


def test_an_empty_folder_is_not_passed_in_silence(tmp_path):
    assert "no GSP unit was found" in spec("validate", root=tmp_path).stderr


@pytest.mark.parametrize("arguments", EVERY_COMMAND, ids=lambda arguments: arguments[0])
def test_out_gets_what_would_be_printed(tmp_path, arguments):
    assert spec(*arguments, "--out", tmp_path / "new/result").stdout == ""
    assert read_files(tmp_path) == {"new/result": spec(*arguments).stdout_bytes}


@pytest.mark.parametrize("arguments", EVERY_COMMAND[1:], ids=lambda arguments: arguments[0])
def test_a_faulty_graph_gives_no_answer(tmp_path, arguments):
    write_files(tmp_path, {"a.gsp": f"id: {PAGE}\nwith: [lost]"})
    assert "a.gsp:2:8" in spec(*arguments, "--out", tmp_path / "result", root=tmp_path, status=1).stderr
    assert not (tmp_path / "result").exists()


def test_wrong_arguments(tmp_path):
    assert f'did you mean "{PAGE}"?' in spec("trace", "page.lotery.main", status=1).stderr
    assert "--depth" in spec("trace", PAGE, "--depth", -2, status=2).stderr
    assert "does not exist" in spec("index", root=tmp_path / "none", status=2).stderr
    assert "source file" in spec("index", "--out", tmp_path / "a.gsp", status=2).stderr
    write_files(tmp_path, {"file": ""})
    assert "cannot be written" in spec("index", "--out", tmp_path / "file/result", status=1).stderr


def test_a_game_without_a_specs_folder_is_read_whole(tmp_path):
    write_files(tmp_path, {"game.yaml": "", "design/a.gsp": "id: a"})
    assert gspc("spec", "flatten", "a", "--root", tmp_path, "--format", "md").stdout.startswith("# Context of a")
