"""Runs a gameplay's view once without a screen, so that an exception or an endless loop in it stops the build."""

from collections.abc import Sequence
from typing import Any

from gspc.check.answers import consult
from gspc.diagnostics import Located, Text, text
from gspc.model.gameplay import Gameplay, Proof


def rehearse(gameplay: Gameplay, params: Any, proofs: Sequence[Proof]) -> None:
    """Plays the specimen and the levels of `proofs`, with and without motion. Raises `BuildError` on a fault."""
    plays = [(proof, still) for proof in (*proofs, None) for still in (False, True)]
    jobs = [
        {"params": params, "reducedMotion": still}
        | ({"level": {"packed": proof.packed, "solution": proof.solution}} if proof else {})
        for proof, still in plays
    ]

    def describe(index: int) -> tuple[Text, Located | None]:
        proof = plays[index][0]
        if proof is None:
            return text("playing the specimen level through the view"), None
        return text('playing the level "{id}" through the view', id=proof.level.id), proof.level.node["id"]

    consult(gameplay, jobs, describe, tool="rehearse.ts")
