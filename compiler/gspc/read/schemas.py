"""A gameplay's own JSON Schemas. They are input like any other, so they are checked before they are used."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from urllib.parse import unquote

from gspc.diagnostics import Diagnostics, fail, text
from gspc.documents import Keys, Node

_IN_PLACE = ("allOf", "anyOf", "oneOf", "not", "if", "then", "else")
"""Keywords whose schemas apply to the same value as their parent."""
_NESTED = (*_IN_PLACE, "items", "prefixItems", "contains", "additionalProperties", "propertyNames")
_NESTED_UNEVALUATED = ("unevaluatedItems", "unevaluatedProperties")
_BY_NAME = ("properties", "patternProperties", "dependentSchemas", "$defs", "definitions")


def check_schema(root: Node, diagnostics: Diagnostics) -> None:
    from jsonschema import Draft202012Validator, FormatChecker
    from jsonschema.exceptions import best_match

    if not isinstance(root.value, dict):
        fail("schema", text("a schema is a mapping"), root, text('start with {{"type": "object"}}'))
    standard = Draft202012Validator(Draft202012Validator.META_SCHEMA, format_checker=FormatChecker(["regex"]))
    if error := best_match(standard.iter_errors(root.value)):
        at = root.descend(tuple(error.absolute_path))
        if error.cause:
            message = text("this regular expression cannot be read: {reason}", reason=error.cause)
            fail("schema", message, at, text("keep to what both JavaScript and Python understand"))
        message = text("this is not a valid JSON Schema: {reason}", reason=error.message[:200])
        fail("schema", message, at, text("follow JSON Schema 2020-12"))
    schemas = {_pointer(schema.keys): schema for schema in _subschemas(root)}
    applied: TopologicalSorter[str] = TopologicalSorter()
    for pointer, schema in schemas.items():
        applied.add(pointer, *(_pointer(child.keys) for keyword in _IN_PLACE for child in schema.elements(keyword)))
        for keyword in ("$dynamicRef", *(("$id",) if schema.keys else ())):
            if used := schema.get(keyword):
                message = text('gspc does not follow "{keyword}"', keyword=keyword)
                diagnostics.error("schema", message, used.key_location, text('use "$ref": "#/$defs/NAME"'))
        if reference := schema.get("$ref"):
            applied.add(pointer, unquote(reference.value))
            if unquote(reference.value) not in schemas:
                message = text('"{name}" is not a schema in this file', name=reference.value)
                diagnostics.error("schema", message, reference, text('define it under "$defs", and use "#/$defs/NAME"'))
    try:
        applied.prepare()
    except CycleError as cycle:
        reference = next(filter(None, (schemas[pointer].get("$ref") for pointer in cycle.args[1])))
        message = text("this reference leads back to itself")
        diagnostics.error("schema", message, reference, text("refer to it only from a property or an item"))


def _subschemas(schema: Node) -> Iterator[Node]:
    yield schema
    if isinstance(schema.value, dict):
        children = [child for keyword in (*_NESTED, *_NESTED_UNEVALUATED) for child in schema.elements(keyword)]
        children += [child for keyword in _BY_NAME for _, child in schema.entries(keyword)]
        for child in children:
            yield from _subschemas(child)


def _pointer(keys: Keys) -> str:
    return "#" + "".join("/" + str(key).replace("~", "~0").replace("/", "~1") for key in keys)
