from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from gspc.diagnostics import BuildError
from gspc.documents import parse_documents


def parse(source, **options):
    return parse_documents(Path("a.yaml"), source, **options)


@pytest.mark.parametrize(
    ("written", "value"),
    [
        *((word, word) for word in ("no", "on", "12:30", "007", "2024-01-02", "1e999", ".nan", "0x10")),
        ("true", True),
        ("~", None),
        ("", None),
        ("-12", -12),
        ("1.5", 1.5),
        ("1e3", 1000.0),
        ("'12'", "12"),
        ("!!str 12", "12"),
    ],
)
def test_scalars(written, value):
    found = parse(f"a: {written}")[0].value["a"]
    assert (found, type(found)) == (value, type(value))


def test_keys_are_always_text_and_values_can_be():
    assert parse("1: 1.10\ntrue: null", all_text=True)[0].value == {"1": "1.10", "true": "null"}


def test_positions_count_characters_in_each_document():
    first, second = parse("名: [😀, 乙丙]\n---\n# empty\n---\nb:\n  c: 1\n")
    at = first["名"][1].location
    assert (at.line, at.column, at.length, at.excerpt) == (1, 8, 2, "名: [😀, 乙丙]")
    assert (second["b"].location.line, second["b"]["c"].location.column) == (5, 6)


def test_documents_of_one_file_share_its_lines():
    """Splitting the file anew for each would take quadratic time and memory."""
    first, second = parse("a: 1\n---\nb: 2")
    assert first.document._lines is second.document._lines


def test_merged_values_yield_to_written_ones_and_point_at_their_mapping():
    [root] = parse("a: &a {x: 1, y: 1}\nb: &b {x: 2, z: 2}\nc:\n  y: 3\n  <<: [*a, *b]")
    assert root.value["c"] == {"x": 1, "y": 3, "z": 2}
    assert root["c"]["z"].location.line == 3


LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("a: 1\na: 2", 2, "appears twice"),
        ("a:\n\tb: 1", 2, "spaces, not tabs"),
        ("a: 1\nb：2\nc: 3", 3, "full-width"),
        ("a: 1\nb:\u00a02\nc: 3", 3, "only looks like a space"),
        ("a:\n\u3000b: 1\n  c: 2", 3, "only looks like a space"),
        ("```yaml\na: 1\n```", 1, "Markdown"),
        ("a: [1\nb: 2", 2, "close every bracket"),
        ("a: 1\nb: \x01", 2, "does not allow this character"),
        ("a: !!python/object:os.system x", 1, "YAML tag"),
        ("a: &a [*a]", 1, "no finished anchor"),
        ("a: {{b}}", 1, "a key must be plain text"),
        ("<<: 1", 1, "mappings only"),
        pytest.param("[" * 200 + "]" * 200, 1, "nested more than", id="deep"),
        pytest.param(f"a: &a {'[' * 60}{']' * 60}\nb: {'[' * 60}*a{']' * 60}", 2, "nested more", id="deep alias"),
        pytest.param(LAUGHS, 6, "aliases expand", id="laughs"),
    ],
)
def test_faults(source, line, words):
    with pytest.raises(BuildError) as failure:
        parse(source)
    [found] = failure.value.diagnostics
    assert found.location.line == line
    assert words in f"{found.message} {found.help}"


WORDS = st.text("ab中 :#-'\"\n", max_size=6)


@given(st.dictionaries(WORDS, st.recursive(WORDS | st.integers(-99, 99) | st.none(), st.lists, max_leaves=6)))
def test_it_reads_what_pyyaml_writes(value):
    assert parse(yaml.safe_dump(value, allow_unicode=True))[0].value == value
