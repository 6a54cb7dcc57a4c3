"""The arithmetic that Tokens Studio allows in a value: `roundTo(16px * 1.25^2)`."""

import ast
import math
import operator
import re
from collections.abc import Callable, Iterator

from gspc.tokens.model import Measure

NUMBER = r"(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]+)?"
PX_PER_REM = 16

_WORD = re.compile(rf"\s*(?:({NUMBER})([a-zA-Z]+|%)?|([a-zA-Z][a-zA-Z0-9]*\(|[-+*/^(),])|(\S))")
_MOST_WORDS = 200
_OPERATIONS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
_SMALLER_UNIT = {"rem": Measure(PX_PER_REM, "px"), "s": Measure(1000, "ms")}


class NotArithmeticError(Exception):
    """The text is something else, or only a browser can work it out (`100% - 4px`)."""


def _round(number: float, digits: float = 0) -> float:
    # Halves go up, as in the JavaScript that these files were written for.
    scale = math.pow(10, digits)
    return math.floor(number * scale + 0.5) / scale


def _clamp(least: float, number: float, most: float) -> float:
    return max(least, min(number, most))


_FUNCTIONS: dict[str, Callable[..., float]] = {"round": _round, "roundTo": _round, "abs": abs, "calc": float}
_FUNCTIONS |= {
    name: getattr(math, name) for name in ("floor", "ceil", "trunc", "sqrt", "pow", "log", "exp", "sin", "cos", "tan")
}
_COMPARISONS: dict[str, Callable[..., float]] = {
    "min": lambda *numbers: min(numbers),
    "max": lambda *numbers: max(numbers),
    "clamp": _clamp,
}


def evaluate(source: str) -> list[Measure]:
    """One result per value: "4 * 2 16" holds two. Raises `ArithmeticError` where there is no finite answer."""
    try:
        results = [_value(ast.parse(" ".join(words), mode="eval").body) for words in _values(source.strip())]
    except (SyntaxError, TypeError, MemoryError):  # Python's parser reports deep nesting as a lack of memory.
        raise NotArithmeticError from None
    except ValueError as error:
        raise ArithmeticError from error
    if not all(math.isfinite(result.value) for result in results):
        raise ArithmeticError
    return results


def _values(source: str) -> Iterator[list[str]]:
    """The words of each value in Python's syntax, with a measure as a string. "0 -4px" is two values, as in CSS."""
    words: list[str] = []
    for count, found in enumerate(_WORD.finditer(source)):
        if found[4] or count > _MOST_WORDS:
            raise NotArithmeticError
        word = found[3] or f"'{found[1]} {(found[2] or '').lower()}'"
        is_sign = word == "-" and found[0] != "-" and source[found.end() : found.end() + 1].strip()
        is_complete = words and words[-1][-1] in ")'" and "".join(words).count("(") == "".join(words).count(")")
        if is_complete and (word[-1] in "('" or is_sign):
            yield words
            words = []
        elif found[1] and words and words[-1].endswith("'"):
            raise NotArithmeticError  # Python would join the two strings.
        words.append("**" if word == "^" else word)
    yield words


def _value(node: ast.expr) -> Measure:
    match node:
        case ast.Constant(str(written)):
            return Measure(float(written.partition(" ")[0]), written.partition(" ")[2])
        case ast.UnaryOp(sign, operand):
            amount, unit = _value(operand)
            return Measure(-amount if isinstance(sign, ast.USub) else amount, unit)
        case ast.BinOp(left, ast.Pow(), right):
            amount, unit = _value(left)
            return Measure(math.pow(amount, _value(right).value), unit)
        case ast.BinOp(left, operation, right):
            sides = [_value(left), _value(right)]
            numbers, unit = _in_one_unit(_as_factors(*sides) if isinstance(operation, ast.Mult) else sides)
            return Measure(_OPERATIONS[type(operation)](*numbers), unit)
        case ast.Call(ast.Name(name), written_arguments, []) if name in _FUNCTIONS | _COMPARISONS:
            arguments = list(map(_value, written_arguments))
            # Which of 1rem and 18px is larger depends on the reader's font size, so CSS must keep that choice.
            if arguments and (name in _FUNCTIONS or len({argument.unit for argument in arguments} - {""}) <= 1):
                numbers, unit = _in_one_unit(arguments)
                return Measure((_FUNCTIONS | _COMPARISONS)[name](*numbers), unit)
    raise NotArithmeticError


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
