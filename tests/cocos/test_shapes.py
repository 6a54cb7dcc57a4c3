"""The project's files beside the editor's own, the engine's declarations, and the shapes recorded in shapes.json."""

import json
import re
from pathlib import Path

import pytest

from support.cli import REPOSITORY, outside_sample

RECORDED = json.loads(Path(__file__).with_name("shapes.json").read_bytes())
ENGINE_NAMES = {"ClickEvent": "EventHandler", "Mask": "MaskComponent"}


def sample(name):
    return json.loads(outside_sample(f"cocos/{name}").read_bytes())


def shape(value):
    """Keys and types, without values. A reference may be null, and has no shape of its own."""
    if value is None or (isinstance(value, dict) and value.keys() & {"__id__", "__uuid__"}):
        return "reference"
    if isinstance(value, dict):
        return {key: item if key == "__type__" else shape(item) for key, item in value.items()}
    return "number" if type(value) in (int, float) else type(value).__name__


@pytest.fixture(scope="module")
def objects(files):
    graphs = [json.loads(content) for path, content in files.items() if path.endswith((".scene", ".prefab"))]
    return [row for rows in graphs for row in rows if row["__type__"].startswith(("cc.", "CCProperty"))]


@pytest.fixture(scope="module")
def metas(files):
    return {path: json.loads(content) for path, content in files.items() if path.endswith(".meta")}


def own_fields(row):
    """The editor gives `nestedPrefabInstanceRoots` to every node of a prefab but its root."""
    return {key: value for key, value in row.items() if key != "nestedPrefabInstanceRoots"}


def kind(row):
    """A node that stands for an instance of a prefab has few fields of its own."""
    return "cc.Node of an instance" if row["__type__"] == "cc.Node" and "_name" not in row else row["__type__"]


def test_every_object_has_its_recorded_fields_in_order(objects):
    found = {(kind(row), " ".join(list(own_fields(row))[1:])) for row in objects}
    assert found == set(RECORDED["objects"].items())


def test_every_meta_has_its_recorded_version_and_settings(metas):
    assets = [asset for meta in metas.values() for asset in (meta, *meta["subMetas"].values())]
    found = {" ".join([asset["importer"], asset["ver"], *asset["userData"]]) for asset in assets}
    assert found == set(RECORDED["metas"])


def test_objects_have_the_shapes_that_the_editor_writes(objects):
    theirs = {row["__type__"]: row for name in ("main.scene", "mask.prefab") for row in sample(name)}
    compared = [own_fields(row) for row in objects if kind(row) in theirs]
    for row in compared:
        assert list(shape(row).items()) == list(shape(theirs[row["__type__"]]).items())
    assert {name for name in theirs if name.startswith("cc.")} - {"cc.Graphics"} == {
        row["__type__"] for row in compared
    }


def test_every_field_of_a_component_is_declared_by_the_engine(objects):
    declarations = (REPOSITORY / "node_modules/@cocos/creator-types/engine/cc.d.ts").read_text(encoding="utf-8")

    def members(name):
        found = re.search(rf"\n    export class {name}\b(?: extends (\w+))?(.*?)\n    }}", declarations, re.DOTALL)
        own = set(re.findall(r"\n {8}(?:protected |readonly |get )*(\w+)\??[:(]", found[2]))
        return own | (members(found[1]) if found[1] else set())

    components = {row["__type__"][3:]: row for row in objects if "node" in row or "handler" in row}
    assert components.keys() >= {"BlockInputEvents", "Button", "Label", "UIOpacity", *ENGINE_NAMES}
    # Widget's fields are private, which leaves them out of the declarations.
    for name in components.keys() - {"Widget"}:
        fields = components[name].keys() - {"__type__", "__editorExtras__"}
        assert fields - members(ENGINE_NAMES.get(name, name)) == set(), name


@pytest.mark.parametrize(
    ("ending", "theirs"),
    [
        (".scene.meta", "main.scene.meta"),
        (".prefab.meta", "mask.prefab.meta"),
        (".json.meta", "config.json.meta"),
        (".ttf.meta", "OpenSans-Regular.ttf.meta"),
        (".wav.meta", "Gravel.mp3.meta"),
        (".png.meta", "num_font1.png.meta"),
        ("/bundle.meta", "resources.meta"),
        (".ts.meta", "Main.ts.meta"),
        ("/scripts.meta", "script.meta"),
    ],
)
def test_metas_have_the_shapes_that_the_editor_writes(metas, ending, theirs):
    expected = sample(theirs)
    if theirs in ("Main.ts.meta", "script.meta"):
        # These two still carry settings from an older editor.
        expected["userData"] = {}
    ours = [meta for path, meta in metas.items() if path.endswith(ending)]
    assert ours
    for meta in ours:
        assert shape(meta) == shape(expected)
        assert (meta["importer"], meta["ver"]) == (expected["importer"], expected["ver"])
        assert len(meta["files"]) == len(expected["files"])


def test_the_atlas_meta_has_the_shape_that_the_editor_writes(metas):
    ours, theirs = metas["assets/gspc/sprites/atlas.plist.meta"], sample("sheep.plist.meta")
    assert shape(ours | {"subMetas": {}}) == shape(theirs | {"subMetas": {}})
    for frame in ours["subMetas"].values():
        assert shape(frame) == shape(next(iter(theirs["subMetas"].values())))


def test_a_bitmap_fonts_meta_has_the_shape_that_the_editor_writes(metas):
    def with_one_glyph(meta):
        config = meta["userData"]["_fntConfig"]
        glyphs = {"48": config["fontDefDictionary"]["48"]}
        return meta | {"userData": meta["userData"] | {"_fntConfig": config | {"fontDefDictionary": glyphs}}}

    ours = next(meta for path, meta in metas.items() if path.endswith(".fnt.meta"))
    assert shape(with_one_glyph(ours)) == shape(with_one_glyph(sample("num_font1.fnt.meta")))


def test_settings_have_the_shapes_that_the_editor_writes(files):
    def ours(name):
        return json.loads(files[f"settings/v2/packages/{name}.json"])

    def config(settings):
        return settings["modules"]["configs"][settings["modules"]["globalConfigKey"]]

    for name in ("project", "engine", "builder"):
        assert ours(name)["__version__"] == sample(f"settings-{name}.json")["__version__"]
    assert ours("project")["general"] == sample("settings-project.json")["general"]
    assert shape(config(ours("engine"))["cache"]) == shape(config(sample("settings-engine.json"))["cache"])
    legacy = sample("settings-engine-legacy-pipeline.json")
    assert ours("engine")["modules"]["graphics"] == legacy["modules"]["graphics"]
    assert config(ours("engine")).keys() == config(legacy).keys()


def test_the_engine_is_cropped_alike_in_both_its_lists(files):
    [config] = json.loads(files["settings/v2/packages/engine.json"])["modules"]["configs"].values()
    switched_on = {name for name, feature in config["cache"].items() if feature["_value"] and "_option" not in feature}
    assert switched_on == set(config["includeModules"])
    assert not switched_on & {"3d", "physics-ammo", "spine-3.8", "video"}


def test_only_the_disc_and_the_surfaces_are_sliced(metas):
    frames = metas["assets/gspc/sprites/atlas.plist.meta"]["subMetas"].values()
    sliced = {frame["name"]: frame["userData"] for frame in frames if frame["userData"]["borderTop"]}
    sliced = {name: data for name, data in sliced.items() if not name.startswith("-surface-")}
    assert {name: (data["width"], data["borderLeft"]) for name, data in sliced.items()} == {"ui-disc": (96, 48)}
