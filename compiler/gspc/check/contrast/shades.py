"""The colours near a colour."""

from bisect import bisect_left
from functools import cache

from gspc.model.wcag import contrast_ratio

_STEPS = 400
"""From black to white. A step is less than one of a grey's 255."""
_STRIDE = 2


@cache
def shades_of(color: str) -> list[str]:
    """The nearest first. A translucent one is first made more or less so, but not clear, which switches parts off."""
    alpha, start = int(color[7:] or "FF", 16), _start(color)[0]
    veils = sorted(range(1, 255, _STRIDE), key=lambda to: abs(to - alpha)) if alpha < 255 else []
    steps = sorted(range(0, _STEPS + 1, _STRIDE), key=lambda to: abs(to - start))
    return [*(f"{color[:7]}{to:02X}" for to in veils), *dict.fromkeys(_shade(color, step) for step in steps)]


def nearest_passing(color: str, against: str, minimum: float) -> str | None:
    """The same hue, lighter or darker by as little as will do in OKLCH. None where not even black or white would."""
    start, found = _start(color)[0], []
    for side in (range(start, -1, -1), range(start, _STEPS + 1)):
        away = bisect_left(side, True, key=lambda step: contrast_ratio(_shade(color, step), against) >= minimum)
        found += [(away, _shade(color, step)) for step in side[away : away + 1]]
    return min(found)[1] if found else None


@cache
def _start(color: str) -> tuple[int, float, float]:
    from coloraide import Color

    lightness, chroma, hue = Color(color[:7]).convert("oklch").coords()
    return round(lightness * _STEPS), chroma, hue


@cache
def _shade(color: str, step: int) -> str:
    from coloraide import Color

    # Towards black and white there is no room for chroma; fitting takes away just what does not fit.
    fitted = Color("oklch", [step / _STEPS, *_start(color)[1:]]).convert("srgb").fit(method="raytrace")
    return str(fitted.to_string(hex=True, upper=True, fit=False))
