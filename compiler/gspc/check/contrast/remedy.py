"""Finds the nearest colour that passes."""

from functools import cache

from gspc.cache import cached
from gspc.model.wcag import contrast_ratio

_HALVINGS = 10


@cache
def nearest_passing(color: str, against: str, minimum: float) -> str | None:
    """The same hue, lighter or darker by as little as will do in OKLCH. None where not even black or white would."""
    key = (color, against, str(minimum))
    return cached("nearest-color", key, lambda: _search(color, against, minimum).encode()).decode() or None


def _search(color: str, against: str, minimum: float) -> str:
    from coloraide import Color

    start, chroma, hue = Color(color[:7]).convert("oklch").coords()

    @cache
    def at(lightness: float) -> str:
        # Towards black and white there is no room for chroma; fitting takes away just what does not fit.
        fitted = Color("oklch", [lightness, chroma, hue]).convert("srgb").fit(method="raytrace")
        return str(fitted.to_string(hex=True, upper=True, fit=False))

    def halved(failing: float, passing: float) -> tuple[float, float]:
        middle = (failing + passing) / 2
        return (failing, middle) if contrast_ratio(at(middle), against) >= minimum else (middle, passing)

    spans = [(start, end) for end in (0.0, 1.0) if contrast_ratio(at(end), against) >= minimum]
    if not spans:
        return ""
    for _ in range(_HALVINGS):
        # A side that still fails further away than the other passes has lost.
        reach = min(abs(passing - start) for _, passing in spans)
        spans = [halved(failing, passing) for failing, passing in spans if abs(failing - start) <= reach]
    return min((abs(passing - start), at(passing)) for _, passing in spans)[1]
