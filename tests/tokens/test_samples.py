"""Files that other tools wrote."""

import json

import pytest

from support.cli import outside_sample


@pytest.mark.parametrize(
    ("name", "inputs", "count", "some"),
    [
        ("figma-sds.resolver.json", {}, 298, {"color.background.default.$root": "#FFFFFF"}),
        ("figma-sds.resolver.json", {"theme": "dark"}, 298, {"color.background.default.$root": "#1E1E1E"}),
        ("figma-export-light.tokens.json", {}, 127, {"Border.Primary": "#2D6AF0"}),
        ("primer-light.json5", {}, 98, {"base.color.black": "#1F2328", "base.color.transparent": "#FFFFFF00"}),
        ("tokens-studio-default.json", {}, 156, {"fontSizes.h1": "49px", "spacing.multi-value": "8px 64px"}),
        ("tokens-studio-legacy-themes.json", {"theme": "themes-dark"}, 20, {"theme.backgroundDark": "#474E56"}),
        ("open-props.style-dictionary-tokens.json", {}, 437, {"size.1": "0.25rem", "other.ease.step.1": "steps(2)"}),
    ],
)
def test_token_samples(compile_paths, name, inputs, count, some):
    values = compile_paths(outside_sample(f"tokens/{name}"), **inputs).values
    assert len(values) == count
    assert {key: values[key] for key in some} == some


def test_every_theme_of_every_reference_direction(compile_paths):
    paths = sorted(outside_sample("hex-trails/directions").glob("*/tokens.json"))
    assert len(paths) == 7
    for path in paths:
        export = json.loads(path.read_text(encoding="utf-8"))
        for theme in export["themes"]:
            values = compile_paths(path, theme=theme["id"]).values
            assert values["color.track"] == theme["materials"]["track"].upper()
            assert values["pigment.11.face"] == export["pigments"][11]["color"].upper()
