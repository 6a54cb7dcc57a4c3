import pytest
from jsonschema import Draft202012Validator

from gspc.documents.schema import builtin_schema

SCHEMA = Draft202012Validator(builtin_schema("tokens-resolver"))


def numbers(**values):
    return {name: {"$type": "number", "$value": value} for name, value in values.items()}


def ref(target, **overrides):
    return {"$ref": target, **overrides}


RESOLVER = {
    "version": "2025.10",
    "sets": {"base": {"sources": [ref("parts/base%20one.json")]}},
    "modifiers": {"theme": {"contexts": {"light": [], "dark": [ref("parts/more.json#/dark")]}, "default": "light"}},
    "resolutionOrder": [ref("#/sets/base"), ref("#/modifiers/theme")],
}


@pytest.fixture
def resolve(save, compile_paths):
    def run(changes, **inputs):
        parts = {"parts/base one.json": numbers(a=1, b="{a}"), "parts/more.json": {"dark": numbers(a=2)}}
        return compile_paths(save({"main.resolver.json": RESOLVER | changes} | parts), **inputs)

    return run


def test_contexts_are_chosen_before_aliases_resolve(resolve):
    assert resolve({}).values == {"a": 1, "b": 1}
    assert resolve({}, Theme="DARK").values == {"a": 2, "b": 2}
    assert SCHEMA.is_valid(RESOLVER)


def test_inline_entries_and_overrides_beside_a_reference(resolve):
    inline = {
        "type": "set",
        "name": "inline",
        "sources": [ref("#/sets/base"), ref("parts/base one.json", **numbers(b=7))],
    }
    changes = {"resolutionOrder": [inline, ref("#/modifiers/theme", default="dark")]}
    assert resolve(changes).values == {"a": 2, "b": 7}
    assert SCHEMA.is_valid(RESOLVER | changes)


def test_a_set_that_nothing_uses_is_pointed_out(resolve):
    assert resolve({"sets": RESOLVER["sets"] | {"spare": {"sources": []}}}).warnings == [
        'nothing refers to the set "spare"'
    ]


@pytest.mark.parametrize(
    ("changes", "inputs", "words"),
    [
        ({}, {"theme": "dusk"}, '"theme" cannot be "dusk"'),
        ({}, {"thema": "dark"}, 'no input "thema"'),
        ({"modifiers": {"theme": {"contexts": {"a": [], "b": []}}}}, {}, "has no default"),
        ({"modifiers": {"theme": {"contexts": {"a": []}, "default": "b"}}}, {}, 'no context "b"'),
        ({"sets": {"base": {"sources": [ref("#/sets/base")]}}}, {}, "leads back to itself"),
        ({"sets": {"base": {"sources": [ref("#/modifiers/theme")]}}}, {}, "may refer to a modifier"),
        ({"sets": {"base": {"sources": [ref("#/resolutionOrder/0")]}}}, {}, "nothing may refer into"),
        ({"sets": {"base": {"sources": [ref("gone.json")]}}}, {}, 'no file "gone.json"'),
        ({"sets": {"base": {"sources": [ref("https://tokens.invalid/a.json")]}}}, {}, "local files only"),
    ],
)
def test_faults_of_meaning(resolve, changes, inputs, words):
    assert words in resolve(changes, **inputs).fault[1]


@pytest.mark.parametrize(
    "changes",
    [
        {"version": "2030.01"},
        {"resolutionOrder": {}},
        {"resolutionOrder": [{"type": "set", "sources": []}]},
        {"resolutionOrder": [{"type": "group", "name": "a", "sources": []}]},
        {"sets": {"base": {}}},
        {"sets": {"base": {"sources": ["a.json"]}}},
        {"modifiers": {"theme": {"contexts": {}}}},
    ],
)
def test_reader_and_schema_agree_on_faults_of_shape(resolve, changes):
    assert resolve(changes).errors
    assert not SCHEMA.is_valid(RESOLVER | changes)
