"""The files that tell an engine where each sprite lies."""

import json
import plistlib

from gspc.bake.atlas.pages import AtlasPage, Frame


def plist(page: AtlasPage) -> bytes:
    """Cocos's property list, format 3."""
    metadata = {
        "format": 3,
        "pixelFormat": "RGBA8888",
        "premultiplyAlpha": False,
        "realTextureFileName": f"{page.name}.png",
        "size": _pair(page.width, page.height),
        "textureFileName": f"{page.name}.png",
    }
    frames = {frame.name + frame.suffix: _plist_frame(frame) for frame in page.frames}
    return plistlib.dumps({"frames": frames, "metadata": metadata})


def texture_packer_json(page: AtlasPage) -> bytes:
    """TexturePacker's hash format, which PixiJS and Phaser read."""
    meta = {
        "app": "gspc",
        "version": "1.0",
        "image": f"{page.name}.png",
        "format": "RGBA8888",
        "size": {"w": page.width, "h": page.height},
        "scale": "1",
    }
    frames = {frame.name + frame.suffix: _json_frame(frame) for frame in page.frames}
    return (json.dumps({"frames": frames, "meta": meta}, ensure_ascii=False, indent=1) + "\n").encode()


def _plist_frame(frame: Frame) -> dict[str, object]:
    # From the source's centre to the trimmed part's, with y upwards.
    offset_x = frame.trim_x + (frame.width - frame.source_width) / 2
    offset_y = (frame.source_height - frame.height) / 2 - frame.trim_y
    return {
        "aliases": [],
        "spriteOffset": _pair(offset_x, offset_y),
        "spriteSize": _pair(frame.width, frame.height),
        "spriteSourceSize": _pair(frame.source_width, frame.source_height),
        "textureRect": f"{{{_pair(frame.x, frame.y)},{_pair(frame.width, frame.height)}}}",
        "textureRotated": frame.rotated,
    }


def _json_frame(frame: Frame) -> dict[str, object]:
    return {
        "frame": {"x": frame.x, "y": frame.y, "w": frame.width, "h": frame.height},
        "rotated": frame.rotated,
        "trimmed": frame.trimmed,
        "spriteSourceSize": {"x": frame.trim_x, "y": frame.trim_y, "w": frame.width, "h": frame.height},
        "sourceSize": {"w": frame.source_width, "h": frame.source_height},
    }


def _pair(first: float, second: float) -> str:
    return f"{{{first:g},{second:g}}}"
