"""Reads a PGS file: a gameplay's parameters, and the test cases that pin them."""

from pathlib import Path

from gspc.diagnostics import Diagnostics, fail, text
from gspc.documents import Node, read_document
from gspc.documents.schema import validate
from gspc.model.gameplay import Gameplay
from gspc.read.formats import in_format, report_repeats


def read_rules(path: Path, gameplay: Gameplay, diagnostics: Diagnostics) -> Node:
    """Raises `BuildError` unless the file is fit to hand to the gameplay's code."""
    return check_rules(read_pgs(path, diagnostics), gameplay, diagnostics)


def read_pgs(path: Path, diagnostics: Diagnostics) -> Node:
    """Checks only what all gameplays share, which is enough to find out which gameplay the file is for."""
    return in_format(read_document(path, diagnostics), "pgs", diagnostics)


def check_rules(rules: Node, gameplay: Gameplay, diagnostics: Diagnostics) -> Node:
    named = rules["gameplayType"]
    if named.value != gameplay.id:
        message = text('these rules are for "{named}", but the gameplay is "{id}"', named=named.value, id=gameplay.id)
        fail("rules", message, named, text('write "{id}" here, or change "gameplay" in game.yaml', id=gameplay.id))
    report_repeats((case["id"] for case in rules.elements("testCases")), text("rename one of them"), diagnostics)
    source = None if gameplay.builtin else gameplay.folder / "rules.schema.json"
    if not validate(rules, gameplay.rules_schema, diagnostics, source=source):
        diagnostics.stop_on_errors()
    return rules
