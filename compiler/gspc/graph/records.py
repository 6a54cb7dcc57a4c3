"""Records whose fields are separate products, so that a step that is given one depends only on what it reads."""

from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from gspc.graph.steps import Product, step

Fields = Mapping[str, Product[Any]]


class Record:
    """A subclass annotates its fields. As an argument it stands for how it is made, and not for what it holds."""

    def __init__(self, make: Callable[..., Fields], *arguments: object) -> None:
        """`make` is a module's function. It is called with this record and `arguments`, and only names products."""
        self._recipe = (make, *arguments)
        self.products = make(self, *arguments)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._recipe

    if not TYPE_CHECKING:  # So that a misspelt field is still a type error.

        def __getattr__(self, name: str) -> Any:
            if name not in vars(self).get("products", ()):
                raise AttributeError(name)
            return self.products[name].value


def fields_of(whole: Product[Any], names: Iterable[str]) -> Fields:
    """Each of these attributes of a result as a product of its own, which can stay while the others change."""
    return {name.rpartition(".")[2]: _field.product(name, whole) for name in names}


@step
def _field(name: str, whole: Product[Any]) -> Any:
    return attrgetter(name)(whole.value)
