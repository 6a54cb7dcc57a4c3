"""Checks on the model that no single reader can make."""
