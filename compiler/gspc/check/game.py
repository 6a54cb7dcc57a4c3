"""The checks that need only the sources: rules, levels and the view."""

from gspc.check.proofs import load_params, verify_with
from gspc.check.rehearsal import rehearse_as_shipped
from gspc.diagnostics import Diagnostics
from gspc.model.game import Game
from gspc.model.gameplay import Verified


def check_game(game: Game, diagnostics: Diagnostics) -> Verified:
    """Raises `BuildError` if any of them fails."""
    params = load_params(game.gameplay, game.rules, diagnostics)
    verified = verify_with(params, game.gameplay, game.rules, game.campaigns, diagnostics)
    diagnostics.stop_on_errors()
    rehearse_as_shipped(game, params, verified.proofs, diagnostics)
    diagnostics.stop_on_errors()
    return verified
