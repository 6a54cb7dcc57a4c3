"""Reads the user's own contrast pairs and the waivers, from game.yaml and from each direction's contrast.yaml."""

from collections.abc import Sequence
from typing import Literal

from gspc.diagnostics import Diagnostics, did_you_mean, text
from gspc.documents import Node, read_document
from gspc.documents.schema import builtin_schema, validate
from gspc.model.contrast import ContrastSettings, OwnPair, Waiver
from gspc.model.design import Direction
from gspc.read.directions import available_directions
from gspc.read.references import References

DIRECTION_FILE = "contrast.yaml"
_DEFAULT_MINIMUM = 4.5


def read_contrast(settings: Node, references: References, diagnostics: Diagnostics) -> ContrastSettings:
    own = settings.get("contrast")
    pairs: list[OwnPair] = []
    waivers: list[Waiver] = []
    if own and validate(own, builtin_schema("contrast"), diagnostics):
        pairs = [_pair(node, references) for node in own.elements("pairs")]
        waivers = [_waiver(node, None, "game") for node in own.elements("waivers")]
        designs = available_directions(settings.document.path.parent / "design")
        themes = [theme.id for design in references.designs for theme in design.themes]
        for waiver in waivers:
            _check_id(waiver.node.get("design"), designs, diagnostics)
            if waiver.design in (None, *(design.id for design in references.designs)):
                _check_id(waiver.node.get("theme"), themes, diagnostics)
    for design in references.designs:
        with diagnostics.recover():
            waivers += _waivers_of(design, diagnostics)
    return ContrastSettings(tuple(pairs), tuple(waivers))


def _waivers_of(design: Direction, diagnostics: Diagnostics) -> list[Waiver]:
    path = design.folder / DIRECTION_FILE
    if not path.exists():
        return []
    root = read_document(path, diagnostics)
    if not validate(root, builtin_schema("contrast"), diagnostics):
        return []
    if pairs := root.get("pairs"):
        diagnostics.error("schema", text("a direction has waivers only"), pairs, text("move the pairs to game.yaml"))
    return [_waiver(node, design.id, "direction") for node in root.elements("waivers")]


def _pair(node: Node, references: References) -> OwnPair:
    foreground, background = (references.token(node[k].value, node[k], "color") for k in ("foreground", "background"))
    return OwnPair(foreground, background, node.value.get("minimum", _DEFAULT_MINIMUM), node.value.get("label"), node)


def _waiver(node: Node, design: str | None, owner: Literal["game", "direction"]) -> Waiver:
    theme, kind, foreground, background = map(node.value.get, ("theme", "kind", "foreground", "background"))
    design = design or node.value.get("design")
    return Waiver(node.value["reason"].strip(), design, theme, kind, foreground, background, owner, node)


def _check_id(node: Node | None, known: Sequence[str], diagnostics: Diagnostics) -> None:
    if node and node.value not in known:
        message = text('there is no {what} "{id}"', what=node.keys[-1], id=node.value)
        diagnostics.error("reference", message, node, did_you_mean(node.value, known))
