from collections.abc import Callable
from typing import TypeVar

from gspc.diagnostics import Diagnostics

_Value = TypeVar("_Value")


def remembered(
    step: str, key: object, run: Callable[[Diagnostics], _Value], found: Diagnostics | None = None
) -> _Value:
    return run(Diagnostics() if found is None else found)
