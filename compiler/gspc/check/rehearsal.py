"""Runs a gameplay's view once without a screen, so that an exception or an endless loop in it stops the build."""

from collections.abc import Mapping, Sequence
from typing import Any

from gspc.check.answers import consult
from gspc.diagnostics import Located, Text, text
from gspc.model.game import Game
from gspc.model.gameplay import Gameplay, Proof
from gspc.read.vocabulary import read_vocabulary

_SETTINGS = ({"reducedMotion": False, "colors": 7}, {"reducedMotion": True, "colors": 4})
"""What a new player has, and the least that a player can choose."""


def rehearse(
    gameplay: Gameplay, params: Any, proofs: Mapping[str, Sequence[Proof]], shipped: Mapping[str, Any] | None = None
) -> None:
    """Plays the specimen, and the first and last level of each campaign. Raises `BuildError` on a fault.

    With `shipped_names`, the view may ask for no other.
    """
    solved = ([proof for proof in found if proof.status == "solved"] for found in proofs.values())
    chosen = [proof for found in solved for proof in (*found[:1], *found[1:][-1:])]
    plays = [(proof, settings) for proof in (*chosen, None) for settings in _SETTINGS]
    jobs = [
        {"params": params, **settings}
        | ({"level": {"packed": proof.packed, "solution": proof.solution}} if proof else {})
        | ({"shipped": shipped} if shipped else {})
        for proof, settings in plays
    ]

    def describe(index: int) -> tuple[Text, Located | None]:
        proof = plays[index][0]
        if proof is None:
            return text("playing the specimen level through the view"), None
        return text('playing the level "{id}" through the view', id=proof.level.id), proof.level.node["id"]

    consult(gameplay, jobs, describe, tool="rehearse.ts")


def shipped_names(game: Game) -> dict[str, Any]:
    """A `Shipped` of templates/harness/strict-stage.ts."""
    usage, design = game.usage, game.designs[0]
    tokens = [design.themes[0].tokens[name] for name in sorted(usage.tokens | design.art_tokens)]
    return {
        "color": [token.name for token in tokens if token.type == "color"],
        "number": [token.name for token in tokens if token.type != "color"],
        "sprite": sorted(usage.sprites),
        "strings": {key: game.strings[key].value for key in sorted(usage.strings)},
        "fields": sorted(read_vocabulary(game.gameplay).fields),
        "glyphs": "".join(sorted(usage.characters["bold"])),
    }
