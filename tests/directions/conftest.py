import shutil

import pytest

from gspc import library
from gspc.diagnostics import Diagnostics
from gspc.read.directions import available_directions, read_directions


@pytest.fixture(scope="session")
def built_in():
    diagnostics = Diagnostics()
    directions = read_directions([(id, None) for id in available_directions(None)], diagnostics)
    assert list(diagnostics) == []
    return {direction.id: direction for direction in directions}


@pytest.fixture
def read(tmp_path):
    """Reads directions with `tmp_path` as the project's design folder, and returns them with the diagnostics."""

    def run(*ids, defaults=()):
        diagnostics = Diagnostics()
        found = read_directions([(id, None) for id in ids], diagnostics, project_design=tmp_path, defaults=defaults)
        return found, list(diagnostics)

    return run


@pytest.fixture
def eighth(tmp_path):
    return shutil.copytree(library.DESIGN / "directions" / "toy", tmp_path / "directions" / "eighth")
