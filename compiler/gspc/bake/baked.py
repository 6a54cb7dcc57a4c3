"""What the bake stage makes once, for all targets."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from gspc.graph import Record

if TYPE_CHECKING:
    from gspc.bake.atlas.pages import Atlas
    from gspc.bake.fonts import BakedFont
    from gspc.bake.sounds import BakedSound
    from gspc.model.ui import Page


class Baked(Record):
    """The first five fields are parts of `GameData` of templates/runtime/data.ts."""

    shell: Mapping[str, Any]
    pages: Mapping[str, Any]
    text: Mapping[str, Any]
    levels: Mapping[str, Any]
    look: Sequence[Mapping[str, Any]]
    outlines: Sequence[Mapping[str, Any]]
    """The look of `Game.outlines`."""
    tinted_pages: Mapping[str, Page]
    """The game's pages, with no tint on a picture that is not white."""
    packs: Mapping[str, list[Any]]
    """`PackedLevel`s by pack name."""
    pack_files: Mapping[str, bytes]
    """The same as JSON."""
    atlas: Atlas
    """No frame is rotated, and each is drawn without its trimmed margins."""
    fonts: Mapping[str, BakedFont]
    """By weight: `regular` and `bold`."""
    sounds: Mapping[str, BakedSound]

    @property
    def data(self) -> dict[str, Any]:
        return self.data_with(self.look)

    def data_with(self, designs: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        """For a step that other directions serve as well, and that a changed colour should leave alone."""
        return {**self.shell, **self.pages, **self.text, "designs": designs, **self.levels}
