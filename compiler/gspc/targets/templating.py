"""Jinja, for the text that depends on the game."""

import json
from functools import cache
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup

from gspc import library
from gspc.cache import Entry
from gspc.installation import compiler_digest


def render(template: str, /, **values: Any) -> str:
    """Renders a file of `templates/`. HTML and XML templates escape every value; the others use the `js` filter."""
    return _environment().get_template(template).render(values)


def js(value: Any, indent: int | None = None) -> Markup:
    """A JavaScript literal that cannot end the `<script>` element or the line that it stands in."""
    return Markup(
        _json(value, indent).replace("<", "\\u003c").replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")
    )


def json_file(value: Any, indent: int | None = 2) -> bytes:
    return (_json(value, indent) + "\n").encode()


def _json(value: Any, indent: int | None) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent, separators=(",", ":" if indent is None else ": "))


class _CompiledTemplates(jinja2.BytecodeCache):
    """Compiling the templates takes longer than filling them in."""

    def load_bytecode(self, bucket: Bucket) -> None:
        if stored := self._entry(bucket).load():
            bucket.bytecode_from_string(stored)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._entry(bucket).save(bucket.bytecode_to_string())

    def _entry(self, bucket: Bucket) -> Entry:
        return Entry("template", (compiler_digest(), bucket.key, bucket.checksum))


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(library.TEMPLATES),
        autoescape=jinja2.select_autoescape(("html.j2", "xml.j2"), default_for_string=False),
        bytecode_cache=_CompiledTemplates(),
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["js"] = js
    return environment
