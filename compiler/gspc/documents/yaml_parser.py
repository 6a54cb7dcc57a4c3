"""Builds data from libyaml's events.

PyYAML's own constructor would lose positions, drop the first of two equal keys, expand aliases without bound, and
follow YAML 1.1, in which `no`, `on` and `12:30` are not text. Scalars here follow YAML 1.2's core schema.
"""

import math
import re
from pathlib import Path
from typing import Any, NoReturn

import yaml

from gspc.diagnostics import Diagnostics, Note, Text, fail, text
from gspc.documents.hints import pasting_hint
from gspc.documents.limits import MAX_ENTRIES, check_length, fail_on_depth, fail_on_entries
from gspc.documents.node import MAX_DEPTH, Document, Keys, Node, Span, Spans, is_number
from gspc.documents.typed import narrow

MAX_ALIASED_VALUES = 100_000
_CHARACTERS_AS_ONE_VALUE = 200
"""A long text counts as many values, since each alias of it is written out in full."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
# A leading zero keeps "007" as text: it is an id far more often than a number.
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})")
_FLOAT = re.compile(r"[-+]?((0|[1-9][0-9]*)?\.[0-9]+([eE][-+]?[0-9]+)?|(0|[1-9][0-9]*)[eE][-+]?[0-9]+)")
_PLAIN_TAGS = frozenset({None, "!", "tag:yaml.org,2002:str", "tag:yaml.org,2002:map", "tag:yaml.org,2002:seq"})
_MERGE_KEY = "<<"
_FULL_WIDTH_KEY = re.compile(r"^[^:\n]*：", re.MULTILINE)
_COLOR = r"#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{8})"
_BARE_COLOR = re.compile(rf"[ \t]+({_COLOR})(?:[ \t]+#.*|[ \t]*)")
_CUT_OFF = re.compile(rf" (?:#[0-9{{]|{_COLOR}\b)")
_CUT_OFF_TEXT = re.compile(r" #\S")
_HASH_BEFORE_VALUE = re.compile(r"#\S")
_COLOR_IN_BRACKETS = re.compile(r"^[^\[{#\n]*+[\[{][^#\n]*+(?<![\"'])#[0-9a-fA-F]{3}", re.MULTILINE)


def parse_yaml(path: Path, source: str, diagnostics: Diagnostics, *, all_text: bool = False) -> list[Node]:
    check_length(path, source)
    whole = Document(path, source, dict)
    source_has_hashes = _HASH_BEFORE_VALUE.search(source) is not None
    roots = []
    try:
        events = _LOADER(source)
        while (event := events.get_event()) is not None:
            if isinstance(event, yaml.DocumentStartEvent):
                builder = _Builder(events, whole, diagnostics, all_text, source_has_hashes)
                value = builder.value(events.get_event(), (), None)
                if value not in (None, ""):
                    roots.append(Node(value, _YamlDocument(path, source, builder.spans.copy)))
    except yaml.MarkedYAMLError as error:
        _fail_on_syntax(error, whole)
    except (yaml.YAMLError, UnicodeError):
        found = yaml.reader.Reader.NON_PRINTABLE.search(source)
        at = whole.at_offset(found.start() if found else 0)
        fail("syntax", text("YAML does not allow this character"), at, text("delete it, and save the file as UTF-8"))
    return roots


class _YamlDocument(Document):
    def as_typed(self, keys: Keys, value: object) -> str | None:
        at = self.locate(keys)
        written = at.excerpt[at.column - 1 : at.column - 1 + at.length]
        # A value that came through an alias or a merge has other text in its place.
        return written if repr(_scalar(written)) == repr(value) else None


class _Builder:
    def __init__(self, events: Any, whole: Document, diagnostics: Diagnostics, all_text: bool, hashes: bool) -> None:
        self.spans: Spans = {}
        self._events = events
        self._whole = whole
        self._diagnostics = diagnostics
        self._all_text = all_text
        self._may_lose_text_to_comments = hashes
        self._anchors: dict[str, Any] = {}
        self._aliased = 0

    def value(self, event: Any, keys: Keys, key_span: Span | None) -> Any:
        self.spans[keys] = (key_span, _span(event))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, keys)
        if event.tag not in _PLAIN_TAGS:
            self._fail(event, text('"{tag}" is read as a YAML tag', tag=event.tag), text("put the value in quotes"))
        if len(keys) > MAX_DEPTH:
            fail_on_depth(self._whole.at(_span(event)))
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style or event.tag or self._all_text else _scalar(event.value)
            if self._may_lose_text_to_comments and not event.style:
                value = self._before_comment(value, event, keys)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._list(keys, in_brackets=bool(event.flow_style))
        else:
            value = self._mapping(keys)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _before_comment(self, value: Any, event: Any, keys: Keys) -> Any:
        """`color: #FF0000` is taken for the colour. In `text: No. #1` it may be a comment or text."""
        end = self._whole.at(Span(event.end_mark.line + 1, event.end_mark.column + 1, 1))
        if not event.value and keys and (color := _BARE_COLOR.fullmatch(end.excerpt, end.column - 1)):
            self.spans[keys] = (self.spans[keys][0], Span(end.line, color.start(1) + 1, len(color[1])))
            return color[1]
        cut_off = _CUT_OFF_TEXT if self._all_text else _CUT_OFF
        if event.value and isinstance(value, str) and cut_off.match(end.excerpt, end.column - 1):
            at = self._whole.at(Span(end.line, end.column + 1, len(end.excerpt) - end.column))
            help = text('put the whole value in quotes; if this is a comment, add a space after "#"')
            # A spec's prose is for its authors. Everywhere else the text is part of the game.
            report = self._diagnostics.warning if at.path.suffix == ".gsp" else self._diagnostics.error
            report("syntax", text('"#" starts a comment, so this is not part of the value'), at, help)
        return value

    def _list(self, keys: Keys, *, in_brackets: bool) -> list[Any]:
        values: list[Any] = []
        while not isinstance(event := self._events.get_event(), yaml.SequenceEndEvent):
            if len(values) == MAX_ENTRIES:
                fail_on_entries(self._whole.at(_span(event)))
            value = self.value(event, (*keys, len(values)), None)
            is_plain = type(value) is str and not (self._all_text or getattr(event, "style", True) or event.tag)
            values += (in_brackets and is_plain and "，" in value and _numbers(value)) or [value]
        return values

    def _mapping(self, keys: Keys) -> dict[str, Any]:
        values: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(event := self._events.get_event(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                self._fail(event, text("a key must be plain text"), text("put text that starts with {{ in quotes"))
            name = event.value
            if name in values:
                first = self._whole.at(self.spans[(*keys, name)][0] or _span(event))
                message = text('the key "{key}" appears twice', key=name)
                self._fail(event, message, text("remove or rename one of them"), Note(text("first here"), first))
            value = self.value(self._events.get_event(), (*keys, name), _span(event))
            if name == _MERGE_KEY and not event.style:
                merged = self._merge(value, event) | merged
            else:
                values[name] = value
        return merged | values

    def _merge(self, value: Any, event: Any) -> dict[str, Any]:
        mappings = value if isinstance(value, list) else [value]
        if not all(isinstance(mapping, dict) for mapping in mappings):
            self._fail(event, text('"<<" merges mappings only'), text("point it at an anchored mapping"))
        return {name: item for mapping in reversed(mappings) for name, item in mapping.items()}

    def _alias(self, event: Any, keys: Keys) -> Any:
        if event.anchor not in self._anchors:
            message = text('"*{name}" names no finished anchor', name=event.anchor)
            self._fail(event, message, text("define the anchor above, or put the value in quotes"))
        self._count(self._anchors[event.anchor], len(keys), event)
        return self._anchors[event.anchor]

    def _count(self, value: Any, depth: int, alias: Any) -> None:
        """Walks what an alias stands for, which the limit keeps short."""
        self._aliased += 1 + (len(value) // _CHARACTERS_AS_ONE_VALUE if isinstance(value, str) else 0)
        if self._aliased > MAX_ALIASED_VALUES:
            message = text("aliases expand to more than {limit} values", limit=MAX_ALIASED_VALUES)
            self._fail(alias, message, text("use fewer nested aliases"))
        if depth > MAX_DEPTH:
            fail_on_depth(self._whole.at(_span(alias)))
        for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
            self._count(inner, depth + 1, alias)

    def _fail(self, event: Any, message: Text, help: Text, *notes: Note) -> NoReturn:
        fail("syntax", message, self._whole.at(_span(event)), help, notes)


def _scalar(written: str) -> Any:
    if written in _WORDS:
        return _WORDS[written]
    if _INTEGER.fullmatch(written):
        return int(written)
    if _FLOAT.fullmatch(written) and math.isfinite(float(written)):
        return float(written)
    return written


def _numbers(written: str) -> list[Any]:
    """`[1，2]` is one text to YAML."""
    parts = [_scalar(part.strip()) for part in narrow(written).split(",")]
    return parts if all(map(is_number, parts)) else []


def _span(event: Any) -> Span:
    start, end = event.start_mark, event.end_mark
    return Span(start.line + 1, start.column + 1, max(end.column - start.column, 1) if end.line == start.line else 1)


def _fail_on_syntax(error: yaml.MarkedYAMLError, whole: Document) -> NoReturn:
    mark, context = error.problem_mark, error.context_mark
    at = whole.at(Span(mark.line + 1, mark.column + 1, 1) if mark else Span(1, 1, 1))
    notes = []
    if context and mark and context.line != mark.line:
        started = whole.at(Span(context.line + 1, context.column + 1, 1))
        notes.append(Note(text("{context} that starts here", context=error.context), started))
    # A line that is not read as a key runs on into the next, and that is where the error is noticed.
    above = whole.at(Span(max(at.line - 1, 1), 1, 1))
    nearby = "\n".join([at.excerpt, *(note.location.excerpt for note in notes if note.location), above.excerpt])
    if "\t" in at.excerpt:
        help = text("indent with spaces, not tabs")
    elif hint := pasting_hint(nearby):
        help = hint
    elif _COLOR_IN_BRACKETS.search(nearby):
        help = text('put it in quotes, since "#" starts a comment')
    elif "escape" in str(error.problem) or "hexdecimal" in str(error.problem):
        help = text('between double quotes a backslash starts an escape; write a path with "/"')
    elif _FULL_WIDTH_KEY.search(nearby):
        help = text('after a key, write ":" and a space, not the full-width "："')
    else:
        help = text('check the indentation, close every bracket and quote, and quote text that holds ": "')
    fail("syntax", text("this is not valid YAML: {problem}", problem=error.problem), at, help, notes)
