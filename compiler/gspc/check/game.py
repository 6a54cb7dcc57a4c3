"""The checks that need only the sources: rules, levels, the view and contrast."""

from functools import partial

from gspc.check.contrast import audit_pairs
from gspc.check.contrast.board import survey_boards
from gspc.check.contrast.vision import find_confusions
from gspc.check.proofs import load_params, verify_with
from gspc.check.rehearsal import rehearse_as_shipped
from gspc.diagnostics import Diagnostics
from gspc.model.contrast import Audit
from gspc.model.game import Game
from gspc.model.gameplay import Verified
from gspc.steps import side_by_side


def check_game(game: Game, diagnostics: Diagnostics) -> tuple[Verified, Audit]:
    """Raises `BuildError` if any of them fails."""
    params = load_params(game.gameplay, game.rules, diagnostics)
    with side_by_side(diagnostics) as steps:
        pairs = steps.start(lambda found: audit_pairs(game, survey_boards(game, params), found))
        verified = verify_with(params, game.gameplay, game.rules, game.campaigns, diagnostics)
        diagnostics.stop_on_errors()
        rehearsal = steps.start(partial(rehearse_as_shipped, game, params, verified.proofs))
        confusions = steps.start(partial(find_confusions, game, verified))
        rehearsal.finish()
        audit = Audit(pairs.finish(), confusions.finish())
    diagnostics.stop_on_errors()
    return verified, audit
