import shutil

import pytest
from PIL import Image

from support.cli import gspc
from support.projects import Project


@pytest.fixture(scope="session")
def minigame(game_build):
    return game_build / "wechat"


@pytest.fixture
def copy(minigame, tmp_path):
    """A minigame that the test may break."""
    return shutil.copytree(minigame, tmp_path / "wechat")


FEATURES = """
budgets: {douyinMain: 190000}
music: theme
startScreen: {ageRating: 8}
wechat:
  appid: wx0123456789abcdef
  share: {title: share.title, image: 分享.JPG}
  updatePrompt: true
  rewardedAd: adunit-0123abcd
  subpackages: always
  minifyRuntime: false
douyin: {appid: tt0123456789abcdef02, share: true}
"""


@pytest.fixture(scope="session")
def featured_build(shared):
    return shared("featured", build_featured) / "out"


def build_featured(folder):
    """A game that asks for all that game.yaml offers. Its campaign `starter` has four chapters."""
    project = Project(folder / "game")
    project.replace("game.yaml", "levels: levels/starter", "levels: levels/starter, chapterSize: 4")
    project.replace("game.yaml", "budgets: {wechat: 500000, phone: 500000}", FEATURES)
    project.write("strings/share.zh-CN.yaml", "share: {title: '我在第 {level.number} 关等你'}")
    project.write("assets/sounds/theme.m4a", b"\0\0\0\x18ftypM4A " + bytes(60_000))
    Image.new("RGB", (500, 400), "#12FE34").save(project.folder / "分享.JPG", "JPEG")
    gspc("build", project.folder, "--target", "wechat,douyin", "--debug", "--out", folder / "out")


@pytest.fixture(scope="session")
def featured(featured_build):
    return featured_build / "wechat"
