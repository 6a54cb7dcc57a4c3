"""What baking an atlas gives."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Frame:
    """Where a sprite lies on its page, in pixels from the top left.

    `width` and `height` are the trimmed sprite's, upright. A rotated one is turned a quarter clockwise, so on the page
    it is `height` wide. `trim_x` and `trim_y` place the trimmed part in the source picture.
    """

    name: str
    x: int
    y: int
    width: int
    height: int
    rotated: bool
    trim_x: int
    trim_y: int
    source_width: int
    source_height: int

    @property
    def trimmed(self) -> bool:
        return (self.width, self.height) != (self.source_width, self.source_height)


@dataclass(frozen=True)
class AtlasPage:
    name: str
    """The stem of the page's files: `atlas`, then `atlas-2`, `atlas-3`."""
    width: int
    height: int
    png: bytes
    frames: tuple[Frame, ...]


@dataclass(frozen=True)
class Atlas:
    pages: tuple[AtlasPage, ...]
