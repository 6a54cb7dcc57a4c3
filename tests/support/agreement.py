"""Lists the ways in which two hosts' snapshots of one moment differ. An empty list means that they agree."""

import math

from PIL import Image, ImageChops

BOARD_TOLERANCE = 0.01
WIDGET_TOLERANCE = 1
_SAME_POINT = 0.001


def board_differences(first, second):
    """Operation by operation: kind, colour, sprite or text, and each point and length to a hundredth of a pixel."""
    ones, others = ([_simplified(operation) for operation in shot["board"]] for shot in (first, second))
    if len(ones) != len(others):
        return [f"{len(ones)} operations against {len(others)}"]
    pairs = enumerate(zip(ones, others, strict=True))
    return [f"operation {index}: {one} against {other}" for index, (one, other) in pairs if not _alike(one, other)]


def widget_differences(first, second):
    """The same widgets with the same text and colour, each edge within a pixel."""
    found = [f"{key} is on one host only" for key in sorted(first["rects"].keys() ^ second["rects"].keys())]
    for key in sorted(first["rects"].keys() & second["rects"].keys()):
        one, other = first["rects"][key], second["rects"][key]
        if not _near(_edges(*one), _edges(*other), WIDGET_TOLERANCE):
            found.append(f"{key} is at {one} against {other}")
        one, other = ((shot["texts"].get(key), rgba(shot["colors"].get(key, ""))) for shot in (first, second))
        if one != other:
            found.append(f"{key} has {one} against {other}")
    return found


def differing_spots(first, second, size):
    """How many squares of 4 by 4 CSS pixels plainly differ between two PNG files of a screen of this size."""
    coarse = [side // 4 for side in size]
    one, other = (Image.open(path).convert("RGB").resize(coarse, Image.Resampling.BOX) for path in (first, second))
    red, green, blue = ImageChops.difference(one, other).split()
    return sum(ImageChops.lighter(red, ImageChops.lighter(green, blue)).histogram()[64:])


def rgba(color):
    """An opaque colour may come with its last two digits or without them."""
    return color + "FF" if len(color) == 7 else color


def _simplified(operation):
    """Cocos strokes no point twice, and draws a line of no length as the dot that it looks like."""
    if operation["op"] != "line":
        return operation
    points = operation["points"]
    points = [at for index, at in enumerate(points) if index == 0 or math.dist(at, points[index - 1]) > _SAME_POINT]
    if len(points) == 1:
        return {"op": "circle", "points": points, "radius": operation["width"] / 2, "color": operation["color"]}
    if math.dist(points[0], points[-1]) <= _SAME_POINT:
        points.pop()
    return operation | {"points": points}


def _alike(one, other):
    return (
        all(one.get(name) == other.get(name) for name in ("op", "sprite", "text"))
        and _near(_lengths(one), _lengths(other), BOARD_TOLERANCE)
        and one["color"][:7] == other["color"][:7]
        # Each host rounds opacity to a byte in its own place.
        and abs(_opacity(one) - _opacity(other)) <= 1
    )


def _lengths(operation):
    places = [value for point in operation["points"] for value in point]
    return [*places, *operation.get("size", []), operation.get("width", 0), operation.get("radius", 0)]


def _opacity(operation):
    return int(rgba(operation["color"])[7:], 16)


def _edges(x, y, width, height):
    return [x, y, x + width, y + height]


def _near(ones, others, tolerance):
    return len(ones) == len(others) and all(abs(a - b) <= tolerance for a, b in zip(ones, others, strict=True))
