"""The DTCG resolver module, 2025.10: sets and modifiers, applied in a stated order."""

import re
from urllib.parse import unquote

from gspc.diagnostics import Diagnostics, did_you_mean, fail, text
from gspc.documents import Node, named_file
from gspc.tokens.dialects.choices import Choices, matching
from gspc.tokens.dialects.shape import expect, field, optional
from gspc.tokens.files import read_token_file
from gspc.tokens.pointers import member, pointer_keys

VERSION = "2025.10"
MAX_REFERENCES = 2_000
MAX_REFERENCE_DEPTH = 50

_DRAFT_VERSIONS = ("2025-10-01", "2025-11-01")
_ADDRESS = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+:|[/\\]{2}")


def is_resolver(node: Node) -> bool:
    value = node.value
    if not isinstance(value, dict):
        return False
    return "resolutionOrder" in value or (
        isinstance(value.get("version"), str) and bool({"sets", "modifiers"} & {*value})
    )


def chosen_sources(root: Node, choices: Choices, diagnostics: Diagnostics) -> list[Node]:
    version = root.get("version")
    # Unquoted in YAML, 2025.10 is a number.
    if version is None or version.value not in (VERSION, float(VERSION), *_DRAFT_VERSIONS):
        message = text("gspc reads resolvers of version {version} only", version=VERSION)
        fail("version", message, version or root, text('write "version": "{version}"', version=VERSION))
    reader = _Reader(root, choices, diagnostics)
    sources = []
    for entry in field(root, "resolutionOrder", list).elements():
        with diagnostics.recover():
            sources += reader.step(entry)
    for name, unused in field(root, "sets", dict).entries() if root.value.get("sets") else ():
        if not _is_mentioned(root.value, name):
            message = text('nothing refers to the set "{name}"', name=name)
            diagnostics.warning("token-input", message, unused, text('add it to "resolutionOrder", or remove it'))
    return sources


def _is_mentioned(value: object, name: str) -> bool:
    if isinstance(value, dict):
        pointer = value.get("$ref")
        if isinstance(pointer, str) and pointer_keys(pointer)[:2] == ["sets", name]:
            return True
        value = list(value.values())
    return isinstance(value, list) and any(_is_mentioned(item, name) for item in value)


class _Reader:
    def __init__(self, root: Node, choices: Choices, diagnostics: Diagnostics) -> None:
        self._choices = choices
        self._diagnostics = diagnostics
        self._files = {root.document.path.resolve(): root}
        self._inline_names: set[str] = set()
        self._followed = 0

    def step(self, entry: Node) -> list[Node]:
        """The sources of one entry of `resolutionOrder`."""
        chain = [expect(entry, dict)]
        while "$ref" in chain[-1].value:
            chain.append(expect(self._follow(chain[-1]["$ref"], chain), dict))
        is_modifier = any("contexts" in node.value or node.value.get("type") == "modifier" for node in chain)
        is_modifier = is_modifier or chain[-1].keys[:1] == ("modifiers",)
        name = self._inline_name(entry) if len(chain) == 1 else str(("", *chain[-1].keys)[-1])
        if len(chain) > 1 and not is_modifier and not _is_set(chain[-1]):
            return self._source(entry, [])
        listed = self._context(name, chain) if is_modifier else field(_holder(chain, "sources"), "sources", list)
        return [source for node in listed.elements() for source in self._source(node, chain)]

    def _inline_name(self, entry: Node) -> str:
        name, kind = field(entry, "name", str), field(entry, "type", str)
        if kind.value not in ("set", "modifier"):
            message = text('"type" cannot be "{value}"', value=kind.value)
            fail("token-structure", message, kind, text('write "set" or "modifier"'))
        if name.value in self._inline_names:
            message = text('two entries are named "{name}"', name=name.value)
            fail("token-collision", message, name, text("rename one of them"))
        self._inline_names.add(name.value)
        return str(name.value)

    def _context(self, name: str, chain: list[Node]) -> Node:
        contexts = field(_holder(chain, "contexts"), "contexts", dict)
        default, options = optional(_holder(chain, "default"), "default", str), list(contexts.value)
        if not options:
            fail("token-structure", text("this modifier has no contexts"), contexts, text("add some, or remove it"))
        if default and matching(default.value, options) is None:
            message = text('there is no context "{name}"', name=default.value)
            fail("token-input", message, default, did_you_mean(default.value, options))
        if default is None and len(options) > 1 and self._choices.given(name) is None:
            help = text('pass --set "{name}=…" with one of: {options}', name=name, options=", ".join(options))
            fail("token-input", text('"{name}" has no default, and was not set', name=name), chain[-1], help)
        chosen = self._choices.choose(name, options, contexts, matching(default.value, options) if default else None)
        return expect(contexts[chosen], list)

    def _source(self, node: Node, chain: list[Node]) -> list[Node]:
        if "$ref" not in expect(node, dict).value:
            return [node]
        target = expect(self._follow(node["$ref"], chain), dict)
        if target.keys[:1] == ("modifiers",) and len(target.keys) == 2:
            message = text('only "resolutionOrder" may refer to a modifier')
            fail("token-reference", message, node["$ref"], text("refer to a set or a file"))
        if _is_set(target):
            listed = field(_holder([node, target], "sources"), "sources", list)
            return [source for inner in listed.elements() for source in self._source(inner, [*chain, target])]
        # Keys beside a "$ref" replace the target's whole, with no merging.
        overrides = {key: value for key, value in node.value.items() if key != "$ref"}
        kept = {key: value for key, value in target.value.items() if key not in overrides}
        sources = self._source(Node(kept, target.document, target.keys), [*chain, target])
        return [*sources, Node(overrides, node.document, node.keys)] if overrides else sources

    def _follow(self, pointer: Node, chain: list[Node]) -> Node:
        self._followed += 1
        if self._followed > MAX_REFERENCES or len(chain) > MAX_REFERENCE_DEPTH:
            message = text(
                "more than {count} references, or {depth} in a chain", count=MAX_REFERENCES, depth=MAX_REFERENCE_DEPTH
            )
            fail("limit", message, pointer, text("refer to the files directly"))
        node = self._file(expect(pointer, str))
        keys = pointer_keys(pointer.value)
        if keys[:1] == ["resolutionOrder"]:
            message = text('nothing may refer into "resolutionOrder"')
            fail("token-reference", message, pointer, text('move the entry to "sets" or "modifiers"'))
        for key in keys:
            node = member(node, key, pointer)
        if any(other.document is node.document and other.keys == node.keys for other in chain):
            message = text('"{pointer}" leads back to itself', pointer=pointer.value)
            fail("token-cycle", message, pointer, text("remove one reference of the cycle"))
        return node

    def _file(self, pointer: Node) -> Node:
        name = unquote(pointer.value.partition("#")[0])
        if _ADDRESS.match(name):
            message = text('"{name}" is an address, and gspc reads local files only', name=name)
            fail("file", message, pointer, text("download the file, and refer to it by a relative path"))
        path = named_file(pointer, name) if name else pointer.document.path
        if path.resolve() not in self._files:
            self._files[path.resolve()] = read_token_file(path, self._diagnostics)
        return self._files[path.resolve()]


def _is_set(node: Node) -> bool:
    return isinstance(node.value.get("sources"), list) or (node.keys[:1] == ("sets",) and len(node.keys) == 2)


def _holder(chain: list[Node], key: str) -> Node:
    """The first node of a chain of references that has `key`: what stands beside a "$ref" wins."""
    return next((node for node in chain if key in node.value), chain[-1])
