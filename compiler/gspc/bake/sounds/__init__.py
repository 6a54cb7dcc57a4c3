"""Turns sound definitions into files."""

from gspc.bake.sounds.baked import BakedSound, bake_sound

__all__ = ["BakedSound", "bake_sound"]
