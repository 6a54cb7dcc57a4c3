"""A Cocos Creator 3.8.8 project."""
