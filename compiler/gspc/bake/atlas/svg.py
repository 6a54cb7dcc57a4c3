"""Draws an SVG from its own text alone: no other file, no network and no system font."""

import math
import re
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat

from gspc.diagnostics import Location, Text, fail, text
from gspc.documents.encodings import decode_loosely

_MAX_DEPTH = 100
_LENGTH = re.compile(r"\s*(\+?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)(px|pt|pc|mm|cm|in|em|)\s*")
_PIXELS_PER = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
_DECLARATION = re.compile(r"\A\s*<\?xml\s[^>]*>")
_EMBEDDED_PICTURE = re.compile(r"data:(image|img)/(png|jpe?g|gif|webp)[;,]", re.IGNORECASE)
_SVG_NAMESPACE = "http://www.w3.org/2000/svg"


class Svg:
    """A checked drawing. Its size is known before any pixel is allocated."""

    def __init__(self, path: Path, content: bytes) -> None:
        self._path = path
        # XML allows nothing before its declaration, but people leave blank lines there. It has done its work anyway.
        self._source = _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), decode_loosely(content))
        self._open_elements: list[str] = []
        self.size = (0.0, 0.0)
        self._parser = expat.ParserCreate(namespace_separator=" ")
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = lambda _: self._open_elements.pop()
        self._parser.CharacterDataHandler = self._characters
        self._parser.EntityDeclHandler = self._entity
        try:
            self._parser.Parse(self._source, True)
        except expat.ExpatError as error:
            message = text("this is not valid SVG: {reason}", reason=expat.ErrorString(error.code))
            self._fail(message, text("export it again from the drawing program"))

    def png(self, width: int, height: int) -> bytes:
        import resvg_py

        try:
            return bytes(
                resvg_py.svg_to_bytes(self._source, width=width, height=height, dpi=96, skip_system_fonts=True)
            )
        except ValueError as error:
            message = text("this SVG cannot be drawn: {reason}", reason=error)
            fail("svg", message, Location(self._path), text("export it again as plain SVG 1.1"))

    def _start(self, qualified_name: str, attributes: dict[str, str]) -> None:
        namespace, _, name = qualified_name.rpartition(" ")
        if not self._open_elements:
            if name != "svg" or namespace not in ("", _SVG_NAMESPACE):
                self._fail(text("this file does not start with <svg>"), text("export it again as SVG"))
            self.size = self._measure(attributes)
        self._open_elements.append(name if namespace in ("", _SVG_NAMESPACE) else qualified_name)
        if len(self._open_elements) > _MAX_DEPTH:
            self._fail(text("nested more than {limit} deep", limit=_MAX_DEPTH), text("ungroup the shapes"))
        for key, value in attributes.items():
            if key.rpartition(" ")[2] == "href" and name != "a":
                self._check_reference(name, value)

    def _check_reference(self, element: str, target: str) -> None:
        # The renderer takes whatever an <image> names for a path, even "#name".
        inside = target.startswith("#") and element != "image" and not re.search(r"[/\\]", target)
        if not inside and not _EMBEDDED_PICTURE.match(target):
            message = text('this drawing needs "{target}", which is not a part of it', target=target[:80])
            self._fail(message, text("embed the picture as PNG or JPEG when exporting, or paste its shapes in"))

    def _characters(self, characters: str) -> None:
        if characters.strip() and {"text", "flowRoot", "foreignObject"}.intersection(self._open_elements):
            message = text("text in an SVG would depend on the fonts of the computer that builds it")
            self._fail(message, text("convert the text to outlines, or show it with a label"))

    def _entity(self, name: str, _parameter: bool, value: str | None, *_source: str | None) -> None:
        # Illustrator abbreviates its namespaces with entities, so plain ones pass.
        if value is None or "&" in value or "<" in value:
            message = text('the entity "{name}" is more than plain text', name=name)
            self._fail(message, text("remove the DOCTYPE, and write the content in place"))

    def _measure(self, attributes: dict[str, str]) -> tuple[float, float]:
        width, height = _pixels(attributes.get("width", "")), _pixels(attributes.get("height", ""))
        box = [_pixels(number) for number in attributes.get("viewBox", "").replace(",", " ").split()[2:]]
        if len(box) == 2 and box[0] and box[1]:
            width = width if width is not None else box[0] * (height / box[1] if height else 1)
            height = height if height is not None else box[1] * width / box[0]
        if not width or not height or not math.isfinite(width * height):
            self._fail(text("this SVG has no size"), text('give it a width and a height, or a viewBox="0 0 32 32"'))
        return width, height

    def _fail(self, message: Text, help: Text) -> NoReturn:
        line, lines = self._parser.CurrentLineNumber, self._source.split("\n")
        excerpt = lines[line - 1].rstrip() if line <= len(lines) else ""
        fail("svg", message, Location(self._path, line, self._parser.CurrentColumnNumber + 1, 1, excerpt), help)


def _pixels(length: str) -> float | None:
    found = _LENGTH.fullmatch(length)
    return float(found[1]) * _PIXELS_PER[found[2]] if found else None
