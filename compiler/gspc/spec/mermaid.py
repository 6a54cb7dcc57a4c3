"""A selection as a Mermaid flowchart."""

from gspc.spec.selection import Selection
from gspc.spec.unit import Unit

MAX_EDGES = 500
MAX_CHARACTERS = 50_000
"""Mermaid's own `maxEdges` and `maxTextSize`, past which it draws nothing unless its host raises them."""

_ARROWS = {"with": "-->|with|", "refines": "==>|refines|", "bind": "-.->|bind|", "open": "-.->|open|"}


def mermaid(selection: Selection) -> str:
    # Numbers stand for the ids, which may be any text, even a keyword such as "end".
    names = {unit.id: f"n{number}" for number, unit in enumerate(selection.units)}
    lines = [f'{names[unit.id]}["{_label(unit)}"]' for unit in selection.units]
    arrows = (f"{names[edge.source]} {_ARROWS[edge.kind]} {names[edge.target]}" for edge in selection.edges)
    lines += dict.fromkeys(arrows)
    if selection.start is not None:
        if selection.start not in names:  # It is a name in a game, such as a token's.
            names[selection.start] = "start"
            lines.append(f'start["{_escaped(selection.start)}"]')
            lines += (f"{names[id]} -.-> start" for id, steps in selection.distances.items() if steps == 1)
        lines.append(f"style {names[selection.start]} stroke-width:3px")
    return "graph LR\n" + "".join(f"  {line}\n" for line in lines)


def _label(unit: Unit) -> str:
    details = " · ".join(detail for detail in (unit.title, unit.type, unit.resolution_name) if detail)
    return "<br/>".join(_escaped(line) for line in (unit.id, details) if line)


def _escaped(value: str) -> str:
    """A label is read as Mermaid, then Markdown, then HTML, so only what is inert in all three is left as it is."""
    plain = " ".join(value.split()) or " "
    return "".join(char if _is_inert(plain, index) else f"#{ord(char)};" for index, char in enumerate(plain))


def _is_inert(value: str, index: int) -> bool:
    char = value[index]
    if not char.isascii():
        return char.isprintable()
    if char == " ":  # Even inside quotes, "direction TB" is taken for a statement.
        return not value.endswith("direction", 0, index) and len(value) > 1
    if char in ".-_":  # Inside a word, these start neither a list nor emphasis.
        return value[index - 1 : index].isalnum() and value[index + 1 : index + 2].isalnum()
    return char.isalnum() or char in ",/"
