"""Enforces a JSON Schema, and words its complaints for the person who wrote the file."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gspc import library
from gspc.diagnostics import Diagnostics, Located, Location, Note, Text, did_you_mean, either, phrase, text
from gspc.documents.meant import as_meant
from gspc.documents.node import Keys, Node
from gspc.documents.quick_schema import holds_whole_float, quick_check

if TYPE_CHECKING:
    from jsonschema import ValidationError

MAX_FAULTS_PER_DOCUMENT = 20
_MOST_ROUNDS = 4
"""Of giving values their types: one that changes may bring another branch of the schema into force."""

_KINDS = {
    "object": text("a mapping"),
    "array": text("a list"),
    "string": text("text"),
    "integer": text("a whole number"),
    "number": text("a number"),
    "boolean": text("true or false"),
    "null": text("empty"),
}
_BOUNDS = {
    "minimum": text("{name} is {value}; it must be at least {bound}"),
    "maximum": text("{name} is {value}; it must be at most {bound}"),
    "exclusiveMinimum": text("{name} is {value}; it must be more than {bound}"),
    "exclusiveMaximum": text("{name} is {value}; it must be less than {bound}"),
}
_COUNTS = {
    "minItems": text("{name} has {count} entries; it needs at least {bound}"),
    "maxItems": text("{name} has {count} entries; the limit is {bound}"),
    "minProperties": text("{name} has {count} entries; it needs at least {bound}"),
    "maxProperties": text("{name} has {count} entries; the limit is {bound}"),
    "minLength": text("{name} has {count} characters; it needs at least {bound}"),
    "maxLength": text("{name} has {count} characters; the limit is {bound}"),
}

_Fault = tuple[Text, Located, Text]


@cache
def builtin_schema(name: str) -> Mapping[str, Any]:
    """The schema in `schemas/<name>.schema.json`."""
    schema: Mapping[str, Any] = json.loads((library.SCHEMAS / f"{name}.schema.json").read_text(encoding="utf-8"))
    return schema


def validate(
    node: Node, schema: Mapping[str, Any], diagnostics: Diagnostics, *, strict: bool = False, source: Path | None = None
) -> bool:
    """Reports what breaks the schema. A `description` in the schema becomes the help for its value.

    Where the schema asks for an integer, a number such as 12.0 is replaced in `node.value` by the `int`. Unless it
    is `strict`, which suits a file that another program reads, so are "１２" and "yes" by what they were meant for.
    `source` is the file of a schema that the user wrote, where the fault may lie just as well.
    """
    if quick_check(schema)(node.value) and not holds_whole_float(node.value):
        return True
    notes = [Note(text("if the value is right, change this schema"), Location(source))] if source else []
    from gspc.documents.validators import Validator

    for _ in range(_MOST_ROUNDS):
        if not _retype_all(node, Validator(schema).iter_errors(node.value), strict):
            break
    errors = list(islice(Validator(schema).iter_errors(node.value), MAX_FAULTS_PER_DOCUMENT))
    for error in errors:
        for cause in _causes(error):
            for message, at, help in _describe(cause, node.descend(tuple(cause.absolute_path))):
                diagnostics.error("schema", message, at, help, notes)
    return not errors


def _retype_all(node: Node, errors: Iterator[ValidationError], strict: bool) -> bool:
    changes: dict[Keys, Any] = {}
    faults = 0
    for error in errors:
        found = {keys: value for keys, value in _retypings(error, node, strict) if keys and value is not None}
        changes |= found
        if (faults := faults + (not found)) == MAX_FAULTS_PER_DOCUMENT:
            break
    for keys, value in changes.items():
        node.descend(keys[:-1]).value[keys[-1]] = value
    return bool(changes)


def _retypings(error: ValidationError, node: Node, strict: bool) -> Iterator[tuple[Keys, Any]]:
    for cause in _causes(error):
        # Where no allowed form has the value's type, the cause is the choice itself, and any form will do.
        for rule in cause.context or [cause]:
            keys = tuple(rule.absolute_path)
            if not strict or isinstance(rule.instance, float):
                yield keys, as_meant(node.descend(keys), str(rule.validator), rule.validator_value)


def _causes(error: ValidationError) -> list[ValidationError]:
    """Of several allowed forms, the complaints of the one that has the value's own type."""
    branches: dict[object, list[ValidationError]] = {}
    for inner in error.context or ():
        branches.setdefault(inner.relative_schema_path[0], []).append(inner)
    fitting = [
        branch
        for branch in branches.values()
        if not any(inner.validator == "type" and not inner.relative_path for inner in branch)
    ]
    return [cause for inner in min(fitting, key=len) for cause in _causes(inner)] if fitting else [error]


def _describe(error: ValidationError, node: Node) -> Iterator[_Fault]:
    schema = error.schema if isinstance(error.schema, Mapping) else {}
    bound: Any = error.validator_value
    if error.validator == "additionalProperties":
        yield from _unknown_fields(node, schema)
    elif error.validator == "required":
        for field in (name for name in bound if name not in node.value):
            help = _help(schema.get("properties", {}).get(field), text('add "{field}"', field=field))
            yield text('{name} lacks "{field}"', name=_name(node), field=field), node, help
    elif error.validator in ("enum", "const"):
        choices = [_plain(choice) for choice in (bound if error.validator == "enum" else [bound])]
        message = text("{name} cannot be {value}", name=_name(node), value=_shown(error.instance))
        requote = text("remove the quotes") if isinstance(error.instance, str) else text("put it in quotes")
        written = _plain(error.instance)
        yield message, node, requote if written in choices else did_you_mean(written, choices)
    else:
        fix = _yaml_slip(error, node) or _help(schema, _remedy(error, schema))
        yield _complaint(error, _name(node)), node, fix


def _unknown_fields(node: Node, schema: Mapping[str, Any]) -> Iterator[_Fault]:
    known, patterns = schema.get("properties", {}), schema.get("patternProperties", {})
    unknown = (name for name in node.value if name not in known and not any(re.search(one, name) for one in patterns))
    for field in islice(unknown, MAX_FAULTS_PER_DOCUMENT):
        message = text('"{field}" is not a field of {name}', field=field, name=_name(node))
        yield message, node[field].key_location, did_you_mean(field, known)


def _complaint(error: ValidationError, name: Text) -> Text:
    rule, value = str(error.validator), _shown(error.instance)
    bound: Any = error.validator_value
    instance: Any = error.instance
    if rule == "type":
        kinds = either(_KINDS[kind] for kind in ([bound] if isinstance(bound, str) else bound))
        return text("{name} is {value}; it must be {kinds}", name=name, value=value, kinds=kinds)
    if rule in _BOUNDS:
        return text(_BOUNDS[rule].template, name=name, value=value, bound=bound)
    if rule in _COUNTS:
        return text(_COUNTS[rule].template, name=name, count=len(instance), bound=bound)
    if rule == "uniqueItems":
        return text("{name} lists something twice", name=name)
    return text("{name} cannot be {value}", name=name, value=value)


def _yaml_slip(error: ValidationError, node: Node) -> Text | None:
    """Help for a value that has the wrong type because it was read otherwise than it was meant."""
    value, wanted = error.instance, error.validator_value if error.validator == "type" else None
    if value is None and re.search(r":\s+#\S", node.location.excerpt):
        return text('put it in quotes, since "#" starts a comment')
    is_placeholder = isinstance(value, dict) and list(value.values()) == [None]
    if wanted == "string" and (isinstance(value, int | float) or is_placeholder):
        return text("put it in quotes")
    if wanted in ("number", "integer") and isinstance(value, str) and re.fullmatch(r"[-+]?\d+[,，][\d,，.]+", value):
        return text('write a number without commas, and with "." before its decimals')
    if wanted == "object" and isinstance(value, str) and re.match(r"\w+[:：]", value):
        return text('after a key, write an ASCII ":" and a space')
    return None


def _remedy(error: ValidationError, schema: Mapping[str, Any]) -> Text:
    """For a schema that has no description."""
    if error.validator == "pattern":
        return text("make it match the pattern {pattern}", pattern=error.validator_value)
    if error.validator == "type" and (outline := _outline(schema)) != "…":
        return text("write it as {outline}", outline=outline)
    return text("correct the value")


def _outline(schema: object) -> str:
    """The shape of a mapping or a list, such as `{NAME: {files: …}}`."""
    if not isinstance(schema, Mapping):
        return "…"
    if schema.get("type") == "array":
        return f"[{_outline(schema.get('items'))}]"
    if schema.get("type") != "object":
        return "…"
    known = schema.get("properties", {})
    fields = {name: known.get(name) for name in schema.get("required") or islice(known, 3)}
    entries = fields or {"NAME": schema.get("additionalProperties")}
    return "{" + ", ".join(f"{name}: {_outline(inner)}" for name, inner in entries.items()) + "}"


def _help(schema: object, otherwise: Text) -> Text:
    if isinstance(schema, Mapping) and "description" in schema:
        return phrase(str(schema["description"]))
    return otherwise


def _name(node: Node) -> Text:
    path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in node.keys).lstrip(".")
    return text('"{path}"', path=path) if path else text("this document")


def _plain(value: object) -> str:
    return value if isinstance(value, str) else text("{value}", value=_shown(value)).english


def _shown(value: object) -> Text | str:
    if isinstance(value, dict | list) or value is None:
        return _KINDS["object" if isinstance(value, dict) else "null" if value is None else "array"]
    written = json.dumps(value, ensure_ascii=False)
    return written if len(written) <= 60 else written[:59] + "…"
