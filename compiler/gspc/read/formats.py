"""What readers ask of a file as a whole: that it is in its format, and that it uses no id twice."""

from collections.abc import Iterable

from gspc.diagnostics import Diagnostics, Note, Text, fail, text
from gspc.documents import Node
from gspc.documents.quick_schema import quick_check
from gspc.documents.schema import builtin_schema, validate


def in_format(document: Node, name: str, diagnostics: Diagnostics, *, generated: bool = False) -> Node:
    """Holds a file to the built-in schema `name`. Raises `BuildError` on faults.

    What gspc `generated` has thousands of values, and none of them is to be read as what an author meant by it.
    """
    schema = builtin_schema(name)
    if generated and quick_check(schema)(document.value):
        return document
    field = "frozen" if name == "frozen" else "version"
    rule, version = schema.get("properties", {}).get(field, {}), document.get(field)
    newest = rule.get("const") or max(rule.get("enum", [0]))
    if version and type(version.value) is int and 0 < newest < version.value:
        message = text("this file has format version {version}, from a newer gspc", version=version.value)
        fail("version", message, version, text("upgrade gspc"))
    with diagnostics.stop_on_new_errors():
        validate(document, schema, diagnostics, strict=generated)
    return document


def report_repeats(ids: Iterable[Node], help: Text, diagnostics: Diagnostics) -> None:
    first: dict[str, Node] = {}
    for node in ids:
        if (other := first.setdefault(node.value, node)) is not node:
            note = Note(text("the first is here"), other.location)
            diagnostics.error("duplicate", text('the id "{id}" is used twice', id=node.value), node, help, [note])
