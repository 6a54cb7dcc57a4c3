"""Adobe Spectrum's own files: flat Style Dictionary tokens, typed by `$schema`, with `sets` of alternative values."""

from gspc.diagnostics import fail, text
from gspc.documents import Node
from gspc.tokens.dialects.choices import Choices
from gspc.tokens.dialects.rebuilt import Rebuilt
from gspc.tokens.dialects.shape import expect, field

_TYPED = "/token-types/"
_TYPES = {"multiplier": "number", "drop-shadow": "shadow", "gradient-stop": "number"}


def is_spectrum(node: Node) -> bool:
    first = next(iter(node.value.values()), None) if isinstance(node.value, dict) else None
    if not isinstance(first, dict):
        return False
    # The published bundle of all its files leaves "$schema" out.
    sets = first.get("sets")
    inner = next(iter(sets.values()), None) if isinstance(sets, dict) else first
    return _TYPED in str(first.get("$schema")) or (isinstance(inner, dict) and {"uuid", "value"} <= inner.keys())


def chosen_layer(node: Node, choices: Choices) -> Node:
    rebuilt = Rebuilt(node)
    chosen: dict[tuple[str, ...], str] = {}
    for name, token in node.entries():
        while not (written := expect(token, dict).get("ref") or token.get("value")):
            sets = field(token, "sets", dict)
            if not (options := tuple(sets.value)):
                fail("token-structure", text("this token has no value"), sets, text("add a set, or remove the token"))
            if options not in chosen:
                question, default = ("scale", "desktop") if "desktop" in options else ("theme", "light")
                chosen[options] = choices.choose(question, options, sets, default if default in options else None)
            token = sets[chosen[options]]
        kind = str(token.value.get("$schema", "alias")).rpartition(_TYPED)[2].removesuffix(".json")
        typed = {} if kind == "alias" else {"type": _TYPES.get(kind, kind)}
        rebuilt.add([name], {"value": written.value} | typed, written)
    return rebuilt.layer
