"""Every target. Their code is imported late, so that the command line can name them without loading it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from gspc.diagnostics import Diagnostics, Text, text
from gspc.model.options import Options

if TYPE_CHECKING:
    from gspc.bake.baked import Baked
    from gspc.graph import Product
    from gspc.model.contrast import Audit
    from gspc.model.game import Game
    from gspc.model.gameplay import Verified

Files = Mapping[str, bytes]
"""By POSIX path below the target's folder."""


class Materials(NamedTuple):
    """All that a target may see."""

    game: Game
    verified: Verified
    audit: Product[Audit]
    """Asking for its value waits for it."""
    baked: Baked
    options: Options

    @property
    def debug(self) -> bool:
        return self.options.debug or self.game.settings.value.get("debugGlobal", False)


class Target(NamedTuple):
    build: Callable[[Materials, Diagnostics], Files]
    next_step: Callable[[str], Text]
    """What the summary tells the user to do with its folder."""
    is_default: bool = True


def _cocos(materials: Materials, _: Diagnostics) -> Files:
    from gspc.targets.cocos.project import build_cocos

    return build_cocos(materials.game, materials.baked)


def _minigame(platform: str, materials: Materials, _: Diagnostics) -> Files:
    from gspc.targets.wechat import build_minigame

    return build_minigame(materials.game, materials.baked, platform, materials.debug)


def _phone(materials: Materials, _: Diagnostics) -> Files:
    from gspc.targets.phone import build_phone

    return build_phone(materials.game, materials.baked, materials.options.phone, materials.debug)


def _design(materials: Materials, diagnostics: Diagnostics) -> Files:
    from gspc.targets.design import build_design

    return build_design(materials.game, materials.verified, materials.baked, materials.audit, diagnostics)


TARGETS = {
    "cocos": Target(_cocos, lambda folder: text("open {folder} in Cocos Creator 3.8.8", folder=folder)),
    "wechat": Target(
        partial(_minigame, "wechat"), lambda folder: text("open {folder} in WeChat DevTools", folder=folder)
    ),
    "douyin": Target(
        partial(_minigame, "douyin"),
        lambda folder: text("open {folder} in Douyin DevTools", folder=folder),
        is_default=False,
    ),
    "phone": Target(_phone, lambda folder: text("play {folder}index.html", folder=folder)),
    "design": Target(_design, lambda folder: text("read {folder}index.html", folder=folder)),
}
DEFAULT_TARGETS = tuple(name for name, target in TARGETS.items() if target.is_default)
