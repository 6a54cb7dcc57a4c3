"""Turns a file's bytes into text, with `\\n` for every kind of line end."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from gspc.diagnostics import Diagnostics, Location, fail, text

_UNICODE = ("utf_16", "utf_32", "utf_16_le", "utf_16_be")
_LETTER = re.compile("[\u3040-\u9fff\ue000-\uf8ff]")
_TWO_HANZI = re.compile("[\u4e00-\u9fff]{2}")
_OFFICE_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")


def decode(content: bytes, path: Path, diagnostics: Diagnostics, *, table: bool = False) -> str:
    """Raises `BuildError` if it would be garbled. A `table` gets no warning for GBK: that is how Excel saves CSV."""
    help = text('save it as "CSV UTF-8", or as .xlsx') if table else text("save the file as UTF-8")
    if content.startswith(_OFFICE_MARKS):
        message = text("this is a workbook or a formatted document, although its name says otherwise")
        fail("encoding", message, Location(path), help)
    decoded, encoding = _best(content, ["gb18030"])
    if encoding.startswith("utf"):
        return decoded
    as_utf8 = content.decode(errors="replace")
    before = as_utf8.partition("\ufffd")[0]
    at = Location(path, before.count("\n") + 1, len(before) - before.rfind("\n"))
    if not encoding or not _is_chinese(decoded, as_utf8):
        fail("encoding", text("this file is not UTF-8, UTF-16 or GBK text"), at, help)
    if not table:
        diagnostics.warning("encoding", text("this file is not UTF-8, and was read as GBK"), at, help)
    return decoded


def decode_loosely(content: bytes) -> str:
    """For text whose words the game does not show, such as a licence or the names of an SVG's layers."""
    return _best(content, ["gb18030", "cp1252"])[0] or content.decode(errors="replace")


def _best(content: bytes, code_pages: Sequence[str]) -> tuple[str, str]:
    """The text and its encoding; both are empty if no candidate fits."""
    is_wide = b"\0" in content or content.startswith((b"\xff\xfe", b"\xfe\xff"))
    # Valid UTF-8 is never put to the vote, which takes "3 × 4" for Chinese.
    with suppress(UnicodeDecodeError):
        if not is_wide and not _mixes_alphabets(decoded := content.decode()):
            return _plain_lines(decoded), "utf_8"
    from charset_normalizer import from_bytes

    candidates = [*_UNICODE] if is_wide else [*code_pages]
    match = from_bytes(content, cp_isolation=candidates, threshold=1, preemptive_behaviour=False).best()
    return ("", "") if match is None else (_plain_lines(str(match)), match.encoding)


def _mixes_alphabets(decoded: str) -> bool:
    """A word or two of GBK can be valid UTF-8: 模式 is "ģʽ"."""
    if decoded.isascii() or re.search("[^\0-\u07ff]", decoded):
        return False
    words = re.findall(r"\b[\u00c0-\u02bb\u02bd-\u07ff]{2,}\b", decoded)
    return any(len({unicodedata.name(char, "")[:4] for char in word if char.isalpha()}) > 1 for word in words)


def _is_chinese(decoded: str, as_utf8: str) -> bool:
    """Nearly any bytes pass for GB18030. Other code pages, and lines in UTF-8, give rare characters."""
    letters = _LETTER.findall(decoded)
    common = len("".join(char for char in letters if char >= "\u4e00").encode("gb2312", errors="ignore")) // 2
    return 2 * common >= len(letters) and not any(
        _TWO_HANZI.search(line) for line in as_utf8.split("\n") if "\ufffd" not in line
    )


def _plain_lines(decoded: str) -> str:
    # Converting CRLF a second time doubles the CR. Joining files leaves their marks inside, and `copy` adds a Ctrl-Z.
    if "\r" in decoded:
        decoded = decoded.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return decoded.lstrip("\ufeff").replace("\n\ufeff", "\n").removesuffix("\x1a")
