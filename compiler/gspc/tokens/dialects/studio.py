"""Tokens Studio: sets (top-level keys, or files), their order, and the themes that switch them on."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from gspc.diagnostics import Diagnostics, did_you_mean, fail, text
from gspc.documents import Node
from gspc.tokens.collect import token_bodies
from gspc.tokens.dialects.choices import Choices
from gspc.tokens.dialects.figma import mode_name
from gspc.tokens.dialects.overlap import warn_of_overlap
from gspc.tokens.dialects.shape import expect, field, optional
from gspc.tokens.files import read_token_file
from gspc.tokens.model import Layer, ToolLayer
from gspc.tokens.pointers import ALIAS

INDEX_FILES = ("$metadata.json", "$themes.json")

_OWN_TYPES = (
    *("spacing", "sizing", "borderRadius", "borderWidth", "boxShadow", "composition", "fontFamilies", "fontWeights"),
    *("fontSizes", "lineHeights", "paragraphSpacing", "textCase", "textDecoration"),
)
_TOKENS_SAMPLED = 500


def as_layer(node: Node) -> Layer:
    """A document with no sets in it, which may still be one set that Tokens Studio saved, or one mode of Figma's."""
    is_native = isinstance(node.value, dict) and (mode_name(node) is not None or _shows_studio(node.value))
    return ToolLayer.of(node) if is_native else Layer.of(node)


def holds_sets(node: Node, documents: Sequence[Node]) -> bool:
    """Without `$themes` or `$metadata`, the signs of sets are aliases that leave out the top-level key, and a
    lone "global", which is the plugin's first set."""
    if not isinstance(node.value, dict):
        return False
    if "$themes" in node.value or "tokenSetOrder" in _mapping(node.value.get("$metadata")) or _old_sets(node):
        return True
    if not node.value or not all(isinstance(group, dict) and "$value" not in group for group in node.value.values()):
        return False
    shows_studio = cache(lambda: _shows_studio(node.value, old_form_counts=True))
    found_in_a_set = len(documents) == 1 and list(node.value) == ["global"] and shows_studio()
    for name, alias in _aliases(node.value):
        if any(_has(other.value, alias) for other in documents) or name.partition(".")[2] == alias:
            return False
        holders = [key for key, group in node.value.items() if _has(group, alias)]
        found_in_a_set |= bool(holders) and (
            "global" in node.value or name.partition(".")[0] not in holders or shows_studio()
        )
    return found_in_a_set


def file_layers(node: Node, choices: Choices, diagnostics: Diagnostics) -> list[Node]:
    sets = {name: group for name, group in (_old_sets(node) or node).entries() if not name.startswith("$")}
    return _chosen(sets, node.get("$metadata"), node.get("$themes"), choices, diagnostics)


def folder_layers(folder: Path, paths: list[Path], choices: Choices, diagnostics: Diagnostics) -> list[Node]:
    files = {path.relative_to(folder).with_suffix("").as_posix(): read_token_file(path, diagnostics) for path in paths}
    metadata, themes = files.pop("$metadata", None), files.pop("$themes", None)
    return _chosen(files, metadata, themes, choices, diagnostics)


def _chosen(
    sets: Mapping[str, Node], metadata: Node | None, themes: Node | None, choices: Choices, diagnostics: Diagnostics
) -> list[Node]:
    order = optional(metadata, "tokenSetOrder", list) if metadata else None
    listed = [expect(name, str).value for name in order.elements()] if order else []
    names = [name for name in dict.fromkeys([*listed, *sets]) if name in sets]
    if not names:
        return []
    if (wanted := choices.given("sets")) is not None:
        names = [name.strip() for name in wanted.split(",")]
        for name in (name for name in names if name not in sets):
            message = text('there is no set "{name}"', name=name)
            fail("token-input", message, order or next(iter(sets.values())), did_you_mean(name, sets))
    elif themes and expect(themes, list).value:
        names = _sets_of_themes(themes, {name: sets[name] for name in names}, choices, diagnostics)
    else:
        help = text('to choose sets, name them in order: --set "sets={names}"', names=",".join(names[:2]))
        warn_of_overlap([sets[name] for name in names], help, diagnostics)
    return [ToolLayer.of(sets[name]) for name in names]


def _sets_of_themes(themes: Node, sets: Mapping[str, Node], choices: Choices, diagnostics: Diagnostics) -> list[str]:
    """One theme of each group. Enabled sets override source sets; otherwise the sets keep their own order."""
    groups: dict[str, dict[str, Node]] = {}
    for theme in themes.elements():
        group = optional(theme, "group", str)
        members = groups.setdefault(group.value if group and group.value else "theme", {})
        members[field(theme, "name", str).value] = field(theme, "selectedTokenSets", dict)
    states: dict[str, str] = {}
    for name, members in groups.items():
        for set_name, state in members[choices.choose_among(name, "theme", list(members), themes)].entries():
            if state.value not in ("enabled", "source", "disabled"):
                help = text('write "enabled", "source" or "disabled"')
                fail("token-structure", text("this is not a state of a set"), state, help)
            if state.value != "disabled" and set_name not in sets:
                message = text('there is no set "{name}"', name=set_name)
                diagnostics.warning("token-input", message, state.key_location, did_you_mean(set_name, sets))
            if state.value != "disabled" and states.get(set_name) != "enabled":
                states[set_name] = state.value
    chosen = [name for state in ("source", "enabled") for name in sets if states.get(name) == state]
    if any(choices.given(name) is not None for name in (*groups, "theme")):
        return chosen
    themed = {name for members in groups.values() for selection in members.values() for name in selection.value}
    return [*_complete([name for name in sets if name not in themed], chosen, sets), *chosen]


def _complete(spare: list[str], chosen: list[str], sets: Mapping[str, Node]) -> list[str]:
    """The sets of no theme, which nobody asked to leave out; but for drafts, whose aliases lead nowhere."""
    while True:
        known = {name for key in (*spare, *chosen) for name, _, _ in token_bodies(_mapping(sets[key].value))}
        whole = [key for key in spare if all(alias in known for _, alias in _aliases(_mapping(sets[key].value)))]
        if whole == spare:
            return whole
        spare = whole


def _old_sets(node: Node) -> Node | None:
    """Early versions kept the sets under "values", beside their own bookkeeping."""
    values = node.get("values")
    has_bookkeeping = any(isinstance(node.value.get(key), str | list) for key in ("version", "usedTokenSet"))
    return values if values and isinstance(values.value, dict) and has_bookkeeping else None


def _shows_studio(tree: dict[str, Any], *, old_form_counts: bool = False) -> bool:
    return any(
        body.get("$type") in _OWN_TYPES
        or (old_form_counts and key == "value" and "type" in body)
        or ("$extensions" in body and "studio.tokens" in _mapping(body["$extensions"]))
        for _, body, key in islice(token_bodies(tree), _TOKENS_SAMPLED)
    )


def _aliases(tree: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each token's name with each name that it refers to."""
    for name, body, key in token_bodies(tree):
        for written in _texts(body[key]):
            if "{" in written:
                yield from ((name, alias.removesuffix(".value")) for alias in ALIAS.findall(written))


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list) and "colorSpace" not in value:
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def _has(tree: Any, name: str) -> bool:
    for key in name.split("."):
        tree = _mapping(tree).get(key)
    return tree is not None


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
