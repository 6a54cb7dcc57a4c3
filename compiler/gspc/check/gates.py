"""Holds each level's metrics to the bounds that its campaign sets."""

from collections.abc import Sequence

from gspc.check.cases import describe_range, is_number, within
from gspc.diagnostics import Diagnostics, Note, did_you_mean, text
from gspc.model.gameplay import Campaign, Proof


def check_gates(campaign: Campaign, proofs: Sequence[Proof], diagnostics: Diagnostics) -> set[str]:
    """The ids of the solved levels that fail a gate. A level that is not solved has its own error."""
    solved = [proof for proof in proofs if proof.status == "solved"]
    if campaign.gates is None or not solved:
        return set()
    measured = {name for proof in solved for name, value in proof.metrics.items() if is_number(value)}
    failed: set[str] = set()
    for metric, gate in campaign.gates.entries():
        if metric not in measured:
            message = text('the gameplay measures no number called "{metric}"', metric=metric)
            diagnostics.error("gate", message, gate.key_location, did_you_mean(metric, measured))
            continue
        for proof in solved:
            value = proof.metrics.get(metric)
            if gate.value and (value is None or not is_number(value) or not within(value, gate.value)):
                failed.add(proof.level.id)
                message = text(
                    'the level "{id}" fails a gate: {metric} is {value}; it must be {bounds}',
                    id=proof.level.id,
                    metric=metric,
                    value=value if is_number(value) else text("not measured"),
                    bounds=describe_range(gate.value),
                )
                note = Note(text('the gate of the campaign "{id}"', id=campaign.id), gate.location)
                diagnostics.error(
                    "gate", message, proof.level.node["id"], text("change the level, or the gate"), [note]
                )
    return failed
