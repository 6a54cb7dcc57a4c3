"""Contrast as WCAG 2.2 defines it (https://www.w3.org/TR/WCAG22/#dfn-contrast-ratio).

Colours are `#RRGGBB` or `#RRGGBBAA`. Ratios are never rounded: 4.499 does not reach 4.5.
"""

from functools import lru_cache
from math import floor

_WHITE = (1.0, 1.0, 1.0)

_Rgb = tuple[float, ...]


@lru_cache(maxsize=8192)
def contrast_ratio(foreground: str, background: str) -> float:
    """From 1 to 21. A translucent foreground is blended first; a translucent background lies on white."""
    beneath = _over(background, _WHITE)
    darker, lighter = sorted((_luminance(_over(foreground, beneath)), _luminance(beneath)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=8192)
def blend(foreground: str, background: str, alpha: float = 1.0) -> str:
    """The opaque colour seen where `foreground`, faded by `alpha`, is painted on `background`."""
    return "#" + "".join(f"{round(part * 255):02X}" for part in _over(foreground, _over(background, _WHITE), alpha))


def mix(start: str, end: str, by: float) -> str:
    """As `mixColors` of templates/runtime/kit/color.ts."""
    ends = zip(*(bytes.fromhex(f"{color[1:]}FF")[:4] for color in (start, end)), strict=True)
    return "#" + bytes(floor(one + (other - one) * by + 0.5) for one, other in ends).hex().upper()


def shown_ratio(ratio: float) -> str:
    """Rounded down, so that a failing 2.999 does not read as the 3 it needs."""
    return f"{floor(ratio * 100) / 100:.2f}"


def _over(color: str, beneath: _Rgb, alpha: float = 1.0) -> _Rgb:
    parts = [byte / 255 for byte in bytes.fromhex(color[1:])]
    opacity = alpha * (parts.pop() if len(parts) == 4 else 1.0)
    return tuple(part * opacity + under * (1 - opacity) for part, under in zip(parts, beneath, strict=True))


def _luminance(color: _Rgb) -> float:
    red, green, blue = (part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4) for part in color)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
