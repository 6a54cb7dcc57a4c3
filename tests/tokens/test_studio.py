import pytest


def token(kind, value, **rest):
    return {"type": kind, "value": value, **rest}


def theme(name, group=None, **sets):
    return {"name": name, "selectedTokenSets": sets} | ({"group": group} if group else {})


SETS = {
    "light": {"ink": token("color", "{black}")},
    "dark": {"ink": token("color", "rgba({white}, 0.5)")},
    "core": {"black": token("color", "#000"), "white": token("color", "#fff"), "ink": token("color", "#f00")},
}
THEMES = [theme("Day", core="source", light="enabled", dark="disabled"), theme("Night", core="source", dark="enabled")]


@pytest.mark.parametrize(
    ("kind", "value", "expected"),
    [
        ("spacing", "{base} * 2 + 1", "33px"),
        ("spacing", "$base / 4", "4px"),
        ("spacing", "{base.value}-1", "15px"),
        ("spacing", "-{base}", "-16px"),
        ("spacing", "{base} * 2 {base} -4", "32px 16px -4px"),
        ("spacing", "1rem + 4px", "20px"),
        ("sizing", "100% - {base}", "calc(100% - 16px)"),
        ("fontSizes", "roundTo({base} * 1.25^3)", "31px"),
        ("fontSizes", "roundTo(10 / 3, 2)", "3.33px"),
        ("fontSizes", "round(2.5)", "3px"),
        ("borderRadius", "max({base}, 20)", "20px"),
        ("number", "2^3^2", 512),
        ("number", "{base} / 32", 0.5),
        ("opacity", "35%", 0.35),
        ("lineHeights", "140%", 1.4),
        ("lineHeights", "AUTO", "normal"),
        ("letterSpacing", "-5%", "-0.05em"),
        ("fontWeights", "Semi Bold Italic", 600),
        ("fontFamilies", "Inter, 'Noto Sans'", ["Inter", "Noto Sans"]),
        ("color", "linear-gradient(90deg, #000 0%, #fff 100%)", "linear-gradient(90deg, #000 0%, #fff 100%)"),
        ("other", "16/9", "16/9"),
        ("text", "007", "007"),
        ("boolean", "false", False),
        (
            "boxShadow",
            {"x": "0", "y": "{base}", "blur": 2, "spread": "", "color": "#0003", "type": "innerShadow"},
            {"color": "#00000033", "offsetX": "0px", "offsetY": "16px", "blur": "2px", "spread": "0px", "inset": True},
        ),
        (
            "typography",
            {"fontWeight": "Bold Italic", "fontSize": "{base}", "lineHeight": "24"},
            {"fontWeight": 700, "fontSize": "16px", "lineHeight": "24px", "fontStyle": "italic"},
        ),
    ],
)
def test_its_own_notation_needs_no_warning(build, kind, value, expected):
    result = build({"base": token("sizing", "16"), "a": token(kind, value)})
    assert (result.values["a"], result.warnings) == (expected, [])


@pytest.mark.parametrize("value", ["1 / 0", "9^9^9", "sqrt(-1)", "2 *", "(" * 500 + "1", "1e999"])
def test_arithmetic_without_an_answer_is_an_error(build, value):
    assert build({"a": token("spacing", value)}).fault[0] == "token-value"


# The expected colours are those that Tokens Studio's own sd-transforms package gives.
@pytest.mark.parametrize(
    ("modify", "expected"),
    [
        ({"type": "lighten", "value": "0.5", "space": "srgb"}, "#99B3CC"),
        ({"type": "darken", "value": "{half}", "space": "hsl"}, "#1A334D"),
        ({"type": "lighten", "value": "0.3", "space": "lch"}, "#7491B7"),
        ({"type": "darken", "value": "0.3", "space": "p3"}, "#24476B"),
        ({"type": "mix", "value": "0.25", "space": "srgb", "color": "{white}"}, "#668CB3"),
        ({"type": "alpha", "value": "{half} / 2", "space": "lch"}, "#33669940"),
    ],
)
def test_colour_modifiers(build, modify, expected):
    modified = token("color", "{blue}") | {"$extensions": {"studio.tokens": {"modify": modify}}}
    others = {"blue": token("color", "#336699"), "white": token("color", "#ffffff"), "half": token("number", "0.5")}
    values = build({"b": token("color", "{a}"), "a": modified} | others).values
    assert values["a"] == values["b"] == expected


def test_a_faulty_modifier_is_shown(build):
    modified = token("color", "#336699") | {
        "$extensions": {"studio.tokens": {"modify": {"type": "darken", "value": "x"}}}
    }
    assert build({"a": modified}).fault[2] == '"x"'


def test_themes_switch_sets_and_enabled_ones_beat_sources(build):
    assert build(SETS | {"$themes": THEMES}, theme="night").values["ink"] == "#FFFFFF80"
    unchosen = build(SETS | {"$themes": THEMES})
    assert (unchosen.values["ink"], unchosen.warnings) == ("#000000", ['no theme was chosen, so "Day" is used'])
    assert build(SETS | {"$themes": THEMES}, theme="dusk").fault[0] == "token-input"


def test_sets_of_no_theme_come_along_until_a_theme_is_chosen(build):
    spare = {"spare": {"line": token("color", "{ink}")}, "draft": {"broken": token("color", "{nothing}")}}
    assert build(SETS | spare | {"$themes": THEMES}).values.keys() == {"black", "white", "ink", "line"}
    assert "line" not in build(SETS | spare | {"$themes": THEMES}, theme="Day").values


def test_one_theme_is_taken_from_each_group(build):
    sizes = {"small": {"gap": token("spacing", "4")}, "large": {"gap": token("spacing", "8")}}
    themes = [one | {"group": "mode"} for one in THEMES] + [theme(name, "size", **{name: "enabled"}) for name in sizes]
    values = build(SETS | sizes | {"$themes": themes}, mode="Night", size="large").values
    assert (values["ink"], values["gap"]) == ("#FFFFFF80", "8px")


def test_sets_are_recognised_by_their_aliases(build):
    result = build(SETS)
    assert result.values["ink"] == "#FF0000"
    assert "overrides an earlier token" in result.warnings[0]
    assert build(SETS, sets="core,light").values["ink"] == "#000000"


def test_groups_are_not_mistaken_for_sets(build):
    button = {"button": {"color": {"ink": token("color", "{color.ink}")}}}
    assert build({"color": {"ink": token("color", "#000")}}, button).values["button.color.ink"] == "#000000"


def test_a_folder_follows_its_metadata_whether_named_whole_or_by_file(save, compile_paths):
    files = {"core.json": SETS["core"], "mode/dark.json": SETS["dark"], "$themes.json": []}
    folder = save(files | {"$metadata.json": {"tokenSetOrder": ["mode/dark", "core"]}})
    assert compile_paths(folder).values["ink"] == "#FF0000"
    assert compile_paths(*sorted(folder.rglob("*.json"))).values["ink"] == "#FF0000"
