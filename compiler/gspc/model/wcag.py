"""Contrast as WCAG 2.2 defines it (https://www.w3.org/TR/WCAG22/#dfn-contrast-ratio).

Colours are `#RRGGBB` or `#RRGGBBAA`. Ratios are never rounded: 4.499 does not reach 4.5.
"""

from functools import lru_cache
from math import floor

_LINEAR = [
    part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in (n / 255 for n in range(256))
]


def contrast_ratio(foreground: str, background: str) -> float:
    """From 1 to 21. A translucent foreground is blended first; a translucent background lies on white."""
    if len(foreground) + len(background) > 2 * len("#RRGGBB"):
        background = blend(background, "#FFFFFF")
        foreground = blend(foreground, background)
    one, other = _luminance(foreground) + 0.05, _luminance(background) + 0.05
    return one / other if one > other else other / one


@lru_cache(maxsize=8192)
def blend(color: str, ground: str, alpha: float = 1.0) -> str:
    """The pixel that `color`, faded by `alpha`, leaves on an opaque `ground`."""
    if alpha == 1 and not color[7:]:
        return color
    top, under = bytes.fromhex(f"{color[1:]}FF"), bytes.fromhex(ground[1:])
    opacity = alpha * top[3] / 255
    return "#" + bytes([round(under[at] + (top[at] - under[at]) * opacity) for at in range(3)]).hex().upper()


def mix(start: str, end: str, by: float) -> str:
    """As `mixColors` of templates/runtime/kit/color.ts."""
    ends = zip(*(bytes.fromhex(f"{color[1:]}FF")[:4] for color in (start, end)), strict=True)
    return "#" + bytes(floor(one + (other - one) * by + 0.5) for one, other in ends).hex().upper()


def shown_ratio(ratio: float) -> str:
    """Rounded down, so that a failing 2.999 does not read as the 3 it needs."""
    return f"{floor(ratio * 100) / 100:.2f}"


@lru_cache(maxsize=8192)
def _luminance(color: str) -> float:
    red, green, blue = bytes.fromhex(color[1:])
    return float(0.2126 * _LINEAR[red] + 0.7152 * _LINEAR[green] + 0.0722 * _LINEAR[blue])
