"""A Cocos Creator 3.8.8 project."""

from gspc.targets.cocos.project import build_cocos

__all__ = ["build_cocos"]
