"""Jinja, for the text that depends on the game."""

import json
import marshal
from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup

from gspc import library
from gspc.graph import step


def render(template: str, /, **values: Any) -> str:
    """Renders a file of `templates/`. HTML and XML templates escape every value; the others use the `js` filter."""
    return _environment().get_template(template).render(values)


def js(value: Any, indent: int | None = None) -> Markup:
    """A JavaScript literal that cannot end the `<script>` element or the line that it stands in. Bytes are JSON."""
    written = value.decode().rstrip() if isinstance(value, bytes) else _json(value, indent)
    return Markup(written.replace("<", "\\u003c").replace("\u2028", "\\u2028").replace("\u2029", "\\u2029"))


def json_file(value: Any, indent: int | None = 2) -> bytes:
    return (_json(value, indent) + "\n").encode()


def _json(value: Any, indent: int | None) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent, separators=(",", ":" if indent is None else ": "))


class _Environment(jinja2.Environment):
    def compile(self, source: Any, name: str | None = None, filename: str | None = None, *_: Any, **__: Any) -> Any:
        return marshal.loads(_template(source, name, filename))


@step
def _template(source: str, name: str | None, filename: str | None) -> bytes:
    """Compiling the templates takes longer than filling them in."""
    return marshal.dumps(jinja2.Environment.compile(_environment(), source, name, filename))


@cache
def _environment() -> jinja2.Environment:
    environment = _Environment(
        loader=jinja2.FileSystemLoader(library.TEMPLATES),
        autoescape=jinja2.select_autoescape(("html.j2", "xml.j2"), default_for_string=False),
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["js"] = js
    return environment
