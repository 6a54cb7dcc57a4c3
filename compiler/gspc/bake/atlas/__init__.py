"""Packs sprites into texture pages (docs/atlases.md)."""
