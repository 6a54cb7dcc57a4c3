"""The built-in directions, drawn by the runtime that ships."""

import json
import subprocess
from pathlib import Path

import pytest

from gspc.bake.designs import design_data
from gspc.model.wcag import contrast_ratio
from gspc.read.direction_art import can_be_filled
from support.cli import REPOSITORY

RUN_PROBE = """
const built = require('esbuild').buildSync({
  entryPoints: [process.argv[1]], bundle: true, write: false, globalName: 'bundle',
});
const { probe } = new Function(`${built.outputFiles[0].text}; return bundle;`)();
process.stdout.write(JSON.stringify(probe(JSON.parse(require('fs').readFileSync(0, 'utf8')))));
"""


@pytest.fixture(scope="module")
def drawn(built_in):
    """For each direction and tile, the ops of each drawing. Only the tokens that the art names are supplied."""
    designs = json.dumps([design_data(direction, ()) for direction in built_in.values()])
    command = ["node", "-e", RUN_PROBE, str(Path(__file__).with_name("probe.ts"))]
    result = subprocess.run(command, input=designs, cwd=REPOSITORY, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stderr
    return [(id, tile) for id, tiles in zip(built_in, json.loads(result.stdout), strict=True) for tile in tiles]


def with_role(ops, role):
    return [op for op in ops if op.get("role") == role]


def test_every_drawing_has_something_that_cocos_can_draw(drawn):
    for id, tile in drawn:
        for ops in (ops for drawings in tile.values() for ops in drawings):
            assert ops, id
            for op in ops:
                corners = [(point["x"], point["y"]) for point in op["points"]]
                assert None not in (*sum(corners, ()), op.get("size", 0), op["alpha"]), id
                assert op["kind"] != "polygon" or can_be_filled(corners), id


def test_a_piece_has_one_face_and_one_mark_that_reads_on_what_is_under_it(drawn):
    for id, tile in drawn:
        for ops in tile["arrows"] + tile["symbols"]:
            assert len(with_role(ops, "piece")) == 1, id
            (mark,) = with_role(ops, "mark")
            under = next(op for op in reversed(ops[: ops.index(mark)]) if op["kind"] != "line")
            assert contrast_ratio(mark["color"], under["color"]) >= 3, (id, under["color"])


def test_the_twelve_symbols_differ(drawn):
    for id, tile in drawn:
        assert len({json.dumps(with_role(ops, "mark")[0]["points"]) for ops in tile["symbols"]}) == 12, id


def test_tracks_are_always_audited_and_grid_lines_only_in_the_default(drawn):
    assert all(with_role(tile["boards"][0], "track") for _, tile in drawn)
    assert {id for id, tile in drawn if with_role(tile["boards"][0], "grid")} == {"calm"}
