import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from gspc.diagnostics import BuildError
from gspc.documents.schema import builtin_schema
from gspc.tokens import runtime_value


def px(value):
    return {"value": value, "unit": "px"}


def color(space, *components, **rest):
    return {"colorSpace": space, "components": list(components), **rest}


SHADOW = {"color": "#00000080", "offsetX": px(0), "offsetY": px(2), "blur": px(4), "spread": px(-1)}
TYPE = {"fontFamily": "Nunito", "fontSize": px(20), "fontWeight": 700, "letterSpacing": px(1), "lineHeight": 1.2}
FADE = {"duration": {"value": 0.2, "unit": "s"}, "delay": {"value": 0, "unit": "ms"}, "timingFunction": [0, 0, 1, 1]}

# Type, value, CSS. The reds are sRGB's, in the coordinates that CSS Color 4 gives it in each space.
CONFORMING = [
    ("color", "#ff8000", "#FF8000"),
    ("color", "#ff8000ff", "#FF8000"),
    ("color", color("srgb", 1, 0.5, 0, alpha=0.3), "#FF80004D"),
    ("color", color("srgb", 0.1764705926179886, 0.4156862795352936, 0.9411764740943909), "#2D6AF0"),
    ("color", color("srgb-linear", 0.2159, 0.2159, 0.2159), "#808080"),
    ("color", color("hsl", "none", 0, 100), "#FFFFFF"),
    ("color", color("hsl", 210, 50, 40), "#336699"),
    ("color", color("hwb", 210, 20, 40), "#336699"),
    ("color", color("lab", 54.29, 80.8, 69.89), "#FF0000"),
    ("color", color("lch", 54.29, 106.84, 40.86), "#FF0000"),
    ("color", color("oklab", 0.62796, 0.22486, 0.12585), "#FF0000"),
    ("color", color("oklch", 0.62796, 0.25768, 29.234), "#FF0000"),
    ("color", color("display-p3", 0.91749, 0.20029, 0.13856), "#FF0000"),
    ("color", color("a98-rgb", 0.85859, 0, 0), "#FF0000"),
    ("color", color("prophoto-rgb", 0.70225, 0.27572, 0.10355), "#FF0000"),
    ("color", color("rec2020", 0.528, 0.528, 0.528), "#808080"),
    ("color", color("xyz-d65", 0.41239, 0.21264, 0.01933), "#FF0000"),
    ("color", color("xyz-d50", 0.43607, 0.22249, 0.01392), "#FF0000"),
    ("color", color("display-p3", 0, 1, 0), "#00FB29"),  # Clipping would give #00FF00.
    ("color", color("display-p3", 0, 1, 0, hex="#00f000"), "#00F000"),
    ("dimension", {"value": 1.5, "unit": "rem"}, "1.5rem"),
    ("duration", {"value": 200, "unit": "ms"}, "200ms"),
    ("number", 0.10000000149011612, "0.1"),
    ("fontFamily", ["Noto Sans SC", "sans-serif"], '"Noto Sans SC", sans-serif'),
    ("fontWeight", "semi-bold", "600"),
    ("fontWeight", 350, "350"),
    ("cubicBezier", [0.5, -1, 1, 2], "cubic-bezier(0.5, -1, 1, 2)"),
    ("strokeStyle", "dotted", "dotted"),
    ("strokeStyle", {"dashArray": [px(2), px(4)], "lineCap": "round"}, "dashed"),
    ("border", {"color": "#000000", "width": px(1), "style": "solid"}, "1px solid #000000"),
    ("transition", FADE, "0.2s cubic-bezier(0, 0, 1, 1) 0ms"),
    ("shadow", [SHADOW, SHADOW | {"inset": True}], "0px 2px 4px -1px #00000080, inset 0px 2px 4px -1px #00000080"),
    (
        "gradient",
        [{"color": "#000000", "position": 0.07}, {"color": "#ffffff", "position": 9}],
        "#000000 7%, #FFFFFF 100%",
    ),
    ("typography", TYPE, "700 20px/1.2 Nunito"),
]
STRAYING = [
    ("color", "#f808", "#FF880088"),
    ("color", "rgba(255, 128, 0, 50%)", "#FF800080"),
    ("color", "hsl(210deg 50% 40%)", "#336699"),
    ("color", "rebeccapurple", "#663399"),
    ("color", "transparent", "#00000000"),
    ("color", {"r": 1, "g": 0.5, "b": 0}, "#FF8000"),
    ("dimension", "0.16px", "0.16px"),
    ("dimension", 4, "4px"),
    ("dimension", {"value": 0, "unit": ""}, "0px"),
    ("dimension", {"value": 2, "unit": "em"}, "2em"),
    ("dimension", "clamp(1rem, 2vw, 2rem)", "clamp(1rem, 2vw, 2rem)"),
    ("duration", ".3s", "0.3s"),
    ("number", "50%", "0.5"),
    ("fontWeight", "Extra Bold", "800"),
    ("fontWeight", "600", "600"),
    ("cubicBezier", "cubic-bezier(.2, 0, 0, 1)", "cubic-bezier(0.2, 0, 0, 1)"),
    ("cubicBezier", "steps(2)", "steps(2)"),
    ("shadow", {key: value for key, value in SHADOW.items() if key != "spread"}, "0px 2px 4px 0px #00000080"),
    ("shadow", "0 1px 2px #000", "0 1px 2px #000"),
    ("custom-query", "(min-width: 4px)", "(min-width: 4px)"),
]
# Type, value, and the text that the error points at.
WRONG = [
    ("color", "#12345", '"#12345"'),
    ("color", "reddish", '"reddish"'),
    ("color", 4, "4"),
    ("color", color("srgb", 255, 0, 0), "255"),
    ("color", color("cmyk", 0, 0, 0), '"cmyk"'),
    ("color", color("srgb", 0, 0), '"components"'),
    ("color", color("srgb", 0, 0, 0, alpha=2), "2"),
    ("color", color("srgb", True, 0, 0), "true"),
    ("dimension", {"value": 1, "unit": "ms"}, '"ms"'),
    ("dimension", "wide", '"wide"'),
    ("dimension", "#ff0000", '"#ff0000"'),
    ("duration", "4px", '"4px"'),
    ("number", True, "true"),
    ("number", None, "null"),
    ("fontFamily", [], '"$value"'),
    ("fontWeight", 1001, "1001"),
    ("fontWeight", "fat", '"fat"'),
    ("cubicBezier", [2, 0, 0, 1], "2"),
    ("strokeStyle", "wavy", '"wavy"'),
    ("border", {"width": px(1), "style": "solid"}, '"$value"'),
    ("shadow", [SHADOW | {"blur": "soft"}], '"soft"'),
    ("typography", "big", '"big"'),
    ("colour", "#ffffff", '"colour"'),
]
SCHEMA = Draft202012Validator(builtin_schema("tokens"))


def document(kind, value):
    return {"a": {"$type": kind, "$value": value}}


@pytest.mark.parametrize(("kind", "value", "css"), CONFORMING)
def test_a_conforming_value_passes_reader_and_schema(build, kind, value, css):
    result = build(document(kind, value))
    assert f"  --a: {css};" in result.css
    assert result.warnings == []
    assert SCHEMA.is_valid(document(kind, value))


@pytest.mark.parametrize(("kind", "value", "css"), STRAYING)
def test_an_unambiguous_stray_compiles_with_a_warning_and_fails_the_schema(build, kind, value, css):
    result = build(document(kind, value))
    assert f"  --a: {css};" in result.css
    assert len(result.warnings) == 1
    assert not SCHEMA.is_valid(document(kind, value))


@pytest.mark.parametrize(("kind", "value", "marked"), WRONG)
def test_a_wrong_value_fails_reader_and_schema(build, kind, value, marked):
    assert build(document(kind, value)).fault[2] == marked
    assert not SCHEMA.is_valid(document(kind, value))


def test_a_colour_space_stands_in_for_a_missing_type(build):
    result = build({"a": {"$value": color("srgb", 1, 0, 0)}})
    assert (result.tokens["a"].type, result.values, result.warnings) == ("color", {"a": "#FF0000"}, ['"a" has no type'])


def test_one_habit_gets_one_warning(build):
    result = build({"$type": "dimension", **{f"gap{size}": {"$value": f"{size}px"} for size in range(40)}})
    (warning,) = result.diagnostics
    assert str(warning.notes[0].message) == "this file has 39 more like it"


def test_components_win_over_a_hex_that_contradicts_them(build):
    result = build(document("color", color("srgb", 1, 0, 0, hex="#0000ff")))
    assert result.values == {"a": "#FF0000"}
    assert "#0000ff" in result.warnings[0]


def test_an_alpha_beside_the_value_is_applied(build):
    tokens = {"$type": "color", "a": {"$value": "#ff000080"}, "b": {"$value": "{a}", "alpha": 0.2}}
    assert build(tokens).values["b"] == "#FF000033"


@given(st.lists(st.floats(0, 1), min_size=3, max_size=3))
def test_the_quick_path_for_colours_agrees_with_the_general_one(build, components):
    value = color("srgb", *components)
    found = build(document("color", value) | {"b": {"$type": "gradient", "$value": [{"color": value, "position": 0}]}})
    assert found.values["a"] == found.values["b"][0]["color"]


@pytest.mark.parametrize(
    ("kind", "value", "expected"),
    [
        ("color", "#ff800080", "#FF800080"),
        ("dimension", {"value": 1.5, "unit": "rem"}, 24),
        ("duration", {"value": 0.07, "unit": "s"}, 70),
        ("shadow", SHADOW, {"color": "#00000080", "offsetX": 0, "offsetY": 2, "blur": 4, "spread": -1}),
        ("typography", TYPE | {"letterSpacing": "0.1em"}, TYPE | {"fontSize": 20, "letterSpacing": 2}),
    ],
)
def test_runtime_values_are_plain_numbers(build, kind, value, expected):
    assert json.dumps(runtime_value(build(document(kind, value)).tokens["a"])) == json.dumps(expected)


@pytest.mark.parametrize("value", ["3vw", "4px 8px"])
def test_a_length_with_no_meaning_in_pixels_fails_at_the_literal(build, value):
    tokens = build(document("dimension", value) | {"b": {"$value": "{a}"}}).tokens
    with pytest.raises(BuildError) as failure:
        runtime_value(tokens["b"])
    assert value in failure.value.diagnostics[0].location.excerpt
