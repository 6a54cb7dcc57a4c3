"""Runs the shared layout under Node, so that a prefab looks in the editor as its page does in play."""

from typing import Any

from gspc.model.baked import Baked
from gspc.model.game import Game
from gspc.node.runner import ask
from gspc.node.scripts import HARNESS
from gspc.targets.cocos.plan import UNITS_PER_CSS_PIXEL, Plan


def preview_pages(game: Game, baked: Baked, plan: Plan) -> dict[str, Any]:
    """A `PagePreview` of templates/harness/layout.ts for each page."""
    width, height = (side / UNITS_PER_CSS_PIXEL for side in plan.design_size)
    # A new player sees the first chapter only.
    first_packs = (campaign["chapters"][0]["pack"] for campaign in baked.data["campaigns"] if campaign["chapters"])
    job = {
        "data": baked.data,
        "packs": {name: baked.packs[name] for name in first_packs},
        "size": {"width": width, "height": height},
        "unitsPerCssPixel": UNITS_PER_CSS_PIXEL,
    }
    previews: dict[str, Any] = ask(HARNESS / "layout.ts", game.gameplay, [job])[0]
    return previews
