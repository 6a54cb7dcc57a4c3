"""`$extends`: a group takes every token of another that it does not define itself."""

from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from gspc.diagnostics import Diagnostics, did_you_mean, fail, text
from gspc.documents import Node
from gspc.tokens.collect import Collection
from gspc.tokens.pointers import ALIAS, pointer_keys

MAX_TOKENS = 200_000
MAX_EXTENDING_GROUPS = 1_000


def apply_extensions(collection: Collection, diagnostics: Diagnostics) -> None:
    targets = {}
    for group, definition in collection.extensions.items():
        with diagnostics.recover():
            targets[group] = _target(definition.origin)
    pointing = {group: target for group, target in targets.items() if collection.extensions[group].value_key == "$ref"}
    while aliases := [group for group, target in pointing.items() if target in collection.definitions]:
        for name in aliases:
            del pointing[name], targets[name]
            _define_as_alias(collection, name)
    for group in _in_order(targets, collection):
        with diagnostics.recover():
            if group in pointing and targets[group] in collection.definitions:  # A token that was just inherited.
                _define_as_alias(collection, group)
            else:
                _inherit(collection, group, targets[group])
        if len(collection.definitions) + len(collection.groups) > MAX_TOKENS:
            message = text("groups extend to more than {limit} tokens", limit=MAX_TOKENS)
            fail("limit", message, collection.extensions[group].origin, text("extend fewer groups"))


def _target(node: Node) -> str:
    written = node.value.get("$ref") if isinstance(node.value, dict) else node.value
    if isinstance(written, str) and (alias := ALIAS.fullmatch(written)):
        return alias[1]
    if not isinstance(written, str) or "#/" not in written:
        fail("token-reference", text("this must name a group"), node, text('write "{{group}}" or "#/group"'))
    return ".".join(pointer_keys(written))


def _define_as_alias(collection: Collection, name: str) -> None:
    """Only now is it known that this `$ref` names a token, so that what holds it is a token too."""
    alias = collection.extensions[name]
    if not name:
        fail("token-reference", text("a whole file cannot be an alias"), alias.origin, text("give the alias a name"))
    collection.definitions[name] = replace(alias, type=collection.groups.pop(name, None))


def _in_order(targets: dict[str, str], collection: Collection) -> list[str]:
    """A target is complete before it is copied, and an inner group's own choice comes before its parent's."""
    if len(targets) > MAX_EXTENDING_GROUPS:
        message = text("more than {limit} groups extend another", limit=MAX_EXTENDING_GROUPS)
        fail("limit", message, collection.extensions[next(reversed(targets))].origin, text("use aliases instead"))
    needs = {
        group: [
            other
            for other in targets
            if _within(other, target)
            or (other != group and _within(other, group))
            or (_within(target, other) and (other == group or not _within(group, other)))
        ]
        for group, target in targets.items()
    }
    try:
        return list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        message = text("these groups extend each other in a cycle: {chain}", chain=" → ".join(cycle))
        help = text('remove one "$extends"; a group cannot extend its own parent or member either')
        fail("token-cycle", message, collection.extensions[cycle[0]].origin, help)


def _within(name: str, group: str) -> bool:
    return name == group or not group or name.startswith(f"{group}.")


def _inherit(collection: Collection, group: str, target: str) -> None:
    at, definitions, groups = collection.extensions[group].origin, collection.definitions, collection.groups
    if target not in groups:
        if target in definitions:
            message = text('"{name}" is a token, and only a group can be extended', name=target)
            fail("token-reference", message, at, text('to alias a token, write "$value"'))
        help = did_you_mean(target, groups, text("define the group, or pass the file that does"))
        fail("token-reference", text('there is no group "{name}"', name=target), at, help)
    groups[group] = groups[group] or groups[target] or collection.inherited_type(target)
    # A token of its own replaces an inherited group of that name, and the reverse.
    own_tokens = tuple(f"{name}." for name in definitions if name.startswith(f"{group}."))
    own_groups = {name for name in groups if name.startswith(f"{group}.")}
    for name in [name for name in groups if name.startswith(f"{target}.")]:
        heir = group + name[len(target) :]
        if not f"{heir}.".startswith(own_tokens):
            groups[heir] = groups.get(heir) or groups[name]
    for name in [name for name in definitions if name.startswith(f"{target}.")]:
        heir, inherited = group + name[len(target) :], definitions[name]
        if own := definitions.get(heir):
            definitions[heir] = replace(own, type=own.type or inherited.type)
        elif heir not in own_groups and not heir.startswith(own_tokens):
            definitions[heir] = replace(inherited)
    for name, definition in definitions.items():
        if name.startswith(f"{group}."):
            definitions[name] = replace(definition, group_type=collection.inherited_type(name))
