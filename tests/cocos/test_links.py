"""The tests' own check of a project's links, on a sound project and on projects broken in one place each."""

import json

import pytest

from support.cocos.links import broken_links

SCENE = "assets/Main.scene"
PREFAB = "assets/gspc/pages/PlayPage.prefab"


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
    "assets/gspc/fonts has no meta": without("assets/gspc/fonts.meta"),
    "bold.ttf has a meta, but does not exist": without("assets/gspc/fonts/bold.ttf"),
    "Game.prefab refers to the asset": without("assets/gspc/fonts/bold.ttf", "assets/gspc/fonts/bold.ttf.meta"),
    "atlas.plist.meta refers to the asset": without(
        "assets/gspc/sprites/atlas.png", "assets/gspc/sprites/atlas.png.meta"
    ),
    "wechatgame.json refers to the asset": without(SCENE, f"{SCENE}.meta"),
    "Game.prefab uses the script": without("assets/gspc/scripts/Main.ts", "assets/gspc/scripts/Main.ts.meta"),
    "two assets have the uuid": lambda files: files | {"assets/gspc/fonts.meta": files["assets/gspc/pages.meta"]},
    "has no sub-asset of its own": edited(
        "assets/gspc/sprites/atlas.plist.meta", lambda meta: meta["subMetas"].popitem()
    ),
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
