"""What baking a sound gives."""

from dataclasses import dataclass


@dataclass(frozen=True)
class BakedSound:
    name: str
    suffix: str
    """With its dot: `.wav` or `.mp3`."""
    content: bytes
