"""games/tap-blast: the shape of its campaign, and play by touch in Chromium."""

import hashlib
import json
import re
from itertools import pairwise
from statistics import mean

import pytest
from playwright.sync_api import expect

from support.cli import REPOSITORY, gspc

GAME = REPOSITORY / "games" / "tap-blast"
RELEASED_LEVELS = "438dbcec68071689"
"""A digest of the sixty levels on which players have earned stars."""


def test_goals_rise_while_the_win_rate_falls_gently(tmp_path):
    exported = tmp_path / "levels.json"
    exported.write_text(gspc("levels", "export", GAME, "--campaign", "journey").stdout, encoding="utf-8")
    levels = json.loads(exported.read_text(encoding="utf-8"))
    wordless = json.dumps([level | {"name": None, "lesson": None} for level in levels], sort_keys=True)
    assert hashlib.sha256(wordless.encode()).hexdigest().startswith(RELEASED_LEVELS)
    assert len({level["name"] for level in levels}) == len(levels)
    assert all(earlier["goalScore"] < later["goalScore"] for earlier, later in pairwise(levels))

    results = json.loads(gspc("levels", "analyze", exported, "--gameplay", "tap_blast", "--json", cwd=GAME).stdout)
    rates = [result["metrics"]["greedyWinRate"] for result in results]
    assert all(abs(earlier - later) < 0.07 for earlier, later in pairwise(rates))
    by_tens = [mean(rates[first : first + 10]) for first in range(0, len(rates), 10)]
    assert all(earlier > later + 0.05 for earlier, later in pairwise(by_tens))


@pytest.fixture
def phone(tap_blast_build):
    return tap_blast_build / "phone" / "index.html"


class Player:
    """Taps the screen, then lets `patience` milliseconds pass on the page's own clock."""

    def __init__(self, open_page, phone, level, patience, **options):
        self.page = open_page(
            phone, query=f"level={level}", device_scale_factor=1, before=lambda page: page.clock.install(), **options
        )
        self.patience = patience
        self.groups = self.page.get_by_role("button", name="号色")
        self.groups.first.wait_for()

    def touch(self, element):
        box = element.bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.page.clock.run_for(self.patience)

    def press(self, name):
        self.touch(self.page.get_by_role("button", name=name, exact=True))

    def clear(self, choose):
        """Clears the group that `choose` picks by its points, and returns them."""
        labels = self.groups.evaluate_all("groups => groups.map(group => group.ariaLabel)")
        points = [int(re.search(r"(\d+) 分", label)[1]) for label in labels]
        self.touch(self.groups.nth(points.index(choose(points))))
        return choose(points)


def test_a_win_leads_to_the_next_level(open_page, phone):
    player = Player(open_page, phone, level=1, patience=1000)
    player.press("提示")
    expect(player.page.get_by_text("这 3 块可以得 90 分")).to_be_attached()
    score = 0
    while player.groups.count():
        score += player.clear(max)
    player.page.clock.run_for(1500)
    expect(player.page.get_by_role("dialog", name="过关啦！").get_by_text(str(score), exact=True)).to_be_attached()
    player.press("下一关")
    expect(player.page.get_by_text("第 2 关")).to_be_attached()


def test_a_loss_says_what_was_missing_and_can_be_taken_back(open_page, phone):
    player = Player(open_page, phone, level=60, patience=50, reduced_motion="reduce", width=320, height=568)
    score = sum(player.clear(min) for _ in range(11))
    result = player.page.get_by_role("dialog", name="步数用完了")
    expect(result.get_by_text(f"还差 {8000 - score} 分")).to_be_attached()
    player.press("退一步")
    expect(result).not_to_be_attached()
    player.clear(min)
    expect(result).to_be_attached()
