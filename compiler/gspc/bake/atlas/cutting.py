"""Finds the part of each sprite that goes on a page, and hands out its pixels when that page is drawn."""

import hashlib
import json
from collections.abc import Sequence
from concurrent.futures import Executor
from typing import NamedTuple

from PIL import Image

from gspc.bake.atlas.options import AtlasOptions
from gspc.bake.atlas.pictures import decode
from gspc.cache import cached
from gspc.diagnostics import BuildError, Diagnostics, text
from gspc.diagnostics.progress import progress
from gspc.model.assets import SpriteSource

_CACHE = "atlas-cuts-1"
_KEPT_PIXELS = 40_000_000
"""Past this many, a sprite is decoded again for its page, so that memory does not grow with the pixels of a set."""
_BATCH = 16
_VISIBLE = bytes([0] + [255] * 255)


class Cut(NamedTuple):
    digest: str
    """Equal for parts that look the same."""
    left: int
    top: int
    width: int
    height: int
    source_width: int
    source_height: int
    blank: bool
    animated: bool


class Cutter:
    def __init__(self, options: AtlasOptions) -> None:
        self._options = options
        self._kept: dict[str, Image.Image] = {}
        self._kept_pixels = 0

    def cut_all(self, sprites: Sequence[SpriteSource], pool: Executor, diagnostics: Diagnostics) -> list[Cut | None]:
        """None stands for a sprite that cannot be read, which is reported."""
        results: list[Cut | BuildError] = []

        def cut_batch(start: int) -> list[Cut | BuildError]:
            return [self._try_cut(sprite) for sprite in sprites[start : start + _BATCH]]

        def produce() -> bytes:
            with progress(text("Reading sprites"), len(sprites)) as advance:
                for batch in pool.map(cut_batch, range(0, len(sprites), _BATCH)):
                    results.extend(batch)
                    advance(len(batch))
            if faults := [fault for each in results if isinstance(each, BuildError) for fault in each.diagnostics]:
                raise BuildError(faults)
            return json.dumps(results).encode()

        key: list[str | bytes] = [str((self._options.scale, self._options.resize))]
        for sprite in sprites:
            key += [f"{sprite.kind} {self._trims(sprite)} {sprite.alpha_step}", sprite.content]
        with diagnostics.recover():
            return [Cut(*fields) for fields in json.loads(cached(_CACHE, key, produce))]
        return [each if isinstance(each, Cut) else None for each in results]

    def pixels(self, sprite: SpriteSource, cut: Cut) -> Image.Image:
        kept = self._kept.pop(cut.digest, None)
        return kept if kept is not None else self._cut(sprite)[1]

    def _trims(self, sprite: SpriteSource) -> bool:
        """An engine stretches what is left of a sliced sprite over its whole box, so trimming would change it."""
        return sprite.slicing.trimmed if sprite.slicing else self._options.trim

    def _try_cut(self, sprite: SpriteSource) -> Cut | BuildError:
        try:
            cut, picture = self._cut(sprite)
        except BuildError as fault:
            return fault
        if self._kept_pixels < _KEPT_PIXELS and cut.digest not in self._kept:
            self._kept[cut.digest] = picture
            self._kept_pixels += cut.width * cut.height
        return cut

    def _cut(self, sprite: SpriteSource) -> tuple[Cut, Image.Image]:
        source = decode(sprite, self._options.scale, self._options.resize)
        alpha = source.getchannel("A")
        if (step := sprite.alpha_step) > 1:
            alpha = alpha.point(lambda level: round(level / step) * step)
            source.putalpha(alpha)
        visible = alpha.getbbox()
        left, top, right, bottom = (visible or (0, 0, 1, 1)) if self._trims(sprite) else (0, 0, *source.size)
        # Editors leave any colour under transparent pixels, which must not tell two sprites apart.
        picture = Image.new("RGBA", (right - left, bottom - top))
        picture.paste(source, (-left, -top), Image.frombytes("L", alpha.size, alpha.tobytes().translate(_VISIBLE)))
        digest = f"{picture.width}:{hashlib.sha256(picture.tobytes()).hexdigest()}"
        return Cut(digest, left, top, *picture.size, *source.size, visible is None, source.info["animated"]), picture
