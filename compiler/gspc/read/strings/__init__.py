"""Reads the player-facing text."""
