"""Gives a value the type that its schema wants, where the author can have meant nothing else."""

from typing import Any

from gspc.documents.node import Node
from gspc.documents.typed import typed_number, typed_truth


def as_meant(node: Node, rule: str, wanted: Any) -> Any:
    """What to put in the place of a value that broke the schema's `rule`; None if its meaning is in doubt."""
    if isinstance(node.value, dict | list) or node.value is None:
        return None
    if rule == "type":
        return _retyped(node, {wanted} if isinstance(wanted, str) else set(wanted))
    if rule in ("enum", "const"):
        choices = wanted if rule == "enum" else [wanted]
        for kind, python in (("number", (int, float)), ("boolean", (bool,)), ("string", (str,))):
            value = None if type(node.value) in python else _retyped(node, {kind})
            if any(type(choice) in python and choice == value for choice in choices):
                return value
    return None


def _retyped(node: Node, kinds: set[str]) -> Any:
    if "integer" in kinds and isinstance(node.value, float) and node.value.is_integer():
        return int(node.value)
    if not isinstance(node.value, str):
        # YAML took `2048` or `1.10` for a number, where the author typed a title or a version.
        return node.document.as_typed(node.keys, node.value) if "string" in kinds else None
    number = typed_number(node.value)
    if number is not None:
        return number if "number" in kinds or ("integer" in kinds and isinstance(number, int)) else None
    return typed_truth(node.value) if "boolean" in kinds else None
