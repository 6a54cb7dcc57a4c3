import pytest

from gspc import init_project
from support.projects import Project


class Bilingual(Project):
    """The blank starter, with its English switched on."""

    def __init__(self, folder):
        self.folder = init_project(folder, "blank")
        self.replace("game.yaml", "# languages:", "languages:")


@pytest.fixture
def project(tmp_path):
    return Bilingual(tmp_path / "game")
