import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gspc.diagnostics import BuildError
from gspc.documents import parse_documents


def parse(source, name="a.json"):
    [root] = parse_documents(Path(name), source)
    return root


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(max_size=5),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=8,
)


@given(VALUES, st.booleans())
def test_both_parsers_agree_with_the_standard_library(value, escaped):
    source = json.dumps(value, ensure_ascii=escaped, indent=1)
    assert parse(source).value == parse(source, "a.json5").value == value


def test_json5():
    source = "// note\n{a: 'it\\'s', /* b */ $b: [0x1F, .5, +1,], '\\x41': \"\\ud83d\\ude00\",}"
    assert parse(source, "a.json5").value == {"a": "it's", "$b": [31, 0.5, 1], "A": "😀"}


def test_positions():
    root = parse('{\n  "颜色": [1, "#FFF"]\n}')
    value, key = root["颜色"][1].location, root["颜色"].key_location
    assert [(at.line, at.column, at.length) for at in (value, key)] == [(2, 13, 6), (2, 3, 4)]


@pytest.mark.parametrize(
    ("source", "column", "words"),
    [
        ('{"a": 1, "a": 2}', 10, "appears twice"),
        ('{"a": 1 "b": 2}', 9, "missing comma"),
        ('{"a"：1}', 5, "full-width"),
        ("[1] // note", 5, "no comments"),
        ("{a: 1}", 2, "bare keys"),
        ('["C:\\data"]', 5, "backslash"),
        ('["a\tb"]', 4, "backslash"),
        ("[1,\u00a02]", 4, "only looks like a space"),
        ("```json\n[]\n```", 1, "Markdown"),
        ("[NaN]", 2, "no NaN"),
        ("[-Infinity]", 2, "no NaN"),
        ("[1e999]", 2, "too large"),
        ('["\\ud83d"]', 2, "surrogate"),
        ("[1] [2]", 5, "more text follows"),
        ("[1, ", 4, "the file ends"),
        ("", 1, "is empty"),
        pytest.param("[" + "9" * 5000 + "]", 2, "too large", id="long number"),
        pytest.param("[" * 200 + "]" * 200, 102, "nested more than", id="deep"),
        pytest.param("[" * 50_000, 102, "nested more than", id="deeper than the stack"),
    ],
)
def test_faults(source, column, words):
    with pytest.raises(BuildError) as failure:
        parse(source)
    [found] = failure.value.diagnostics
    assert (found.location.line, found.location.column) == (1, column)
    assert words in f"{found.message} {found.help}"
