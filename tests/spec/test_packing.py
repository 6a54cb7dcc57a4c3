import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gspc.diagnostics import Diagnostics
from gspc.spec import read_graph
from gspc.spec.flatten import flatten
from gspc.spec.packing import pack
from gspc.spec.selection import select
from support.cli import write_files


def star(folder, contexts):
    """A hub, and a unit around it for each context."""
    units = [{"id": f"unit.{number}", "context": context, "with": ["hub"]} for number, context in enumerate(contexts)]
    documents = [{"id": "hub", "bind": {"children": [unit["id"] for unit in units]}}, *units]
    write_files(folder, {"a.gsp": "\n---\n".join(json.dumps(unit, ensure_ascii=False) for unit in documents)})
    return select(read_graph(folder, Diagnostics()), "hub", 3)


@given(contexts=st.lists(st.text('a中😀"\n', max_size=200), max_size=12), budgets=st.lists(st.integers(100, 3000)))
def test_the_budget_holds_and_the_nearest_are_kept(tmp_path_factory, contexts, budgets):
    selection = star(tmp_path_factory.mktemp("star"), contexts)
    ids = [unit.id for unit in selection.units]
    for budget in budgets:
        markdown, as_json = pack(selection, budget), pack(selection, budget, as_json=True)
        assert max(len(markdown.document), len(as_json.document)) <= budget
        assert re.findall(r"^## (.*)", markdown.document, re.MULTILINE) == ids[: markdown.kept]
        assert (f"Left out ({len(ids) - markdown.kept})" in markdown.document) == (markdown.kept < len(ids))
        record = json.loads(as_json.document)
        accounted = [unit["id"] for unit in record["units"]] + record["omitted"]
        assert accounted == ids[: len(accounted)]
        assert len(record["units"]) + record["omittedCount"] == len(ids)


@pytest.mark.parametrize("count", range(8))
def test_with_just_enough_room_it_is_flatten(tmp_path, count):
    selection = star(tmp_path, [""] * count)
    whole = flatten(selection)
    assert pack(selection, len(whole)).document == whole
    assert pack(selection, len(whole) - 1).kept <= count


def test_all_the_rest_are_named_while_that_takes_under_half(tmp_path):
    packed = pack(star(tmp_path, ["x" * 100] * 20), 1000)
    assert packed.kept > 2
    assert packed.document.endswith(", ".join(f"unit.{number}" for number in range(packed.kept - 1, 20)) + "\n")


def test_a_long_list_of_names_leaves_room_for_units(tmp_path):
    units = (f"id: unit.{number}\nwith: [unit.{(number + 1) % 900}]" for number in range(900))
    write_files(tmp_path, {"a.gsp": "\n---\n".join(units)})
    document = pack(select(read_graph(tmp_path, Diagnostics()), "unit.0", -1), 2000).document
    assert 950 < document.index("Left out") <= 1000
    assert document.endswith(", …\n")
