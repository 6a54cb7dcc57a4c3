import json
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from gspc import library
from gspc.check.budgets import check_budget
from gspc.diagnostics import Diagnostics
from gspc.documents import parse_documents
from gspc.node.scripts import bundle
from gspc.targets.packing import packed
from gspc.targets.templating import json_file
from gspc.targets.value_table import value_table
from support.cli import gspc
from support.projects import Project


def test_a_file_over_its_budget_is_packed_and_still_plays(open_page, plain_build, tmp_path):
    assert b"data-gspc-packed" not in (plain_build / "phone" / "index.html").read_bytes()
    project = Project(tmp_path / "game")
    project.replace("game.yaml", "phone: 500000", "phone: 230000")
    gspc("build", project.folder, "--target", "phone", "--out", tmp_path / "out")
    index = tmp_path / "out" / "phone" / "index.html"
    assert 'data-gspc-packed="levels/starter-1"' in index.read_text(encoding="utf-8")
    assert 'data-licence="fflate-LICENSE.txt"' in index.read_text(encoding="utf-8")
    page = open_page(index, query="tutorial=1")
    page.get_by_role("button", name="棋子 1", exact=True).tap()
    expect(page.locator('[data-key="page.play/counterValue"]')).to_have_text("0")
    assert page.evaluate("[...document.fonts].map(face => face.status)") == ["loaded", "loaded"]


@pytest.mark.parametrize(("size", "codes"), [(1000, []), (1001, ["budget"])])
def test_a_page_may_fill_its_budget_and_no_byte_more(size, codes):
    (settings,) = parse_documents(Path("game.yaml"), "budgets: {phone: 1000}")
    diagnostics = Diagnostics()
    check_budget("phone", {"index.html": bytes(size)}, settings, diagnostics)
    assert [error.code for error in diagnostics] == codes


@given(st.text())
def test_packed_text_cannot_end_its_element(words):
    digits = packed(json_file(words, indent=None))
    assert "<" not in digits
    assert len(digits) % 5 == 0


def test_a_value_table_holds_each_value_once_and_expands_to_the_same_data():
    style = {"gap": "space.1", "padding": [0, 1, -1, 1.5]}
    data = {"a": style, "b": [style, {}, [], None, True, 1, False, 0, ""], "gap": {"a": "gap"}}
    table = value_table(data)
    assert json.dumps(table).count("space.1") == 1
    script = bundle(library.HOSTS / "canvas" / "value-table.ts", None, format="cjs")
    script += f"console.log(JSON.stringify(module.exports.expandTable({json.dumps(table)})))"
    expanded = subprocess.run(["node", "-"], input=script, capture_output=True, text=True, check=True).stdout
    assert expanded.strip() == json.dumps(data, separators=(",", ":"))
