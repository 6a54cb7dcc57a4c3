"""The check that ends every build, on a sound project and on projects broken in one place each."""

import json

import pytest

from gspc.targets.cocos.verify import broken_links

SCENE = "assets/Main.scene"
PREFAB = "assets/pages/PlayPage.prefab"


def without(*paths):
    return lambda files: {path: content for path, content in files.items() if path not in paths}


def edited(path, change):
    def edit(files):
        value = json.loads(files[path])
        change(value)
        return files | {path: json.dumps(value).encode()}

    return edit


def first(rows, kind):
    return next(row for row in rows if row["__type__"] == kind)


def swap_font_for_frame(rows):
    first(rows, "cc.Label")["_font"]["__uuid__"] = first(rows, "cc.Sprite")["_spriteFrame"]["__uuid__"]


BREAKAGES = {
    "assets/Main.scene has no meta": without(f"{SCENE}.meta"),
    "assets/fonts has no meta": without("assets/fonts.meta"),
    "bold.ttf has a meta, but does not exist": without("assets/fonts/bold.ttf"),
    "Main.scene refers to the asset": without("assets/fonts/bold.ttf", "assets/fonts/bold.ttf.meta"),
    "atlas.plist.meta refers to the asset": without("assets/sprites/atlas.png", "assets/sprites/atlas.png.meta"),
    "wechatgame.json refers to the asset": without(SCENE, f"{SCENE}.meta"),
    "Main.scene uses the script": without("assets/scripts/Main.ts", "assets/scripts/Main.ts.meta"),
    'imports "./strings"': without("assets/scripts/generated/strings.ts", "assets/scripts/generated/strings.ts.meta"),
    "two assets have the uuid": lambda files: files | {"assets/fonts.meta": files["assets/pages.meta"]},
    "has no sub-asset of its own": edited("assets/sprites/atlas.plist.meta", lambda meta: meta["subMetas"].popitem()),
    "object 9999, which does not exist": edited(SCENE, lambda rows: rows[0]["scene"].update(__id__=9999)),
    "its owner do not agree": edited(SCENE, lambda rows: first(rows, "cc.Node")["_children"].pop()),
    "two objects of": edited(SCENE, lambda rows: first(rows, "cc.Camera").update(_id=rows[2]["_id"])),
    "is not an instance of": edited(SCENE, lambda rows: first(rows, "cc.PrefabInfo").update(fileId="other")),
    "for a ttf-font": edited(PREFAB, swap_font_for_frame),
    'calls "onNothing"': edited(PREFAB, lambda rows: first(rows, "cc.ClickEvent").update(handler="onNothing")),
}


def test_a_built_project_has_no_broken_link(files):
    assert broken_links(files) == []


@pytest.mark.parametrize("message", BREAKAGES)
def test_a_broken_link_is_reported(files, message):
    faults = [str(fault) for fault in broken_links(BREAKAGES[message](files))]
    assert any(message in fault for fault in faults), faults
