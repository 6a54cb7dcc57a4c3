"""The arithmetic that Tokens Studio allows in a value: `roundTo(16px * 1.25^2)`."""

import math
import re
from collections.abc import Callable

from gspc.tokens.model import Measure

NUMBER = r"(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]+)?"
PX_PER_REM = 16

_WORD = re.compile(rf"\s*(?:({NUMBER})([a-zA-Z]+|%)?|([a-zA-Z][a-zA-Z0-9]*\(|\S))")
_MOST_WORDS = 200
_SMALLER_UNIT = {"rem": Measure(PX_PER_REM, "px"), "s": Measure(1000, "ms")}


class NotArithmeticError(Exception):
    """The text is something else, or only a browser can work it out (`100% - 4px`)."""


def _round(number: float, digits: float = 0) -> float:
    # Halves go up, as in the JavaScript that these files were written for.
    scale = math.pow(10, digits)
    return math.floor(number * scale + 0.5) / scale


def _clamp(least: float, number: float, most: float) -> float:
    return max(least, min(number, most))


_FUNCTIONS: dict[str, Callable[..., float]] = {
    "round(": _round,
    "roundTo(": _round,
    "floor(": math.floor,
    "ceil(": math.ceil,
    "trunc(": math.trunc,
    "abs(": abs,
    "sqrt(": math.sqrt,
    "pow(": math.pow,
    "log(": math.log,
    "exp(": math.exp,
    "sin(": math.sin,
    "cos(": math.cos,
    "tan(": math.tan,
    "calc(": float,
    "(": float,
}
_COMPARISONS: dict[str, Callable[..., float]] = {
    "min(": lambda *numbers: min(numbers),
    "max(": lambda *numbers: max(numbers),
    "clamp(": _clamp,
}


def evaluate(source: str) -> list[Measure]:
    """One result per value: "4 * 2 16" holds two. Raises `ArithmeticError` where there is no finite answer."""
    try:
        results = _Expression(source).values()
    except ValueError as error:
        raise ArithmeticError from error
    if not all(math.isfinite(result.value) for result in results):
        raise ArithmeticError
    return results


class _Expression:
    def __init__(self, source: str) -> None:
        self._words: list[str | Measure] = []
        self._signs: set[int] = set()
        """Minus signs that begin a value of their own: "0 -4px" is two values, as in CSS."""
        source = source.strip()
        for found in _WORD.finditer(source):
            if len(self._words) > _MOST_WORDS:
                raise NotArithmeticError
            if found[3] == "-" and found[0] != "-" and source[found.end() : found.end() + 1].strip():
                self._signs.add(len(self._words))
            self._words.append(found[3] or Measure(float(found[1]), (found[2] or "").lower()))
        self._words.append("")
        self._next = 0
        self._depth = 0

    def values(self) -> list[Measure]:
        results = [self._sum()]
        while self._words[self._next]:
            results.append(self._sum())
        return results

    def _take(self, *wanted: str) -> str | None:
        word = self._words[self._next]
        if isinstance(word, str) and word in wanted:
            self._next += 1
            return word
        return None

    def _sum(self) -> Measure:
        result = self._product()
        while (self._depth or self._next not in self._signs) and (operator := self._take("+", "-")):
            (left, right), unit = _in_one_unit([result, self._product()])
            result = Measure(left + right if operator == "+" else left - right, unit)
        return result

    def _product(self) -> Measure:
        result = self._power()
        while operator := self._take("*", "/"):
            other = self._power()
            (left, right), unit = _in_one_unit(_as_factors(result, other) if operator == "*" else [result, other])
            result = Measure(left * right if operator == "*" else left / right, unit)
        return result

    def _power(self) -> Measure:
        if sign := self._take("-", "+"):
            result = self._power()
            return Measure(-result.value if sign == "-" else result.value, result.unit)
        result = self._operand()
        return Measure(math.pow(result.value, self._power().value), result.unit) if self._take("^") else result

    def _operand(self) -> Measure:
        word = self._words[self._next]
        if not isinstance(word, Measure) and word not in _FUNCTIONS and word not in _COMPARISONS:
            raise NotArithmeticError
        self._next += 1
        if isinstance(word, Measure):
            return word
        self._depth += 1
        arguments = [self._sum()]
        while self._take(","):
            arguments.append(self._sum())
        self._depth -= 1
        if not self._take(")"):
            raise NotArithmeticError
        # Which of 1rem and 18px is larger depends on the reader's font size, so CSS must keep that choice.
        if word in _COMPARISONS and len({argument.unit for argument in arguments} - {""}) > 1:
            raise NotArithmeticError
        numbers, unit = _in_one_unit(arguments)
        try:
            return Measure((_FUNCTIONS | _COMPARISONS)[word](*numbers), unit)
        except TypeError:
            raise NotArithmeticError from None


def _as_factors(left: Measure, right: Measure) -> list[Measure]:
    """Beside another unit, a percentage is a share, and px is what a tool's plain number was given."""
    for unit, scale in (("%", 100), ("px", 1)):
        for factor, other in ((left, right), (right, left)):
            if factor.unit == unit and other.unit not in ("", unit):
                return [Measure(factor.value / scale, ""), other]
    return [left, right]


def _in_one_unit(measures: list[Measure]) -> tuple[list[float], str]:
    if len({measure.unit for measure in measures} - {""}) > 1:
        scales = [_SMALLER_UNIT.get(measure.unit, Measure(1, measure.unit)) for measure in measures]
        measures = [Measure(one.value * scale.value, scale.unit) for one, scale in zip(measures, scales, strict=True)]
    units = {measure.unit for measure in measures} - {""}
    if len(units) > 1:
        raise NotArithmeticError
    return [measure.value for measure in measures], units.pop() if units else ""
