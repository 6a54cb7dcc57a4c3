"""Figma, Style Dictionary, Spectrum, and the export of an art direction."""

import pytest

from gspc.diagnostics import Diagnostics
from gspc.documents import read_document
from gspc.tokens import is_reference_export, reference_layers, resolve_layers

WHITE, BLACK = {"r": 1, "g": 1, "b": 1, "a": 1}, {"r": 0, "g": 0, "b": 0, "a": 0.5}
TO_WHITE = {"type": "VARIABLE_ALIAS", "id": "v1"}
BASE = {"id": "v1", "name": "base/white", "type": "COLOR", "valuesByMode": {"1:0": WHITE}}
PAPER = {"id": "v2", "name": "ui/paper", "type": "COLOR", "valuesByMode": {"2:0": TO_WHITE, "2:1": BLACK}}
COLLECTION_FILES = [
    {"name": "Theme", "modes": {"2:0": "Light", "2:1": "Dark"}, "variables": [PAPER]},
    {"name": "Base", "modes": {"1:0": "Value"}, "variables": [BASE]},
]
API = {
    "status": 200,
    "meta": {
        "variables": {"v1": BASE | {"variableCollectionId": "Base"}, "v2": PAPER | {"variableCollectionId": "Theme"}},
        "variableCollections": {
            one["name"]: {
                "id": one["name"],
                "name": one["name"],
                "modes": [{"modeId": key, "name": name} for key, name in one["modes"].items()],
            }
            for one in COLLECTION_FILES
        },
    },
}


def mode(label, name, value, **rest):
    return {"name": label, "variables": [{"name": name, "type": "color", "value": value, **rest}]}


def tree(group, name, value):
    return {group: {name: {"$type": "color", "$value": value, "$scopes": []}}}


LIGHT = mode("Light", "ui/paper", {"collection": "Base", "name": "base/white"}, isAlias=True)
MODE_LISTS = {
    "version": "1.0.4",
    "collections": [
        {"name": "Base", "modes": [mode("Value", "base/white", "#FFFFFF")]},
        {"name": "Theme", "modes": [LIGHT, mode("Dark", "ui/paper", "#00000080")]},
    ],
}
TREES = {"Dark": tree("ui", "paper", "#00000080"), "Light": tree("ui", "paper", "{base.white}")}
MODE_TREES = [{"Base": {"modes": {"Value": tree("base", "white", "#fff")}}}, {"Theme": {"modes": TREES}}]
MODE_FILES = [
    tokens | {"$extensions": {"com.figma.modeName": name}}
    for name, tokens in (TREES | {"Value": tree("base", "white", "#fff")}).items()
]
NESTED = [
    one | {"modes": [{"modeId": key, "name": name} for key, name in one["modes"].items()]} for one in COLLECTION_FILES
]
NAMED_TREES = [
    {"fileName": f"{name}.{label}.tokens.json", "body": body}
    for entry in MODE_TREES
    for name, collection in entry.items()
    for label, body in collection["modes"].items()
]
ONE_FILE = [API, MODE_LISTS, MODE_TREES, NESTED, {"collections": NESTED}, NAMED_TREES]


@pytest.mark.parametrize("documents", [COLLECTION_FILES, MODE_FILES, *([one] for one in ONE_FILE)])
def test_every_figma_shape_gives_the_same_tokens(build, documents):
    assert build(*documents, mode="light").values == {"base.white": "#FFFFFF", "ui.paper": "#FFFFFF"}
    assert build(*documents, mode="Dark").values == {"base.white": "#FFFFFF", "ui.paper": "#00000080"}
    assert build(*documents, mode="Dusk").fault[0] == "token-input"
    assert "was chosen" in build(*documents).warnings[0]


def test_a_collection_can_be_set_by_its_name(build):
    assert build(API, Theme="Dark").values["ui.paper"] == "#00000080"


def test_an_alias_into_a_missing_collection_needs_its_resolved_value(build):
    assert "not exported" in build(COLLECTION_FILES[0]).fault[1]
    resolved = PAPER | {"resolvedValuesByMode": {"2:0": {"resolvedValue": WHITE}}}
    assert build(COLLECTION_FILES[0] | {"variables": [resolved]}).values == {"ui.paper": "#FFFFFF"}


def test_collections_that_share_a_name_both_keep_it(build):
    collections = [
        {"name": name, "modes": [mode("Value", "ink", value)]} for name, value in (("A", "#000"), ("B", "#fff"))
    ]
    assert build({"collections": collections}).values == {"A.ink": "#000000", "B.ink": "#FFFFFF"}


def test_a_figma_text_style_carries_its_units(build):
    style = {"fontSize": 20, "lineHeight": 150, "lineHeightUnit": "PERCENT"}
    collections = [{"name": "Text", "modes": [mode("Style", "body", style, type="typography")]}]
    assert build({"collections": collections}).values == {"body": {"fontSize": "20px", "lineHeight": 1.5}}


def test_old_style_dictionary(build):
    tokens = {
        "color": {"value": {"value": "#f00", "comment": "Red"}},
        "size": {"value": "4px", "large": {"value": "calc({size.value} + 1vw)"}},
        "link": {"value": "{color.value.value}"},
    }
    result = build(tokens)
    assert result.values == {
        "color.value": "#FF0000",
        "size": "4px",
        "size.large": "calc(4px + 1vw)",
        "link": "#FF0000",
    }
    assert (result.tokens["color.value"].description, result.warnings) == ("Red", [])


def test_style_dictionary_may_alias_a_bare_property(build):
    result = build({"hue": {"blue": 210}, "s": [50], "sky": {"value": {"h": "{hue.blue}", "s": "{s.0}", "l": 0.4}}})
    assert result.values == {"sky": "#336699", "hue.blue": 210, "s.0": 50}
    assert result.warnings == ['"hue.blue" is a bare value, and is read as a token']


def test_a_list_of_css_properties_needs_no_types(build):
    assert "  --ratio: 16/9;" in build({"--ratio": {"$value": "16/9"}}).css


def test_spectrum_sets(build):
    def one(kind, value):
        return {"$schema": f"https://schemas.invalid/token-types/{kind}.json", "value": value}

    tokens = {
        "ink": one("alias", "{gray}"),
        "gray": {"sets": {"light": one("color", "rgb(0, 0, 0)"), "dark": one("color", "rgb(255, 255, 255)")}},
        "gap": {"sets": {"desktop": one("dimension", "8px"), "mobile": one("dimension", "10px")}},
    }
    assert build(tokens, theme="dark").values == {"ink": "#FFFFFF", "gray": "#FFFFFF", "gap": "8px"}


DIRECTION = {
    "schemaVersion": 1,
    "accent": "#111111",
    "sharedSemanticColors": {"background": "#222222", "board": "#333333"},
    "pigments": [{"index": 0, "name": "蓝", "color": "#444444", "arrow": "#555555"}],
    "themes": [{"id": "day", "background": "#666666", "ink": "#777777", "materials": {"board": "#888888"}}],
}


def test_a_direction_export_takes_our_names_and_keeps_its_places(save):
    diagnostics = Diagnostics()
    node = read_document(save({"tokens.json": DIRECTION}) / "tokens.json", diagnostics)
    shared, themes = reference_layers(node, diagnostics)
    tokens = resolve_layers([shared, themes["day"]], diagnostics)
    assert is_reference_export(node)
    assert {name: token.value for name, token in tokens.items()} == {
        "color.accent": "#111111",
        "color.background": "#666666",
        "color.board": "#888888",
        "color.ink": "#777777",
        "pigment.0.face": "#444444",
        "pigment.0.arrow": "#555555",
    }
    assert tokens["pigment.0.face"].description == "蓝"
    assert tokens["pigment.0.arrow"].literal_origin.location == node["pigments"][0]["arrow"].location


@pytest.mark.parametrize(
    ("changes", "marked"),
    [({"accent": "#11"}, '"#11"'), ({"schemaVersion": 2}, "2"), ({"themes": [{"id": 5}]}, "5")],
)
def test_faults_in_a_direction_export_point_into_it(build, changes, marked):
    assert build(DIRECTION | changes).fault[2] == marked
