"""Which terms a font comes under, and which names they keep a subset from using."""

import re
from collections.abc import Iterable

from gspc.model.fonts import FontSource, LicenceFile

_COMPARED_LETTERS = 40
_BOILERPLATE = re.compile(r"copyright|\(c\)|[\W\d_]")
_OPEN_FONT_LICENCE = re.compile(r"open\s*font|\bofl\b", re.I)

# The Open Font License itself says `"Reserved Font Name" refers to` and `the Reserved Font Name(s)`, never "with".
_RESERVATION = re.compile(
    r"with\s+(?:the\s+)?Reserved\s+Font\s+Names?\s*:?\s*(.+?)(?:\.\s|\.?$|\n\s*\n|\nCopy)", re.I | re.S
)
_QUOTED = re.compile(r"""["'“”‘’«]([^"'“”‘’«»]+)["'“”‘’»]""")
_SEPARATOR = re.compile(r"[,;()]|\band\b")
# Bitstream's licence, which DejaVu has too, reserves its names in other words.
_BITSTREAM = r"(?s)names\s+not\s+containing\s+either\s+the\s+words\s+(.+?)\."


def licence_of(source: FontSource, copyright: str, *terms: str) -> str:
    """The notices inside the font, and then the first file near it that is its own."""
    file = next((file.text for file in source.licences if _is_own(file, copyright, " ".join(terms).strip())), "")
    notices = "".join(f"{notice}\n" for notice in (copyright, *terms) if _letters(notice) not in _letters(file))
    return "\n".join(filter(None, (notices, file)))


def _is_own(file: LicenceFile, copyright: str, terms: str) -> bool:
    if file.tie == "name" or (file.tie == "folder" and (not terms or _OPEN_FONT_LICENCE.search(terms))):
        return True
    opening = next(filter(None, map(_letters, file.text.splitlines())), "")[:_COMPARED_LETTERS]
    return bool(opening) and opening in _letters(copyright + terms)


def _letters(words: str) -> str:
    """A font and its licence file often differ in their years, and in how they write ©."""
    return _BOILERPLATE.sub("", words.casefold())


def reserved_names(notices: Iterable[str]) -> list[str]:
    """The names that a changed font may not use, from copyright notices and licences."""
    names = []
    for notice in notices:
        for listed in _RESERVATION.findall(notice) + (re.findall(_BITSTREAM, notice) if "Bitstream" in notice else []):
            found = _QUOTED.findall(listed) or _SEPARATOR.split(listed.partition("\n")[0])
            names += [name.strip(" .,\r") for name in found if any(map(str.isalnum, name)) and "<" not in name]
    return list(dict.fromkeys(names))
