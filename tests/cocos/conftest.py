import pytest

from support.cli import read_files


@pytest.fixture(scope="session")
def project(game_build):
    return game_build / "cocos"


@pytest.fixture(scope="session")
def files(project):
    return read_files(project)
