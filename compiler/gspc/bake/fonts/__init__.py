"""Cuts fonts down to the characters in use. What is named here loads no font library on a hit in the cache."""

from gspc.bake.fonts.baked import BakedFont
from gspc.bake.fonts.game_font import bake_font
from gspc.bake.fonts.woff import to_woff2

__all__ = ["BakedFont", "bake_font", "to_woff2"]
