"""Cuts fonts down to the characters in use."""

from gspc.bake.fonts.baked import BakedFont

__all__ = ["BakedFont"]
