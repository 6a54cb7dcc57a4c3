"""games/hex-trails: its levels are proved, and keep to their plans and their lock."""

from support.cli import REPOSITORY
from support.levels import exported, levels

GAME = REPOSITORY / "games" / "hex-trails"


def test_all_levels_pass_their_plans():
    assert "journey" in levels("verify", GAME).stdout


def test_the_lessons_come_first_and_the_levels_stay_small():
    taught = [number for number, level in enumerate(exported(GAME)) if "lesson" in level]
    assert taught == list(range(len(taught))) != []
    assert sum(path.stat().st_size for path in (GAME / "levels").rglob("*.json")) < 3_000_000
