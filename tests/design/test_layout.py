"""The parts of the pages that are worked out in Python: the graph, prose and words."""

import json
import re
from itertools import combinations
from string import Formatter

import yaml
from hypothesis import given
from hypothesis import strategies as st

from gspc.diagnostics import Diagnostics
from gspc.spec import Edge, read_graph
from gspc.targets.design.contrast_sheets import shown_ratio
from gspc.targets.design.diagram import NODE_HEIGHT, Vertex, lay_out
from gspc.targets.design.prose import markdown, reflowed
from gspc.targets.design.units import MOST_TYPES, unit_sheet
from gspc.targets.design.words import WORDS_FILE, Words
from support.cli import write_files

IDS = [f"unit.{'界' * number}{number}" for number in range(24)]
edges = st.builds(Edge, st.sampled_from(IDS), st.sampled_from(IDS), st.sampled_from(["bind", "with", "refines"]))


def sheet_of(folder, units):
    write_files(folder, {"specs/all.gsp": "\n---\n".join(map(json.dumps, units))})
    return unit_sheet(read_graph(folder, Diagnostics()))


@given(st.lists(edges, max_size=60, unique=True))
def test_any_graph_is_drawn_whole_with_no_box_on_another(edges):
    diagram = lay_out([Vertex(id, "L4", "built", None) for id in IDS], edges)
    assert [box.vertex.id for box in diagram.boxes] == IDS
    assert len(diagram.lines) == sum(edge.source != edge.target for edge in edges)
    for box in diagram.boxes:
        assert box.x + box.width < diagram.width
        assert box.y + NODE_HEIGHT < diagram.height
    for one, other in combinations(diagram.boxes, 2):
        assert one.x != other.x or abs(one.y - other.y) >= NODE_HEIGHT


def test_thousands_of_units_are_drawn_as_their_types_and_all_listed(tmp_path):
    units = [{"id": f"u{n}", "type": f"t{n % 70}", **({"refines": f"u{n - 1}"} if n else {})} for n in range(3000)]
    sheet = sheet_of(tmp_path, units)
    assert sheet.grouped
    assert len(sheet.diagram.boxes) == MOST_TYPES + 1
    assert sum(int(box.vertex.badge.replace(",", "")) for box in sheet.diagram.boxes) == 3000
    assert sum(map(len, sheet.by_file.values())) == 3000


def test_a_unit_is_built_by_its_own_bind_or_an_inherited_one(tmp_path):
    units = [
        {"id": "button", "bind": {"kind": "button"}},
        {"id": "heir", "refines": "button"},
        {"id": "idea", "with": ["button"], "links": "sketch.png"},
        {"id": "rule", "resolution": "L5", "links": "rules.ts"},
    ]
    sheet = sheet_of(tmp_path, units)
    assert sheet.statuses == {"button": "built", "heir": "built", "idea": "unbuilt", "rule": "linked"}
    assert (sheet.resolutions["L0"], sheet.resolutions["L5"]) == (3, 1)


def test_markdown_loads_nothing_and_stays_below_the_section_heading():
    html = markdown("# Title\n\n![a <b>](//example.com/a.png) [next](other.md) <iframe src=x>")
    assert html.startswith("<h3>Title</h3>")
    assert not re.search("<img|<iframe|<b>|href", html)
    assert "(//example.com/a.png)" in html
    assert "<img" in markdown("![dot](data:image/png;base64,AAAA)")
    assert markdown("# Title\n\nBody", keep_title=False).strip() == "<p>Body</p>"


def test_a_context_loses_only_the_breaks_that_wrapped_its_source():
    assert reflowed("one\ntwo\n\n三\n四\n- five\n2. six\n") == "one two\n\n三四\n- five\n2. six"


def test_a_ratio_that_falls_short_never_reads_as_enough():
    assert shown_ratio(2.9999) == "2.99"


def test_every_word_has_both_languages_with_the_same_blanks():
    for key, texts in yaml.safe_load(WORDS_FILE.read_text("utf-8")).items():
        english, chinese = ({name for _, name, _, _ in Formatter().parse(words) if name} for words in texts)
        assert english == chinese, key
    assert [Words(language)("theme") for language in ("zh-TW", "zh", "en-GB", "ja")] == ["主题"] * 2 + ["Theme"] * 2
