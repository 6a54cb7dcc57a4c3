import pytest
from PIL import Image

from gspc.build import Options, compile_project
from gspc.diagnostics import Diagnostics
from support.cli import read_files
from support.projects import Project


@pytest.fixture(scope="session")
def project(game_build):
    return game_build / "cocos"


@pytest.fixture(scope="session")
def files(project):
    return read_files(project)


@pytest.fixture(scope="session")
def live_game(tmp_path_factory):
    """A game with music and all of WeChat's services."""
    game = Project(tmp_path_factory.mktemp("live") / "game")
    game.append("game.yaml", "\nmusic: win\nwechat: {subpackages: always, updatePrompt: true, rewardedAd: adunit-0123,")
    game.append("game.yaml", " share: {title: play.hint, image: card.png}}\n")
    Image.new("RGB", (500, 400)).save(game.folder / "card.png")
    return game.folder


@pytest.fixture(scope="session")
def live_build(live_game):
    """In memory, to be delivered wherever a test likes."""
    return compile_project(live_game, Options(targets=["cocos"], debug=True), Diagnostics())
