"""Turns sound definitions into files."""

from gspc.bake.sounds.baked import BakedSound

__all__ = ["BakedSound"]
