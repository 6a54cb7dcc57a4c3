"""JSON and JSON5. Libraries read the values; none of them says where a value stands, so `_spans_of` finds that."""

import json
import math
import re
from bisect import bisect_right
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from gspc.diagnostics import Diagnostics, Location, Note, Text, fail, text
from gspc.documents.hints import pasting_hint
from gspc.documents.limits import MAX_ENTRIES, check_length, fail_on_depth, fail_on_entries
from gspc.documents.node import MAX_DEPTH, Document, Keys, Node, Span, Spans
from gspc.documents.typed import narrow

JSON_SUFFIXES = (".json", ".tokens")

_WORD = re.compile(
    r"""(?:[\s,:]++|//[^\n]*+|/\*.*?\*/)*+("(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'|[^\s,:/"'{}\[\]]++|.|\Z)""",
    re.DOTALL,
)
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_LONGEST_NUMBER = 100
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)


def parse_json(path: Path, source: str, *, tolerated: Diagnostics | None = None) -> Node:
    """With `tolerated`, JSON5 is read too, and gets a warning there."""
    document = _JsonDocument(path, source, partial(_spans_of, path, source))
    try:
        value = json.loads(source, object_pairs_hook=_distinct, parse_constant=_finite, parse_float=_finite)
    except json.JSONDecodeError as error:
        at = document.at_offset(error.pos)
        # JSON5 would drop the backslash of a bad escape, and so change the text.
        if error.msg.startswith("Invalid"):
            help = text("in JSON text, write a backslash as \\\\, a tab as \\t and a line break as \\n")
            fail("syntax", text("this is not valid JSON"), at, help)
        if error.msg == "Extra data" and source[error.pos] != "/":
            message = text("more text follows the end of the document")
            fail("syntax", message, at, text("remove it, or put both in a list"))
        if tolerated is None:
            _fail_on_syntax(document, error.pos)
        node, message = parse_json5(path, source), text("this is not valid JSON, and is read as JSON5")
        tolerated.warning("syntax", message, at, _advice(source, error.pos))
        return node
    except (ValueError, RecursionError):
        return parse_json5(path, source)
    has_long_number = b"0" * _LONGEST_NUMBER in source.encode().translate(_DIGITS_AS_ZEROS)
    if _is_too_deep(path, value) or has_long_number or _SURROGATE.search(source):
        _spans_of(path, source)
    return Node(value, document)


def parse_json5(path: Path, source: str) -> Node:
    import pyjson5

    check_length(path, source)
    document = Document(path, source, _spans_of(path, source).copy)
    try:
        return Node(pyjson5.decode(source, maxdepth=MAX_DEPTH + 2), document)
    except pyjson5.Json5DecoderException as error:
        near = None if isinstance(error, pyjson5.Json5EOF) else re.search(r"near (\d+)", str(error.message))
        _fail_on_syntax(document, max(int(near[1]) - 1, 0) if near else len(source))


class _JsonDocument(Document):
    def locate(self, keys: Keys, *, key: bool = False) -> Location:
        """A file of the wrong kind altogether is refused without a walk through it."""
        start = len(self.source) - len(self.source.lstrip())
        return super().locate(keys, key=key) if keys else self.at_offset(start)


def _distinct(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = dict(pairs)
    if len(values) != len(pairs):
        raise ValueError("repeated key")
    return values


def _finite(written: str) -> float:
    if not math.isfinite(number := float(written)):
        raise ValueError("not a finite number")
    return number


def _is_too_deep(path: Path, value: Any) -> bool:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(MAX_DEPTH):
        if max(map(len, level), default=0) > MAX_ENTRIES:
            fail_on_entries(Location(path))
        members = (parent.values() if type(parent) is dict else parent for parent in level)
        level = [child for children in members for child in children if type(child) is dict or type(child) is list]
    return bool(level)


def _spans_of(path: Path, source: str) -> Spans:
    """Also refuses what the libraries let through: repeated keys, endless numbers and broken characters."""
    whole, spans = Document(path, source, dict), Spans()
    starts = [0, *(found.end() for found in re.finditer("\n", source))]
    # For each open bracket: its keys, and the next index in a list or None in a mapping.
    parents: list[tuple[Keys, int | None]] = []
    name, key_span = "", None
    for found in _WORD.finditer(source):
        word, line = found[1], bisect_right(starts, found.start(1))
        span = Span(line, found.start(1) - starts[line - 1] + 1, len(word))
        parent, index = parents[-1] if parents else ((), 0)
        if word in ("}", "]", ""):
            parents, key_span = parents[:-1], None
        elif index is None and key_span is None:
            bare = word[1:-1] if word[0] in "\"'" else word
            name, key_span = _text(word, whole.at(span)) if "\\" in word else bare, span
            if first := spans.get((*parent, name)):
                note = Note(text("first here"), whole.at(first[0] or span))
                message = text('the key "{key}" appears twice', key=name)
                fail("syntax", message, whole.at(span), text("remove or rename one of them"), [note])
        else:
            keys = (*parent, name if index is None else index) if parents else ()
            spans[keys], key_span = (key_span, span), None
            _check_value(word, keys, whole, span)
            if parents and index is not None:
                parents[-1] = (parent, index + 1)
            if word in ("{", "["):
                parents.append((keys, 0 if word == "[" else None))
    return spans


def _check_value(word: str, keys: Keys, whole: Document, span: Span) -> None:
    if len(keys) > MAX_DEPTH:
        fail_on_depth(whole.at(span))
    if keys[-1:] == (MAX_ENTRIES,):
        fail_on_entries(whole.at(span))
    if word[0] in "\"'":
        if _SURROGATE.search(word):
            _text(word, whole.at(span))
    elif word.lstrip("+-") in ("NaN", "Infinity"):
        help = text("JSON has no NaN or Infinity; write a finite number")
        fail("syntax", text("this is not valid JSON"), whole.at(span), help)
    elif word[0] in "+-.0123456789" and (len(word) > _LONGEST_NUMBER or _is_endless(word)):
        fail("syntax", text("this number is too large"), whole.at(span), text("use a smaller one"))


def _is_endless(number: str) -> bool:
    return re.fullmatch(r"[-+]?[0-9]*\.?[0-9]+[eE]\+?[0-9]+", number) is not None and math.isinf(float(number))


def _text(word: str, at: Location) -> str:
    """What a string or a bare key with escapes spells."""
    import pyjson5

    try:
        return str(pyjson5.decode(word if word[0] in "\"'" else f'"{word}"').encode().decode())
    except (pyjson5.Json5DecoderException, UnicodeError):
        message = text("this text holds a broken escape, or half of a surrogate pair")
        fail("syntax", message, at, text("type the character itself"))


def _fail_on_syntax(document: Document, offset: int) -> NoReturn:
    if not (source := document.source.rstrip()):
        fail("syntax", text("this file is empty"), Location(document.path, 1, 1), text("fill it in, or delete it"))
    if offset >= len(source):
        at = document.at_offset(len(source))
        fail("syntax", text("the file ends too soon"), at, text("close every bracket and quote"))
    fail("syntax", text("this is not valid JSON"), document.at_offset(offset), _advice(source, offset))


def _advice(source: str, offset: int) -> Text:
    found, before = source[offset], source[:offset].rstrip()[-1:]
    if hint := pasting_hint(source[offset : offset + 7]):
        return hint
    if found in "“”‘’【】" or narrow(found) != found:
        return text("use ASCII punctuation and digits, not the full-width kind")
    if found in "/'," or (before in (",", "{") and (found in "]}" or found.isalpha())):
        return text("JSON allows no comments, trailing commas, single quotes or bare keys")
    return text("look for a missing comma, quote or bracket just before it")
