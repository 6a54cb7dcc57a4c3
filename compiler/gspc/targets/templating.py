"""Jinja, for the text that depends on the game."""

import json
from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup

from gspc import library

_UNSAFE_IN_SCRIPTS = str.maketrans({"<": "\\u003c", "\u2028": "\\u2028", "\u2029": "\\u2029"})


def render(template: str, /, **values: Any) -> str:
    """Renders a file of `templates/`. HTML and XML templates escape every value; the others use the `js` filter."""
    return _environment().get_template(template).render(values)


def js(value: Any, indent: int | None = None) -> Markup:
    """A JavaScript literal that cannot end the `<script>` element or the line that it stands in."""
    separators = (",", ":") if indent is None else None
    return Markup(
        json.dumps(value, ensure_ascii=False, indent=indent, separators=separators).translate(_UNSAFE_IN_SCRIPTS)
    )


def json_file(value: Any, indent: int | None = 2) -> bytes:
    separators = (",", ":") if indent is None else None
    return (json.dumps(value, ensure_ascii=False, indent=indent, separators=separators) + "\n").encode()


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(library.TEMPLATES),
        autoescape=jinja2.select_autoescape(("html.j2", "xml.j2"), default_for_string=False),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["js"] = js
    return environment
