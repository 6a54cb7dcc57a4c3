"""What to build. Naming it costs none of the imports that building does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

PhoneForm = Literal["single", "folder", "fragment"]


@dataclass(frozen=True)
class Options:
    targets: Sequence[str] = ()
    """Empty for those that game.yaml lists, or else the default ones."""
    designs: Sequence[str] = ()
    phone: PhoneForm = "single"
    debug: bool = False
    """Puts the running game in a global, whatever `debugGlobal` in game.yaml says."""
