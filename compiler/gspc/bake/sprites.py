"""A game's own atlas: the sprites that it uses, and its surfaces."""

from dataclasses import replace

from gspc import library
from gspc.bake.atlas.compose import bake_atlas
from gspc.bake.atlas.options import AtlasOptions
from gspc.bake.atlas.pages import Atlas, Frame
from gspc.bake.surfaces import SOFT_ALPHA_STEP, surface_sprites
from gspc.diagnostics import Diagnostics
from gspc.model.assets import SPRITE_SCALE, Borders
from gspc.model.game import Game

PLATE_SPRITE = "ui/disc"
"""Cocos draws every rounded box by slicing it through its middle."""

# The extruded pixels are the gap: a sprite that is opaque to its edge stays so, however it is filtered.
_OPTIONS = AtlasOptions(scale=SPRITE_SCALE, rotate=False, trim=False, padding=0, extrude=1)


def bake_sprites(game: Game, diagnostics: Diagnostics) -> Atlas:
    sprites = [game.assets.sprites[name] for name in game.usage.sprites | {PLATE_SPRITE}]
    sprites = [
        replace(each, alpha_step=SOFT_ALPHA_STEP) if each.path.is_relative_to(library.ASSETS) else each
        for each in sprites
    ]
    atlas = bake_atlas([*sprites, *surface_sprites(game)], diagnostics, _OPTIONS)
    return Atlas(tuple(replace(page, frames=tuple(map(_as_plate, page.frames))) for page in atlas.pages))


def _as_plate(frame: Frame) -> Frame:
    return replace(frame, borders=Borders(*[frame.width // 2] * 4)) if frame.name == PLATE_SPRITE else frame
