"""Numbers, dimensions, durations, fonts and curves. Each reader takes a value that is not a bare alias."""

import re
import struct
from typing import Any

from gspc.diagnostics import did_you_mean, text
from gspc.documents import is_number
from gspc.documents.typed import narrow
from gspc.tokens.model import Measure, tidy
from gspc.tokens.values.maths import NUMBER, NotArithmeticError, evaluate
from gspc.tokens.values.site import Site

LENGTH_UNITS = frozenset(
    {"px", "rem", "em", "%", "ch", "ex", "cap", "ic", "lh", "rlh", "pt", "pc", "in", "cm", "mm", "q", "fr", "deg"}
    | {"dp", "sp", "rpx"}
    | {base + axis for base in ("v", "sv", "lv", "dv", "cq") for axis in ("w", "h", "i", "b", "min", "max")}
)
TIME_UNITS = frozenset({"ms", "s"})

MEASURE = re.compile(rf"\s*([-+]?{NUMBER}) ?([a-zA-Z]*|%)\s*")
_DTCG_UNITS = {"dimension": ("px", "rem"), "duration": ("ms", "s")}
_CSS_FUNCTION = re.compile(r"\b(calc|clamp|min|max|var|env|minmax|fit-content)\(")
_CSS_KEYWORDS = frozenset({"auto", "none", "normal", "inherit", "min-content", "max-content", "fit-content"})
_WEIGHTS = {
    name: weight
    for weight, names in {
        100: "thin hairline",
        200: "extralight ultralight extraleicht",
        300: "light leicht",
        400: "normal regular book roman buch",
        500: "medium kraeftig kräftig",
        600: "semibold demibold demi halbfett",
        700: "bold dreiviertelfett",
        800: "extrabold ultrabold fett",
        900: "black heavy extrafett",
        950: "extrablack ultrablack",
    }.items()
    for name in names.split()
}
SLANT = re.compile(r"italic|oblique", re.IGNORECASE)
_CURVES: dict[str, list[float]] = {
    "linear": [0, 0, 1, 1],
    "ease": [0.25, 0.1, 0.25, 1],
    "ease-in": [0.42, 0, 1, 1],
    "ease-out": [0, 0, 0.58, 1],
    "ease-in-out": [0.42, 0, 0.58, 1],
}


def denoised(number: float) -> float:
    """Figma keeps 32-bit floats, and exports 0.1 as 0.10000000149011612."""
    if isinstance(number, float) and len(repr(number)) > 15 and abs(number) < 1e30:
        short = float(f"{number:.7g}")
        if struct.unpack("f", struct.pack("f", short))[0] == number:
            return tidy(short)
    return tidy(number)


def plain_measure(kind: str, value: Any) -> Measure | float | None:
    """A number, a dimension or a duration, if it is written exactly as DTCG has it."""
    if kind == "number":
        return denoised(value) if is_number(value) else None
    is_pair = type(value) is dict and len(value) == 2 and is_number(value.get("value"))
    if is_pair and value.get("unit") in _DTCG_UNITS.get(kind, ()):
        return Measure(denoised(value["value"]), value["unit"])
    return None


def measures(site: Site, value: str) -> list[Measure]:
    """What the text works out to; nothing if it is not arithmetic."""
    value = narrow(value)
    try:
        found = MEASURE.fullmatch(value)
        if found and abs(float(found[1])) < 1e300:
            return [Measure(tidy(float(found[1])), found[2].lower())]
        return [Measure(tidy(result.value), result.unit) for result in evaluate(value)]
    except NotArithmeticError:
        return []
    except ArithmeticError:
        site.fail(text('"{value}" has no finite answer', value=value[:60]), text("check for a division by zero"))


def number(site: Site, value: Any) -> float:
    if is_number(value):
        return denoised(value)
    found = measures(site, site.interpolate(value)) if isinstance(value, str) else []
    # A tool's unitless sizes were given px when they were read, which a number made from them loses again.
    units = ("", "%") if site.is_strict and "{" not in str(value) else ("", "%", "px")
    if len(found) != 1 or found[0].unit not in units:
        site.reject(value, "number", text("write a number with no unit, as in 1.5"))
    site.departs(text('the number "{value}" is written as text', value=value), text("write it without quotes"))
    return tidy(found[0].value / 100) if found[0].unit == "%" else found[0].value


def dimension(site: Site, value: Any) -> Measure | str:
    return _measure(site, value, "dimension", "px", LENGTH_UNITS)


def duration(site: Site, value: Any) -> Measure | str:
    return _measure(site, value, "duration", "ms", TIME_UNITS)


def _measure(site: Site, value: Any, kind: str, default: str, units: frozenset[str]) -> Measure | str:
    form = text('write {{"value": 4, "unit": "{unit}"}}', unit=default)
    if is_number(value):
        site.departs(
            text("{value} has no unit, and is read as {unit}", value=value, unit=default),
            form,
            loses=kind == "duration" and 0 < value < 1,
        )
        return Measure(denoised(value), default)
    if isinstance(value, dict) and value.keys() == {"value", "unit"} and isinstance(value["unit"], str):
        unit = value["unit"].lower()
        if not unit:
            return _measure(site, part(site.at("value"), value["value"]), kind, default, units)
        if unit not in units:
            site.at("unit").reject(value["unit"], text("unit for a {kind}", kind=kind), did_you_mean(unit, units, form))
        if unit not in ("px", "rem", "ms", "s"):
            site.at("unit").departs(text('DTCG has no unit "{unit}"', unit=unit), text("use px or rem where you can"))
        return Measure(part(site.at("value"), value["value"]), unit)
    if not isinstance(value, str):
        site.reject(value, kind, form)
    written = site.interpolate(value).strip()
    site.departs(text('the {kind} "{value}" is written as text', kind=kind, value=value), form)
    if _is_css(site, written, units):
        return written.lower() if written.lower() in _CSS_KEYWORDS else written
    found = [Measure(one.value, one.unit or default) for one in measures(site, written)]
    if not found and len(parts := re.split(r" [-+*/] ", written)) > 1 and all(map(MEASURE.fullmatch, parts)):
        found = [one for part in parts for one in measures(site, part)]
        if all(one.unit in units or not one.unit for one in found):
            return f"calc({written})"
    if not found or any(one.unit not in units for one in found):
        site.reject(written, kind, form)
    return found[0] if len(found) == 1 else " ".join(map(str, found))


def _is_css(site: Site, written: str, units: frozenset[str]) -> bool:
    """Text that is a length to a browser, but no arithmetic: `auto`, `clamp(1rem, 2vw, 2rem)`, `30% 70% / 50% 50%`."""
    if written.lower() in _CSS_KEYWORDS:
        return units is LENGTH_UNITS
    if _CSS_FUNCTION.search(written):
        return not measures(site, written)
    sides = [side.split() for side in written.split("/")]
    return len(sides) == 2 and all(len(side) > 1 and all(map(MEASURE.fullmatch, side)) for side in sides)


def line_height(site: Site, value: Any) -> float | Measure | str:
    """A multiple of the font size; tools also write a percentage, a length, or Figma's AUTO."""
    if isinstance(value, str):
        written = site.interpolate(value).strip()
        if written.lower() in ("auto", "normal"):
            return "normal"
        found = measures(site, written)
        if len(found) == 1 and found[0].unit in ("", "%"):
            return number(site, value)
    return number(site, value) if is_number(value) else dimension(site, value)


def letter_spacing(site: Site, value: Any) -> Measure | str:
    """Design tools give it as a percentage of the font size, which CSS writes in em."""
    found = dimension(site, value)
    return Measure(tidy(found.value / 100), "em") if isinstance(found, Measure) and found.unit == "%" else found


def font_family(site: Site, value: Any) -> str | list[str]:
    if isinstance(value, str) and value.strip():
        parts = re.findall(r"""\s*(?:"([^"]*)"|'([^']*)'|([^,]+))""", site.interpolate(value).strip(" []"))
        names = [name for part in parts if (name := "".join(part).strip())]
        if len(names) > 1:
            site.departs(text("these fonts are written as one text, and are read as a list"), text("write a list"))
        if names:
            return names if len(names) > 1 else names[0]
    if not isinstance(value, list) or not value or not all(isinstance(name, str) and name for name in value):
        site.reject(value, "fontFamily", text("write a font's name, or a list of names"))
    names = []
    for name in value:
        target = site.target(name)
        names += target.value if target and target.type == "fontFamily" and type(target.value) is list else [name]
        site.check_size(len(names))
    return [site.interpolate(name).strip("'\"") for name in names]


def font_weight(site: Site, value: Any) -> float | str:
    help = text('write a number from 1 to 1000, or a name such as "bold"')
    if isinstance(value, str):
        written = site.interpolate(value)
        name = re.sub(r"[-_\s]", "", SLANT.sub("", written)).lower() or ("normal" if written.strip() else "")
        # Some families number their styles: "75 Bold".
        name = name.lstrip("0123456789") if name.lstrip("0123456789") in _WEIGHTS else name
        if name in _WEIGHTS:
            if not re.fullmatch(r"[a-z-]+", value):
                site.departs(text('DTCG spells the weight "{value}" in lower case', value=value), help)
            return _WEIGHTS[name]
        is_sum = [one.unit for one in measures(site, name)] in ([""], ["px"])
        if not is_sum and not site.definition.follows_dtcg:
            # Figma takes any style that a font names, such as "Condensed Bold".
            site.departures.add(text('"{value}" is no weight, and is kept as text', value=written), site.node, help)
            return written
        if not is_sum:
            site.reject(value, "fontWeight", did_you_mean(name, _WEIGHTS, help))
        value = number(site, name)
    if not is_number(value) or not 1 <= value <= 1000:
        site.reject(value, "fontWeight", help)
    return tidy(value)


def cubic_bezier(site: Site, value: Any) -> list[float]:
    help = text("write [x1, y1, x2, y2], with x1 and x2 from 0 to 1")
    if isinstance(value, str):
        site.departs(text('the curve "{value}" is written as text', value=value), help)
        written = narrow(site.interpolate(value)).strip()
        value = _CURVES.get(written) or written.removeprefix("cubic-bezier(").removesuffix(")").split(",")
        site = site._replace(quiet=True)
        if len(value) != 4:
            site.reject(written, "cubicBezier", help)
    if not isinstance(value, list) or len(value) != 4:
        site.reject(value, "cubicBezier", help)
    points = [part(site.at(index), point) for index, point in enumerate(value)]
    for index in (0, 2):
        if not 0 <= points[index] <= 1:
            site.at(index).reject(points[index], "x coordinate", help)
    return points


def part(site: Site, value: Any) -> float:
    """A number within a larger value, which may be an alias of a number."""
    target = site.target(value)
    return target.value if target and is_number(target.value) else number(site, value)


def boolean(site: Site, value: Any) -> bool:
    if not isinstance(value, bool) and value not in ("true", "false"):
        site.reject(value, "boolean", text("write true or false"))
    return value in (True, "true")
