"""Fonts as they were read, before baking."""

from pathlib import Path
from typing import Literal, NamedTuple


class LicenceFile(NamedTuple):
    text: str
    tie: Literal["name", "folder", "none"]
    """What shows that it is the font's: it is named after it, or lies where no other family does."""


class FontSource(NamedTuple):
    path: Path
    content: bytes
    licences: tuple[LicenceFile, ...] = ()
    """The files near it that may be its licence, the likeliest first."""
