"""Finds the nearest colour that passes."""

from functools import cache

from gspc.cache import cached
from gspc.wcag import contrast_ratio

_HALVINGS = 10


@cache
def nearest_passing(color: str, against: str, minimum: float) -> str | None:
    """The same hue, lighter or darker by as little as will do in OKLCH. None where not even black or white would."""
    key = (color, against, str(minimum))
    return cached("nearest-color", key, lambda: _search(color, against, minimum).encode()).decode() or None


def _search(color: str, against: str, minimum: float) -> str:
    from coloraide import Color

    start = Color(color[:7]).convert("oklch")

    def at(lightness: float) -> str:
        # Towards black and white there is no room for chroma; fitting takes away just what does not fit.
        fitted = start.clone().set("lightness", lightness).convert("srgb").fit(method="raytrace")
        return str(fitted.to_string(hex=True, upper=True))

    found = []
    for end in (0.0, 1.0):
        failing, passing = start["lightness"], end
        if contrast_ratio(at(end), against) < minimum:
            continue
        for _ in range(_HALVINGS):
            middle = (failing + passing) / 2
            failing, passing = (
                (failing, middle) if contrast_ratio(at(middle), against) >= minimum else (middle, passing)
            )
        found.append((abs(passing - start["lightness"]), at(passing)))
    return min(found)[1] if found else ""
