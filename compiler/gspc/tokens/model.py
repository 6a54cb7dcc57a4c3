"""A token as it was written, and as it resolved."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from gspc.diagnostics import Location
from gspc.documents import Keys, Node


class Layer(Node):
    """A tree of groups and tokens, with no sets, modes or themes left to choose among."""

    @classmethod
    def of(cls, node: Node) -> Self:
        return cls(node.value, node.document, node.keys)


class ToolLayer(Layer):
    """A layer from a tool whose own notation ("4", "50%", maths) is no deviation to warn about."""


class LibraryLayer(ToolLayer):
    """The resolved tokens of a library that a game imports."""


class Measure(NamedTuple):
    """A dimension or a duration."""

    value: float
    unit: str

    def __str__(self) -> str:
        return f"{tidy(self.value)}{self.unit}"


def tidy(number: float) -> float:
    """Drops the noise of binary fractions, and the ".0" of a whole number."""
    if isinstance(number, int):
        return number
    rounded = float(f"{number:.12g}")
    return int(rounded) if rounded.is_integer() and abs(rounded) < 1e15 else rounded


@dataclass(slots=True, eq=False)
class Definition:
    """One token of one layer. Collections share it, so it is replaced and never changed."""

    layer: Node
    keys: Keys
    body: dict[str, Any]
    value_key: str
    """`$value`, `$ref`, or the `value` of older formats."""
    type: str | None = None
    """Its own type as written, or that of the token it overrides."""
    group_type: str | None = None
    group_deprecated: object = None

    @property
    def node(self) -> Node:
        return Node(self.body, self.layer.document, self.keys)

    @property
    def location(self) -> Location:
        return self.node.location

    @property
    def origin(self) -> Node:
        return self.node[self.value_key]

    @property
    def follows_dtcg(self) -> bool:
        return self.value_key != "value" and not isinstance(self.layer, ToolLayer)

    @property
    def is_yaml(self) -> bool:
        return self.layer.document.path.suffix.lower() in (".yaml", ".yml")

    @property
    def is_bare(self) -> bool:
        """It says nothing but its value and its type."""
        return len(self.body) == 1 + ("$type" in self.body) and not self.group_deprecated

    def field(self, name: str) -> Any:
        """A property such as `$description`, which older formats write without the sign."""
        return self.body.get(f"${name}", self.body.get(name) if self.value_key == "value" else None)


class Token(NamedTuple):
    name: str
    type: str
    """One of DTCG's 13 types; or `string`, `boolean` or `composition` for what DTCG has no type for."""
    value: Any
    """A colour is `#RRGGBB` or `#RRGGBBAA`; a dimension or duration a `Measure`, or text where only CSS can say it;
    a composite a dict or list of such values, under DTCG's field names."""
    references: tuple[str, ...]
    """The names it aliases directly."""
    definition: Definition
    literal: Definition
    """The end of its alias chain."""
    is_unitless: bool = False
    """Its value is a `Measure` whose unit was assumed."""

    @property
    def origin(self) -> Node:
        return self.definition.origin

    @property
    def literal_origin(self) -> Node:
        return self.literal.origin

    @property
    def description(self) -> str:
        written = self.definition.field("description") or self.definition.field("comment")
        return written if isinstance(written, str) else ""

    @property
    def deprecated(self) -> bool | str:
        """True or the author's explanation, from the token or the nearest group that says."""
        written = self.definition.body.get("$deprecated", self.definition.group_deprecated)
        return written if isinstance(written, str) else bool(written)
