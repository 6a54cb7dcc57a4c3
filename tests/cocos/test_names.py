import json
import re
import subprocess
import uuid

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gspc.targets.cocos import names
from gspc.targets.cocos.ids import Ids, script_type, sub_id
from gspc.targets.cocos.literals import Code, literal
from support.cli import outside_sample


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("texture", "6c48a"),
        ("spriteFrame", "f9941"),
        ("frame_000", "10a85"),
        ("frame_001", "38142"),
        ("frame_002", "70e61"),
        ("10", "d6710"),
    ],
)
def test_sub_ids_are_the_editors(name, expected):
    assert sub_id(name) == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("b9b58c9b-eb89-4ce7-ad21-e0eed439a726", "b9b58yb64lM560h4O7UOacm"),
        ("e2e17767-4f0b-4224-8584-eaed64f31bf7", "e2e17dnTwtCJIWE6u1k8xv3"),
        ("eec25c7f-3e39-4968-96be-5b1d8eee424e", "eec25x/PjlJaJa+Wx2O7kJO"),
        ("0377b838-ce24-4fef-b56c-1b25604e9a31", "0377bg4ziRP77VsGyVgTpox"),
        ("e4450208-158d-4b3f-ac90-25f3c573e007", "e4450IIFY1LP6yQJfPFc+AH"),
    ],
)
def test_script_types_are_the_editors(script, expected):
    assert script_type(script) == expected


def test_ids_agree_with_a_project_that_the_editor_wrote():
    def sample(name):
        return json.loads(outside_sample(f"cocos/{name}").read_bytes())

    frames = sample("sheep.plist.meta")["subMetas"]
    assert [sub_id(frame["name"]) for frame in frames.values()] == list(frames)
    assert script_type(sample("Main.ts.meta")["uuid"]) in {row["__type__"] for row in sample("main.scene")}


def test_uuids_never_change_and_differ_between_games():
    scene = Ids("demo").uuid("assets/Main.scene")
    # Users' own scenes refer to these, so a new value here breaks their projects.
    assert scene == "0194c2cc-2df2-48bd-a0e3-1925b1f75a2c"
    assert uuid.UUID(scene).version == 4
    assert scene != Ids("other").uuid("assets/Main.scene")
    assert re.fullmatch(r"[0-9a-f]{2}[A-Za-z0-9+/]{20}", Ids("demo").local("Canvas"))


def test_frames_whose_ids_collide_are_told_apart():
    sprites = [f"tile{number}" for number in range(3000)]
    assert len(set(map(sub_id, sprites))) < len(sprites)
    frames = names.frame_names(sprites)
    assert len(set(map(sub_id, frames.values()))) == len(sprites)


def test_frames_lose_their_slashes_and_dots_but_stay_distinct():
    assert names.frame_names(["ui/a.b", "ui-a-b", "图/星"]) == {
        "ui-a-b": "ui-a-b",
        "ui/a.b": "ui-a-b2",
        "图/星": "图-星",
    }


def test_handlers_cannot_hide_the_life_cycle():
    assert names.handler_names(["load", "level.undo"]) == {"level.undo": "onLevelUndoClick", "load": "onLoadClick"}


@given(st.lists(st.text(alphabet="aA1-_.页 ", max_size=3), unique=True))
def test_any_pages_get_classes_that_differ_even_on_windows(pages):
    classes = list(names.class_names(pages).values())
    assert len({name.lower() for name in classes}) == len(pages)
    assert all(re.fullmatch(r"[A-Z][A-Za-z0-9]*", name) for name in classes)


def test_a_literal_evaluates_to_the_data_it_was_made_from():
    awkward = ["it's", 'a "b"', "\\", "\\'", "${x}`", "*/ </script>", "a\nb\u2028", "星😀", "__proto__", "", "a.b"]
    value = {word: [word, {"n": -1.5, "none": None, "yes": True, "long": awkward * 2}] for word in awkward}
    program = f"process.stdout.write(JSON.stringify({literal(value)}))"
    result = subprocess.run(["node", "-"], input=program.encode(), capture_output=True, check=True)
    assert json.loads(result.stdout) == value


def test_a_long_list_of_numbers_fills_its_lines():
    numbers = [-1.5e-07 * number for number in range(60)]
    written = literal(numbers)
    assert json.loads(written.replace(",\n]", "]")) == numbers
    assert written.count("\n") < 20
    assert max(map(len, written.splitlines())) <= 120


def test_short_literals_stay_on_one_line():
    assert literal({"a": [1, 2], "b-c": Code("X.y")}) == "{ a: [1, 2], 'b-c': X.y }"
    assert literal(["x" * 70, "y" * 70]) == f"[\n  '{'x' * 70}',\n  '{'y' * 70}',\n]"
