"""The validator that can say what is wrong. It is slow to import, and a faultless project never needs it."""

import re
from collections.abc import Iterator

from jsonschema import Draft202012Validator, ValidationError, validators


def _pattern(_validator: object, pattern: str, value: object, _schema: object) -> Iterator[ValidationError]:
    """In JSON Schema `$` is the very end. In Python it also matches before a last line break."""
    if isinstance(value, str) and not re.search(re.sub(r"(?<!\\)\$$", r"\\Z", pattern), value):
        yield ValidationError("pattern")


Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator,
    {"pattern": _pattern},
    # JSON Schema takes 12.0 for an integer, and Python's `range` does not.
    type_checker=Draft202012Validator.TYPE_CHECKER.redefine("integer", lambda _, value: type(value) is int),
)
