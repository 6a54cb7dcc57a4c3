"""Figma variables: collections with a value per mode, in the shapes that Figma and its plugins export."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from gspc.diagnostics import Diagnostics, fail, text
from gspc.documents import Node, is_number, named_file
from gspc.tokens.collect import token_bodies
from gspc.tokens.dialects.choices import Choices
from gspc.tokens.dialects.overlap import warn_of_overlap
from gspc.tokens.dialects.rebuilt import Rebuilt
from gspc.tokens.dialects.shape import expect, field, optional
from gspc.tokens.files import read_token_file
from gspc.tokens.model import Layer, ToolLayer

_Mode = TypeVar("_Mode")


class _Variable(NamedTuple):
    collection: str
    node: Node
    value: Node
    resolved: Node | None = None
    """What an alias came to, where the export says: its target may be in a library that was not exported."""

    @property
    def name(self) -> str:
        return str(field(self.node, "name", str).value)


def mode_name(node: Node) -> str | None:
    """Figma's own export is DTCG, a file per mode."""
    found = node.descend(("$extensions", "com.figma.modeName"))
    return found.value if found.keys[-1:] == ("com.figma.modeName",) and isinstance(found.value, str) else None


def chosen_layers(documents: Sequence[Node], choices: Choices, diagnostics: Diagnostics) -> list[Node]:
    """`documents`, with each Figma export replaced by its chosen modes. Aliases may cross from file to file."""
    unchosen = _unchosen_mode_files(documents, choices)
    parts: list[Node | tuple[Node, list[_Variable]]] = []
    unprefixed: list[Node] = []
    for node in (node for node in documents if node not in unchosen):
        with diagnostics.recover():
            if isinstance(node, Layer):
                parts.append(node)
            elif (trees := _trees(node, choices, diagnostics)) is not None:
                unprefixed += trees
                parts += map(ToolLayer.of, trees)
            else:
                variables = _variables(node, choices)
                parts.append(node if variables is None else (node, variables))
    # Figma lets two collections use one name, and these exports do not say which collection an alias means.
    if len(unprefixed) > 1:
        warn_of_overlap(unprefixed, text("rename the variable in one of the two collections"), diagnostics)
    names = _Names([variable for part in parts if isinstance(part, tuple) for variable in part[1]])
    return [_rebuild(*part, names, diagnostics) if isinstance(part, tuple) else part for part in parts]


def _unchosen_mode_files(documents: Sequence[Node], choices: Choices) -> list[Node]:
    """The files do not name their collection, but its modes hold the same variables, or most of them if they were
    exported on different days."""
    files = [(node, mode) for node in documents if not isinstance(node, Layer) and (mode := mode_name(node))]
    collections: dict[frozenset[str], dict[str, Node]] = {}
    for node, mode in reversed(files):
        names = frozenset(name for name, _, _ in token_bodies(node.value))
        alike = (known for known in collections if 2 * len(known & names) >= max(len(known), len(names)))
        collections.setdefault(next(alike, names), {}).setdefault(mode, node)
    unchosen = []
    for modes in collections.values():
        chosen = choices.choose_among("mode", "mode", list(modes), next(iter(modes.values())))
        unchosen += [node for mode, node in modes.items() if mode != chosen]
    return unchosen


def is_manifest(node: Node) -> bool:
    """`{"collections": {collection: {"modes": {mode: [file]}}}}`, by which some plugins list their token files."""
    collections = node.get("collections")
    first = next(collections.entries(), None) if collections and isinstance(collections.value, dict) else None
    modes = first[1].get("modes") if first else None
    return bool(modes and isinstance(modes.value, dict) and any(type(files) is list for files in modes.value.values()))


def _trees(node: Node, choices: Choices, diagnostics: Diagnostics) -> list[Node] | None:
    """The chosen modes of an export that holds groups of tokens; None for any other document."""
    if mode_name(node) is not None:
        return [node]
    if is_manifest(node):
        styles = optional(node, "styles", dict)
        lists = _chosen_modes(node["collections"], choices) + (_members(styles) if styles else [])
        names = (expect(name, str) for files in lists for name in expect(files, list).elements())
        return [read_token_file(named_file(name), diagnostics) for name in names]
    # [{collection: {"modes": {mode: tokens}}}]
    if _lists(node) and any(isinstance(inner, dict) and "modes" in inner for inner in node.value[0].values()):
        return [tree for entry in node.elements() for tree in _chosen_modes(expect(entry, dict), choices)]
    # [{"fileName": "Collection.Mode.tokens.json", "body": tokens}], from Figma's sample plugin and its heirs.
    if not _lists(node, "fileName", "body"):
        return None
    collections: dict[str, dict[str, Node]] = {}
    for entry in node.elements():
        name, _, mode = field(entry, "fileName", str).value.removesuffix(".json").removesuffix(".tokens").partition(".")
        collections.setdefault(name, {})[mode] = field(entry, "body", dict)
    return [_choose_mode(name, modes, node, choices) for name, modes in collections.items()]


def _chosen_modes(collections: Node, choices: Choices) -> list[Node]:
    listed = {name: field(collection, "modes", dict) for name, collection in collections.entries()}
    return [_choose_mode(name, dict(modes.entries()), modes, choices) for name, modes in listed.items()]


def _lists(node: Node, *keys: str) -> bool:
    first = node.value[0] if isinstance(node.value, list) and node.value else None
    return isinstance(first, dict) and first.keys() >= {*keys}


def _variables(node: Node, choices: Choices) -> list[_Variable] | None:
    """Those of an export that lists variables, in their chosen modes; None for any other document."""
    collections = node.get("collections") or node
    if _lists(collections, "modes", "variables"):
        return [variable for one in collections.elements() for variable in _from_collection(one, choices)]
    if not isinstance(node.value, dict):
        return None
    body = node["meta"] if isinstance(node.value.get("meta"), dict) else node
    has_collections = "variableCollections" in body.value or isinstance(body.value.get("collections"), list)
    if "variables" in body.value and has_collections:
        return _from_api(body, choices)
    if isinstance(node.value.get("variables"), list) and "modes" in node.value:
        return _from_collection(node, choices)
    return _from_mode_lists(collections, choices) if isinstance(collections.value, list) else None


def _members(node: Node) -> list[Node]:
    return [member for _, member in node.entries()] if isinstance(node.value, dict) else expect(node, list).elements()


def _from_api(body: Node, choices: Choices) -> list[_Variable]:
    """The REST API's answer, which plugins also save as it is."""
    chosen = {}
    for collection in _members(body.get("variableCollections") or body["collections"]):
        chosen[field(collection, "id", str).value] = _name_and_mode(collection, choices)
    variables = []
    for variable in _members(body["variables"]):
        collection = field(variable, "variableCollectionId", str)
        if collection.value not in chosen:
            fail("token-reference", text("this collection is not in the file"), collection, text("export it again"))
        variables.append(_in_mode(variable, *chosen[collection.value]))
    return variables


def _from_collection(node: Node, choices: Choices) -> list[_Variable]:
    """A collection that holds its own variables."""
    name, mode = _name_and_mode(node, choices)
    return [_in_mode(variable, name, mode) for variable in _members(_value(node, "variables"))]


def _name_and_mode(collection: Node, choices: Choices) -> tuple[str, str]:
    """Its name, and the id of its chosen mode. `modes` is a list, or maps ids to names."""
    name, listed = field(collection, "name", str).value, _value(collection, "modes")
    if isinstance(listed.value, dict):
        modes = {expect(label, str).value: key for key, label in listed.entries()}
    else:
        modes = {
            field(mode, "name", str).value: (optional(mode, "id", str) or field(mode, "modeId", str)).value
            for mode in expect(listed, list).elements()
        }
    default = next((mode for mode in modes if modes[mode] == collection.value.get("defaultModeId")), None)
    return name, _choose_mode(name, modes, listed, choices, default)


def _from_mode_lists(collections: Node, choices: Choices) -> list[_Variable]:
    """`collections[].modes[].variables[]`, each with a name, a type and a value."""
    variables = []
    for collection in collections.elements():
        name, listed = field(collection, "name", str).value, field(collection, "modes", list)
        modes = {field(mode, "name", str).value: mode for mode in listed.elements()}
        for variable in field(_choose_mode(name, modes, listed, choices), "variables", list).elements():
            variables.append(_Variable(name, variable, _value(expect(variable, dict), "value")))
    return variables


def _choose_mode(
    name: str, modes: Mapping[str, _Mode], at: Node, choices: Choices, default: str | None = None
) -> _Mode:
    if not modes:
        fail("token-structure", text("this collection has no modes"), at, text("export the file again"))
    return modes[choices.choose_among(name, "mode", list(modes), at, default)]


def _value(node: Node, key: str) -> Node:
    return node.get(key) or fail("token-structure", text('"{key}" is missing here', key=key), node, text("add it"))


def _in_mode(variable: Node, collection: str, mode: str) -> _Variable:
    table = optional(variable, "resolvedValuesByMode", dict)
    entry = table.get(mode) if table else None
    resolved = entry.get("resolvedValue") if entry else None
    if resolved and "valuesByMode" not in variable.value:
        return _Variable(collection, variable, resolved)
    return _Variable(collection, variable, _value(field(variable, "valuesByMode", dict), mode), resolved)


class _Names:
    """A variable's path is its name split at "/", under its collection only if another collection has that name."""

    def __init__(self, variables: list[_Variable]) -> None:
        named = [(variable, name) for variable in variables if isinstance(name := variable.node.value.get("name"), str)]
        self._by_name = {(variable.collection, name): variable for variable, name in named}
        self._by_id = {str(variable.node.value.get("id")): variable for variable, _ in named}
        self._uses = Counter(name for _, name in self._by_name)

    def path(self, variable: _Variable) -> list[str]:
        name = variable.name if self._uses[variable.name] == 1 else f"{variable.collection}/{variable.name}"
        return [key.strip() for key in name.split("/")]

    def value(self, variable: _Variable) -> Any:
        value = variable.value.value
        if isinstance(value, dict) and value.get("type") == "VARIABLE_ALIAS":
            target = self._by_id.get(str(value.get("id")))
        elif isinstance(value, dict) and variable.node.value.get("isAlias"):
            target = self._by_name.get((str(value.get("collection")), str(value.get("name"))))
        else:
            return value
        if target:
            return "{" + ".".join(self.path(target)) + "}"
        if variable.resolved is None:
            message = text("this aliases a variable that was not exported")
            fail("token-reference", message, variable.value, text("export its collection too, and pass both files"))
        return variable.resolved.value


def _rebuild(whole: Node, variables: list[_Variable], names: _Names, diagnostics: Diagnostics) -> Node:
    rebuilt = Rebuilt(whole)
    for variable in variables:
        with diagnostics.recover():
            kind = optional(variable.node, "resolvedType", str) or field(variable.node, "type", str)
            description = variable.node.value.get("description")
            # The old form, because only there may a token share its name with a group.
            body = {"type": kind.value.lower(), "value": names.value(variable), "description": description}
            if kind.value == "typography":
                body["value"] = _text_style(body["value"])
            rebuilt.add(names.path(variable), body, variable.value)
    return rebuilt.layer


def _text_style(value: Any) -> Any:
    """A text style gives its units in fields of their own: `"lineHeightUnit": "PERCENT"`."""
    if not isinstance(value, dict):
        return value
    style = {key: item for key, item in value.items() if not key.endswith("Unit")}
    for key in ("lineHeight", "letterSpacing"):
        if (unit := value.get(f"{key}Unit")) == "AUTO":
            style[key] = "auto"
        elif key in style and unit in ("PERCENT", "PIXELS"):
            style[key] = (
                f"{style[key]:.7g}{'%' if unit == 'PERCENT' else 'px'}" if is_number(style[key]) else style[key]
            )
    return style
