"""`$ref`: JSON Pointers (RFC 6901) to a token, or into a part of its value."""

import re
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import unquote

from gspc.diagnostics import Text, did_you_mean, fail, text
from gspc.documents import Node
from gspc.documents.node import MAX_DEPTH
from gspc.tokens.model import Definition

ALIAS = re.compile(r"\{([^{}]+)\}")
MAX_POINTER_STEPS = 200
"""Per token. It bounds both the length of a chain of pointers and what they can expand to."""


def pointer_keys(pointer: str) -> list[str]:
    """The keys after the `#`."""
    fragment = unquote(pointer.partition("#")[2])
    return [key.replace("~1", "/").replace("~0", "~") for key in fragment.split("/")[1:]]


def member(node: Node, key: str, pointer: Node) -> Node:
    """What one `key` of the `pointer` selects in `node`."""
    if isinstance(node.value, list) and re.fullmatch(r"0|[1-9][0-9]{0,8}", key) and int(key) < len(node.value):
        return node[int(key)]
    message = text('"{pointer}" points at nothing: there is no "{key}"', pointer=pointer.value, key=key)
    known = node.value if isinstance(node.value, dict) else ()
    return node.get(key) or fail(
        "token-reference", message, pointer, did_you_mean(key, known, text("correct the pointer"))
    )


class Pointers:
    """Rewrites one token's value without pointers: one to a whole token becomes an alias, any other what it selects.

    Pointers see the merged tokens, as aliases do, so a theme that overrides their target moves them too.
    """

    def __init__(
        self, token: Definition, definitions: Mapping[str, Definition], suggest: Callable[[str], Text]
    ) -> None:
        self.references: list[str] = []
        self._value = _value_node(token)
        self._layer = token.layer
        self._definitions = definitions
        self._suggest = suggest
        self._steps = 0
        self._open: list[str] = []

    def value(self) -> Any:
        return self._expand(self._value)

    def _expand(self, node: Node, depth: int = 0) -> Any:
        if depth > MAX_DEPTH:
            message = text("pointers nest this value more than {limit} deep", limit=MAX_DEPTH)
            fail("limit", message, node, text("point straight at the value"))
        if isinstance(node.value, list):
            return [self._expand(element, depth + 1) for element in node.elements()]
        if not isinstance(node.value, dict):
            return node.value
        if "$ref" not in node.value:
            return {key: self._expand(child, depth + 1) for key, child in node.entries()}
        pointer = node["$ref"]
        target = self._follow(pointer)
        value = f"{{{target}}}" if isinstance(target, str) else self._expand(target, depth + 1)
        self._open.pop()
        if isinstance(value, dict):
            value |= {key: self._expand(child, depth + 1) for key, child in node.entries() if not key.startswith("$")}
        return value

    def _follow(self, pointer: Node) -> str | Node:
        """A token's name, or the part selected. The pointer stays open until the caller has used it."""
        if not isinstance(pointer.value, str) or "#/" not in pointer.value:
            fail(
                "token-reference", text('"$ref" must be a JSON Pointer'), pointer, text('write "#/group/token/$value"')
            )
        self._step(pointer)
        keys = pointer_keys(pointer.value)
        end = keys.index("$value") if "$value" in keys else len(keys)
        name = ".".join(keys[:end])
        self._check_file(pointer, self._definitions.get(name))
        if name in self._definitions:
            self.references.append(name)
            if len(keys) <= end + 1:
                return name
            return self._select(_value_node(self._definitions[name]), keys[end + 1 :], pointer)
        # Not a token, then, but something else in the same document, such as its "$defs".
        if self._layer.get(keys[0]) is None:
            help = self._suggest(name)
            fail("token-reference", text('"{pointer}" points at nothing', pointer=pointer.value), pointer, help)
        return self._select(self._layer, keys, pointer)

    def _check_file(self, pointer: Node, token: Definition | None) -> None:
        """A pointer into another file must not find a namesake in its own."""
        file = unquote(pointer.value.partition("#")[0])
        if file in ("", pointer.document.path.name, f"./{pointer.document.path.name}"):
            return
        if token is None or token.layer.document is pointer.document:
            message = text('"{pointer}" points at no token of another file that was read', pointer=pointer.value)
            help = text('pass "{file}" too, and give its tokens names of their own', file=file)
            fail("token-reference", message, pointer, help)

    def _select(self, node: Node, keys: list[str], pointer: Node) -> Node:
        for key in keys:
            node = member(self._through_references(node, pointer), key, pointer)
        return node

    def _through_references(self, node: Node, pointer: Node) -> Node:
        while True:
            alias = ALIAS.fullmatch(node.value) if isinstance(node.value, str) else None
            if alias and alias[1] in self._definitions:
                self._count(pointer)
                target: str | Node = alias[1]
            elif isinstance(node.value, dict) and "$ref" in node.value:
                target = self._follow(node["$ref"])
                self._open.pop()
            else:
                return node
            node = _value_node(self._definitions[target]) if isinstance(target, str) else target

    def _step(self, pointer: Node) -> None:
        if pointer.value in self._open:
            chain = " → ".join([*self._open[self._open.index(pointer.value) :], pointer.value])
            message = text("these pointers form a cycle: {chain}", chain=chain)
            fail("token-cycle", message, pointer, text("give one of them a value of its own"))
        self._count(pointer)
        self._open.append(pointer.value)

    def _count(self, pointer: Node) -> None:
        self._steps += 1
        if self._steps > MAX_POINTER_STEPS:
            message = text("this value follows more than {limit} pointers", limit=MAX_POINTER_STEPS)
            fail("limit", message, pointer, text("point straight at the value, and check for a cycle"))


def _value_node(definition: Definition) -> Node:
    if definition.value_key == "$ref":
        node = definition.node
        return Node({"$ref": node.value["$ref"]}, node.document, node.keys)
    return definition.origin
