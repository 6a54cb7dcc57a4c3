"""A Cocos Creator 3.8.8 project."""

from gspc.targets.cocos.project import build_cocos, rewritten_by_editor

__all__ = ["build_cocos", "rewritten_by_editor"]
