import shutil

import pytest


@pytest.fixture(scope="session")
def minigame(game_build):
    return game_build / "wechat"


@pytest.fixture
def copy(minigame, tmp_path):
    """A minigame that the test may break."""
    return shutil.copytree(minigame, tmp_path / "wechat")
