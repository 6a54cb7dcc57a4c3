"""Warns of the tokens that a game defines and never uses."""

from functools import cache, partial
from pathlib import Path

from gspc.diagnostics import Diagnostics, did_you_mean, text
from gspc.graph import step
from gspc.model.game import Game


@step
def warn_of_unused_tokens(game: Game, diagnostics: Diagnostics) -> None:
    """Only of the game's own: a direction or an imported library serves many games, and each uses a part of it."""
    tables = [(design, theme.tokens) for design in game.designs for theme in design.themes]
    used = set(game.usage.tokens).union(*(design.art_tokens for design in game.designs))
    waiting = list(used)
    while waiting:
        name = waiting.pop()
        aliased = {other for _, tokens in tables if name in tokens for other in tokens[name].references} - used
        used |= aliased
        waiting += aliased
    root, imported = game.root, game.settings.value.get("tokens", {})
    is_games_own = cache(partial(_is_games_own, root))
    unused = {
        token.origin.location: name
        for design, tokens in tables
        for name, token in tokens.items()
        if name not in used
        and name.partition(".")[0] not in imported
        and is_games_own(token.origin.document.path, design.folder)
    }
    for at, name in unused.items():
        help = did_you_mean(name, used, text("use it on a page or in the gameplay, or delete it"))
        diagnostics.warning("unused-token", text('nothing uses the token "{name}"', name=name), at, help)


def _is_games_own(root: Path, file: Path, direction: Path) -> bool:
    folders = file.parents
    return (root / "design" in folders or root / "gameplay" in folders) and direction not in folders
