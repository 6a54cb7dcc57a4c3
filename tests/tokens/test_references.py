import pytest

from gspc.diagnostics import Diagnostics
from gspc.documents import read_document
from gspc.tokens import collect_layers, resolve_layers

RED = {"$type": "color", "$value": "#FF0000"}
GAP = {"$type": "dimension", "$value": {"value": 4, "unit": "px"}}


def alias(name, **properties):
    return {"$value": f"{{{name}}}"} | {f"${key}": value for key, value in properties.items()}


def number(value):
    return {"$type": "number", "$value": value}


def test_a_token_knows_its_chain(build):
    about = {"description": "Buttons", "extensions": {"org.example": 1}}
    token = build({"c": alias("b", **about), "b": alias("a"), "a": RED}).tokens["c"]
    assert (token.type, token.value, token.references) == ("color", "#FF0000", ("b",))
    assert (token.description, token.definition.field("extensions")) == ("Buttons", {"org.example": 1})
    assert (token.origin.keys, token.literal_origin.keys) == (("c", "$value"), ("a", "$value"))


def test_aliases_resolve_after_merging_and_an_override_keeps_the_type(build):
    base = {"color": {"$type": "color", "a": {"$value": "#000000"}}, "b": alias("color.a"), "gap": GAP}
    theme = {"color": {"a": {"$value": "#ffffff"}, "new": {"$value": "#808080"}}}
    assert build(base, theme).values == {"color.a": "#FFFFFF", "b": "#FFFFFF", "gap": "4px", "color.new": "#808080"}
    assert build(base, {"gap": alias("b")}).fault[0] == "token-type"


def test_a_layer_may_lie_below_the_root(save):
    diagnostics = Diagnostics()
    root = read_document(
        save({"a.json": {"base": {"a": RED}, "dark": {"a": {"$value": "#000000"}}}}) / "a.json", diagnostics
    )
    token = resolve_layers([root["base"], root["dark"]], diagnostics)["a"]
    assert (token.value, token.origin.keys) == ("#000000", ("dark", "a", "$value"))


def test_layers_over_a_shared_collection_leave_nothing_in_it(save):
    base = {"a": RED, "b": alias("a"), "odd": {"$type": 4}, "g": {"n": {"$value": 2}}, "h": {"n": {"$value": 3}}}
    one = {"a": {"$value": "#000"}, "g": {"$type": "duration"}, "h": {"$extends": "{g}"}}
    two = {"g": {"$type": "number"}, "h": {"$type": "dimension"}}
    root = read_document(save({"a.json": {"base": base, "one": one, "two": two}}) / "a.json", Diagnostics())

    def outcome(*names, below=None):
        tokens = resolve_layers([root[name] for name in names], diagnostics := Diagnostics(), below=below)
        return {name: (token.type, token.value) for name, token in tokens.items()}, list(diagnostics)

    shared = collect_layers([root["base"]])
    for name in ("one", "two", "one"):
        assert outcome(name, below=shared) == outcome("base", name)


def test_a_chain_may_be_longer_than_the_call_stack(build):
    chain = {f"t{index}": alias(f"t{index + 1}") for index in range(3000)}
    assert build(chain | {"t3000": GAP}).values["t0"] == "4px"


def test_aliases_within_composites(build):
    one = {"color": "{red}", **dict.fromkeys(("offsetX", "offsetY", "blur", "spread"), "{gap}")}
    shadows = {"$type": "shadow", "one": {"$value": one}, "two": {"$value": ["{one}", one]}}
    result = build({"red": RED, "gap": GAP} | shadows)
    assert "--two: 4px 4px 4px 4px #FF0000, 4px 4px 4px 4px #FF0000;" in result.css
    assert result.tokens["one"].references == ("red", "gap")


def test_root_tokens(build):
    result = build({"accent": {"$root": RED, "light": alias("accent.$root")}, "loose": alias("accent")})
    assert result.values == dict.fromkeys(("accent.$root", "accent.light", "loose"), "#FF0000")
    assert "  --accent: #FF0000;" in result.css
    assert len(result.warnings) == 1


def test_pointers_reach_tokens_and_their_parts(build):
    blue = {"$type": "color", "$value": {"colorSpace": "srgb", "components": [0.2, 0.4, 0.6]}}
    components = [{"$ref": "#/via/$value/components/2"}, 0, {"$ref": "#/a~1b/$value/components/0"}]
    tokens = {
        "second": {"$ref": "#/whole"},
        "whole": {"$ref": "#/a~1b"},
        "a/b": blue,
        "via": alias("a/b"),
        "gap": GAP,
        "value": {"$ref": "#/gap/$value"},
        "size": number({"$ref": "#/gap/$value/value"}),
        "mixed": {"$type": "color", "$value": {"colorSpace": "srgb", "components": components}},
    }
    blues = dict.fromkeys(("second", "whole", "a/b", "via"), "#336699")
    assert build(tokens).values == blues | {"gap": "4px", "value": "4px", "size": 4, "mixed": "#990033"}


def test_a_later_layer_overrides_a_pointer(build):
    assert build({"a": number(1), "b": {"$ref": "#/a"}}, {"b": number(2)}).values["b"] == 2


def test_extends_merges_deeply_through_a_chain(build):
    tokens = {
        "loud": {"$extends": "#/primary", "edge": {"width": {"$value": 9}}},
        "primary": {"$extends": "{button}", "pad": {"$value": 8}, "own": {"$value": 1}},
        "button": {"$type": "number", "pad": {"$value": 4}, "edge": {"width": {"$value": 2}, "round": {"$value": 3}}},
    }
    values = build(tokens).values
    loud = {name: value for name, value in values.items() if name.startswith("loud")}
    assert loud == {"loud.edge.width": 9, "loud.pad": 8, "loud.own": 1, "loud.edge.round": 3}
    assert values["button.pad"] == 4


@pytest.mark.parametrize(
    ("tokens", "code", "words", "marked"),
    [
        ({"a": alias("b"), "b": alias("a"), "c": alias("a")}, "token-cycle", "a → b → a", '"{b}"'),
        ({"a": alias("a", type="color")}, "token-cycle", "a → a", '"{a}"'),
        ({"a": number({"$ref": "#/a/$value"})}, "token-cycle", "a → a", '"$value"'),
        ({"a": number({"$ref": "#/a/$value/x"})}, "token-cycle", "cycle", '"#/a/$value/x"'),
        ({"a": {"$extends": "{b}"}, "b": {"$extends": "{a}"}}, "token-cycle", "a → b → a", '"{b}"'),
        ({"a": {"b": {"$extends": "{a}"}}}, "token-cycle", "a.b → a.b", '"{a}"'),
        ({"a": RED, "b": {"$extends": "{a}"}}, "token-reference", "only a group", '"{a}"'),
        ({"a": alias("nothing"), "b": alias("a")}, "token-reference", 'no token "nothing"', '"{nothing}"'),
        ({"c": {"x": RED, "y": alias("x")}}, "token-reference", 'no token "x"', '"{x}"'),
        ({"g": {"a": RED}, "b": alias("g")}, "token-reference", "is a group", '"{g}"'),
        ({"a": GAP, "b": number({"$ref": "#/a/$value/x"})}, "token-reference", 'no "x"', '"#/a/$value/x"'),
        ({"a": GAP, "b": alias("a", type="color")}, "token-type", "dimension", '"{a}"'),
        ({"a": RED, "b": alias("a", type="dimension")}, "token-type", "color", '"{a}"'),
        ({"a": GAP, "b": {"$type": "border", "$value": {"color": "{a}"}}}, "token-type", "dimension", '"{a}"'),
        ({"a": {"$value": 400}}, "token-type", "has no type", '"a"'),
        ({"a": {"b": RED}, "a-b": RED}, "token-collision", "--a-b", '"a-b"'),
        ({"a": {"b": RED}, "a.b": RED}, "token-collision", 'named "a.b"', '"a.b"'),
        ({"a": RED | {"b": RED}}, "token-structure", "both a value and a member", '"b"'),
        ({"a": "#ff0000"}, "token-structure", "bare value", '"#ff0000"'),
        ({"a": {"$type": "color", "$vaule": "#ff0000"}}, "token-name", "$vaule", '"$vaule"'),
        ({"$a": RED}, "token-name", "$a", '"$a"'),
        ({"a{": RED}, "token-name", "cannot be a name", '"a{"'),
    ],
)
def test_faults_are_reported_once_at_their_text(build, tokens, code, words, marked):
    found_code, message, found_marked = build(tokens).fault
    assert (found_code, found_marked) == (code, marked)
    assert words in message


def test_a_misspelt_alias_gets_a_suggestion(build):
    assert str(build({"primary": RED, "b": alias("primery")}).errors[0].help) == 'did you mean "primary"?'


@pytest.mark.parametrize("double", [lambda name: f"{name} {name}", lambda name: [name, name]])
def test_values_that_double_at_each_step_are_refused(build, double):
    tokens = {f"t{index + 1}": {"value": double(f"{{t{index}}}")} for index in range(60)}
    assert build({"t0": {"value": "word"}} | tokens).fault[0] == "limit"


def test_font_lists_that_double_at_each_step_are_refused(build):
    tokens = {f"t{index + 1}": {"$value": [f"{{t{index}}}"] * 2} for index in range(60)}
    assert build({"$type": "fontFamily", "t0": {"$value": ["Nunito"]}} | tokens).fault[0] == "limit"


def test_pointers_cannot_nest_a_value_without_bound(build):
    tokens = {f"t{index}": {"$value": {"a": [[[{"$ref": f"#/t{index + 1}/$value/a"}]]]}} for index in range(150)}
    errors = build({"$type": "custom", "t150": {"$value": {"a": 1}}} | tokens).errors
    assert {error.code for error in errors} == {"limit"}
