"""Packs sprites into texture pages."""

from gspc.bake.atlas.pages import Atlas, AtlasPage, Frame

__all__ = ["Atlas", "AtlasPage", "Frame"]
