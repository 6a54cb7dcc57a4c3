"""Whatever is done to a token file, the answer is output or a diagnostic."""

import copy
import json
import random

import pytest

from gspc.diagnostics import BuildError
from gspc.tokens import runtime_value

PX = {"value": 1, "unit": "px"}
MODIFY = {"studio.tokens": {"modify": {"type": "mix", "value": "0.5", "space": "hsl", "color": "{a}"}}}
VARIABLE = {"id": "v", "name": "a/b", "type": "COLOR", "valuesByMode": {"m": {"r": 1, "g": 0, "b": 0}}}
DOCUMENTS = [
    {
        "a": {"$type": "color", "$value": {"colorSpace": "hsl", "components": [1, 2, 3], "alpha": 1, "hex": "#080707"}},
        "b": {"$type": "dimension", "$root": {"$value": PX}, "c": {"$ref": "#/b/$root"}},
        "d": {"$extends": "{b}", "e": {"$type": "number", "$value": {"$ref": "#/a/$value/components/0"}}},
        "f": {"$type": "shadow", "$value": [{"color": "{a}", "offsetX": PX, "blur": "{b.c}", "inset": True}]},
        "g": {"$type": "border", "$value": {"color": "{a}", "width": PX, "style": {"dashArray": [PX]}}},
        "h": {"$type": "transition", "$value": {"duration": "1s", "timingFunction": [0, 0, 1, 1]}},
        "i": {"$type": "gradient", "$value": [{"color": "{a}", "position": 0}]},
    },
    {
        "core": {
            "a": {"type": "color", "value": "#fff"},
            "b": {"type": "color", "value": "rgba({a}, 0.5)", "$extensions": MODIFY},
            "c": {"type": "typography", "value": {"fontFamily": ["A"], "fontWeight": "Bold", "fontSize": "2 * 8"}},
            "d": {"type": "composition", "value": {"fill": "{a}", "typography": "{c}", "fontFamily": "A"}},
        },
        "$themes": [{"name": "one", "group": "g", "selectedTokenSets": {"core": "enabled"}}],
        "$metadata": {"tokenSetOrder": ["core"]},
    },
    {
        "version": "2025.10",
        "sets": {"a": {"sources": [{"a": {"$type": "number", "$value": 1}}]}},
        "modifiers": {"b": {"contexts": {"c": [{"$ref": "#/sets/a"}]}, "default": "c"}},
        "resolutionOrder": [{"$ref": "#/modifiers/b"}, {"type": "set", "name": "d", "sources": []}],
    },
    {"name": "c", "modes": {"m": "Light"}, "variables": [VARIABLE]},
    {
        "variables": [VARIABLE | {"variableCollectionId": "c"}],
        "variableCollections": [{"id": "c", "name": "c", "modes": [{"modeId": "m", "name": "Light"}]}],
    },
    {
        "collections": [
            {"name": "c", "modes": [{"name": "m", "variables": [{"name": "a", "type": "number", "value": 1}]}]}
        ]
    },
    [{"name": "c", "modes": [{"modeId": "m", "name": "Light"}], "variables": [VARIABLE]}],
    [{"fileName": "c.m.tokens.json", "body": {"a": {"$type": "number", "$value": 1}}}],
    [{"c": {"modes": {"m": {"a": {"$type": "float", "$value": 1}}}}}],
    {"a": {"sets": {"light": {"value": "rgb(0, 0, 0)", "uuid": "u"}}}, "b": {"ref": "{a}"}},
    {
        "sharedSemanticColors": {"a": "#000000"},
        "pigments": [{"index": 0, "name": "n", "color": "#000000", "arrow": "#ffffff"}],
        "themes": [{"id": "t", "background": "#000000", "ink": "#ffffff", "materials": {}}],
    },
]
ODD_VALUES = [None, True, -1, 1e308, 10**90, "", "x", "{a}", "{c}", "{f}", "{}", "#", "#/", "#/a", "var(--x)", "1e999"]
ODD_VALUES += [[], {}, [[]], ["{a}"], PX, {"$ref": "#/"}, {"$ref": 1}, {"$ref": "#/b"}, "other", "string", "shadow"]
ODD_KEYS = ["$value", "value", "$type", "type", "$ref", "$extends", "$root", "$extensions", "alpha", "", "a.b"]


def damaged(document, generator):
    holder = [json.loads(json.dumps(document))]
    for _ in range(generator.randint(1, 3)):
        places, pending = [], [holder]
        while pending:
            parent = pending.pop()
            for key in list(parent) if isinstance(parent, dict) else range(len(parent)):
                places.append((parent, key))
                pending += [parent[key]] if isinstance(parent[key], dict | list) else []
        parent, key = generator.choice(places)
        if isinstance(parent, dict) and generator.random() < 0.3:
            parent[generator.choice(ODD_KEYS)] = parent.pop(key)
        else:
            parent[key] = copy.deepcopy(generator.choice(ODD_VALUES))
    return holder[0]


@pytest.mark.parametrize("document", DOCUMENTS)
def test_damage_never_escapes_as_an_exception(build, document):
    assert build(document).values
    generator = random.Random(1)
    for _ in range(60):
        result = build(damaged(document, generator))
        assert all(found.location.line for found in result.diagnostics)
        assert result.errors or result.values.keys() == result.tokens.keys()
        for token in result.tokens.values():
            try:
                json.dumps(runtime_value(token), allow_nan=False)
            except BuildError as failure:
                assert failure.diagnostics[0].code == "token-unit"
