"""Lays every page out on the screens that players have, and warns of what does not fit."""

from gspc.diagnostics import Diagnostics, text
from gspc.model.baked import Baked
from gspc.model.game import Game
from gspc.node.runner import ask
from gspc.node.scripts import HARNESS

SCREENS = ((320, 568), (360, 740), (375, 812), (390, 844), (430, 932), (844, 390), (1280, 900))

_WORDING = {
    "overflow": (
        '"{widget}" sticks out of what holds it, at {screens}',
        text('give it or its neighbours a "minWidth", use a grid or a list, or change it "when" the screen is small'),
    ),
    "small-control": (
        '"{widget}" is too small for a finger, at {screens}',
        text("make it at least size.touch each way"),
    ),
    "small-board": (
        '"{widget}" is left too little room to play on, at {screens}',
        text('shrink what surrounds the board, or rearrange the page "when" the screen is short'),
    ),
}


def check_fit(game: Game, baked: Baked, diagnostics: Diagnostics) -> None:
    """Pages are seen as they stand at the start of each campaign's last level, in the default direction."""
    campaigns = baked.data["campaigns"]
    last_packs = (campaign["chapters"][-1]["pack"] for campaign in campaigns)
    job = {
        "data": {**baked.data, "designs": baked.data["designs"][:1]},
        "packs": {name: baked.packs[name] for name in last_packs},
        "screens": [{"width": width, "height": height} for width, height in SCREENS],
        "launches": [{"campaign": campaign.id, "level": str(len(campaign.levels))} for campaign in game.campaigns],
    }
    screens: dict[tuple[str, str, str], dict[str, None]] = {}
    for misfit in ask(HARNESS / "fit.ts", game.gameplay, [job])[0]:
        key = (misfit["page"], misfit["widget"], misfit["fault"])
        screens.setdefault(key, {})["{width}×{height}".format_map(misfit["screen"])] = None
    for (page, name, fault), sizes in screens.items():
        widget = next(widget for widget in game.pages[page].root.walk() if widget.name == name)
        template, help = _WORDING[fault]
        diagnostics.warning("fit", text(template, widget=name, screens=", ".join(sizes)), widget.origin, help)
