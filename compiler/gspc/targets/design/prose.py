"""The author's Markdown as HTML that runs nothing and loads nothing."""

import re
from base64 import b64decode, b64encode
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

from markupsafe import Markup

from gspc.documents.metadata import bare_picture
from gspc.graph import step

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_HEADINGS_ABOVE = 2
"""The page's title and its section's, so that `#` becomes an h3."""
_CHINESE = "zh-CN"
_OUTWARD = re.compile(r"https?://|mailto:", re.IGNORECASE)
_EMBEDDED = re.compile(r"(data:image/(?:png|jpeg|gif|webp);base64,)(.*)", re.IGNORECASE)
_SOFT_BREAK = re.compile(r"(?<=(?P<before>\S))\n(?![\s*•-]|\d+[.)、])")


def markdown(source: str, language: str = "en", *, keep_title: bool = True) -> Markup:
    """Notes may go on in Chinese after the heading "# zh-CN". Then only the part in `language` is given."""
    return Markup(_html(source, language, keep_title))


@step
def _html(source: str, language: str, keep_title: bool) -> str:
    parser = _parser()
    tokens = parser.parse(source)
    if not keep_title and tokens and tokens[0].tag == "h1":
        del tokens[:3]
    tokens = _in_language(tokens, language)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(int(token.tag[1]) + _HEADINGS_ABOVE, 6)}"
        for child in token.children or ():
            _keep_offline(child)
    return str(parser.renderer.render(tokens, parser.options, {}))


def _in_language(tokens: list["Token"], language: str) -> list["Token"]:
    for index, token in enumerate(tokens):
        if (token.type, token.tag) == ("heading_open", "h1") and tokens[index + 1].content == _CHINESE:
            return tokens[index + 3 :] if language == _CHINESE else tokens[:index]
    return tokens


def reflowed(context: str) -> str:
    """Plain text without the line breaks that only kept its source narrow. Paragraphs and lists keep theirs."""
    return _SOFT_BREAK.sub(lambda found: " " if found["before"].isascii() else "", context.strip())


def _keep_offline(token: "Token") -> None:
    if token.type == "image" and (embedded := _EMBEDDED.fullmatch(str(token.attrs["src"]))):
        try:
            token.attrs["src"] = embedded[1] + b64encode(bare_picture(b64decode(unquote(embedded[2])))).decode()
        except (OSError, SyntaxError, ValueError):
            token.attrs["src"] = embedded[1]
    elif token.type == "image":
        address = str(token.attrs["src"])
        token.type, token.attrs, token.children = "code_inline", {"class": "absent-image"}, None
        token.content = f"{token.content} ({address})".strip()
    elif token.type == "link_open" and not _OUTWARD.match(address := str(token.attrs["href"])):
        # A file beside the note is not beside the page.
        token.attrs = {"title": address}


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
