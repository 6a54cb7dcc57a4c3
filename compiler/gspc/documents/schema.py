"""Enforces a JSON Schema, and words its complaints for the person who wrote the file."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from gspc import library
from gspc.diagnostics import Diagnostics, Located, Text, did_you_mean, text
from gspc.documents.node import Node

MAX_FAULTS_PER_DOCUMENT = 20

_KINDS = {"object": "a mapping", "array": "a list", "string": "text", "integer": "a whole number", "number": "a number"}
_KINDS |= {"boolean": "true or false", "null": "empty"}
_BOUNDS = {
    "minimum": "{name} is {value}; it must be at least {bound}",
    "maximum": "{name} is {value}; it must be at most {bound}",
    "exclusiveMinimum": "{name} is {value}; it must be more than {bound}",
    "exclusiveMaximum": "{name} is {value}; it must be less than {bound}",
}
_COUNTS = {
    "minItems": "{name} has {count} entries; it needs at least {bound}",
    "maxItems": "{name} has {count} entries; the limit is {bound}",
    "minProperties": "{name} has {count} entries; it needs at least {bound}",
    "maxProperties": "{name} has {count} entries; the limit is {bound}",
    "minLength": "{name} has {count} characters; it needs at least {bound}",
    "maxLength": "{name} has {count} characters; the limit is {bound}",
}

_Fault = tuple[Text, Located, Text]


@cache
def builtin_schema(name: str) -> Mapping[str, Any]:
    """The schema in `schemas/<name>.schema.json`."""
    schema: Mapping[str, Any] = json.loads((library.SCHEMAS / f"{name}.schema.json").read_text(encoding="utf-8"))
    return schema


def validate(node: Node, schema: Mapping[str, Any], diagnostics: Diagnostics) -> bool:
    """Reports what breaks the schema. A `description` in the schema becomes the help for its value."""
    errors = list(islice(Draft202012Validator(schema).iter_errors(node.value), MAX_FAULTS_PER_DOCUMENT))
    for error in errors:
        for cause in _causes(error):
            for message, at, help in _describe(cause, node.descend(tuple(cause.absolute_path))):
                diagnostics.error("schema", message, at, help)
    return not errors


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
        yield message, node, did_you_mean(_plain(error.instance), choices)
    else:
        fix = text("put it in quotes") if _wants_quotes(error) else _help(schema, text("correct the value"))
        yield _complaint(error, _name(node)), node, fix


def _unknown_fields(node: Node, schema: Mapping[str, Any]) -> Iterator[_Fault]:
    known, patterns = schema.get("properties", {}), schema.get("patternProperties", {})
    for field, child in islice(node.entries(), 10 * MAX_FAULTS_PER_DOCUMENT + len(known)):
        if field not in known and not any(re.search(pattern, field) for pattern in patterns):
            message = text('"{field}" is not a field of {name}', field=field, name=_name(node))
            yield message, child.key_location, did_you_mean(field, known)


def _complaint(error: ValidationError, name: str) -> Text:
    rule, value = str(error.validator), _shown(error.instance)
    bound: Any = error.validator_value
    instance: Any = error.instance
    if rule == "type":
        kinds = " or ".join(_KINDS[kind] for kind in ([bound] if isinstance(bound, str) else bound))
        return text("{name} is {value}; it must be {kinds}", name=name, value=value, kinds=kinds)
    if rule in _BOUNDS:
        return text(_BOUNDS[rule], name=name, value=value, bound=bound)
    if rule in _COUNTS:
        return text(_COUNTS[rule], name=name, count=len(instance), bound=bound)
    if rule == "uniqueItems":
        return text("{name} lists something twice", name=name)
    return text("{name} cannot be {value}", name=name, value=value)


def _wants_quotes(error: ValidationError) -> bool:
    return error.validator == "type" and error.validator_value == "string" and isinstance(error.instance, int | float)


def _help(schema: object, otherwise: Text) -> Text:
    if isinstance(schema, Mapping) and "description" in schema:
        return text("{description}", description=schema["description"])
    return otherwise


def _name(node: Node) -> str:
    path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in node.keys).lstrip(".")
    return f'"{path}"' if path else "this document"


def _plain(value: object) -> str:
    return value if isinstance(value, str) else _shown(value)


def _shown(value: object) -> str:
    if isinstance(value, dict | list) or value is None:
        return _KINDS["object" if isinstance(value, dict) else "null" if value is None else "array"]
    written = json.dumps(value, ensure_ascii=False)
    return written if len(written) <= 60 else written[:59] + "…"
