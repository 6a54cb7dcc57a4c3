"""Lays a graph out as trees that grow to the right.

Design graphs are nearly trees: pages hold widgets, which refine a few common styles. A spanning forest can therefore
be drawn with no crossing at all, and the remaining edges are marked so that the page can keep them faint.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from gspc.diagnostics.render import display_width
from gspc.spec import Edge

NODE_HEIGHT = 24
_ROW = 30
_COLUMN_GAP = 34
_MARGIN = 16
_MOST_COLUMNS = 5
_LONGEST_LABEL = 28
_CHARACTER = 6.7
"""The advance of a monospaced font at the 11 px of the style sheet, with a little to spare."""
_PADDING = 24
_STRENGTH = {"bind": 0, "with": 1, "refines": 2}
"""Where several edges reach a vertex, the one that places it on a page makes the better branch."""


@dataclass(frozen=True)
class Vertex:
    id: str
    badge: str
    status: str
    anchor: str | None


@dataclass(frozen=True)
class Box:
    vertex: Vertex
    number: int
    label: str
    x: int
    y: int
    width: int


@dataclass(frozen=True)
class Line:
    source: int
    target: int
    """The numbers of two boxes."""
    kind: str
    branch: bool
    path: str


@dataclass(frozen=True)
class Diagram:
    width: int
    height: int
    boxes: Sequence[Box]
    lines: Sequence[Line]


def lay_out(vertices: Sequence[Vertex], edges: Sequence[Edge]) -> Diagram:
    edges = sorted((edge for edge in edges if edge.source != edge.target), key=lambda edge: _STRENGTH[edge.kind])
    columns, branches = _forest([vertex.id for vertex in vertices], edges)
    rows = _rows(columns, branches)
    labels = {vertex.id: _shortened(vertex.id) for vertex in vertices}
    widths = [0] * (max(columns.values(), default=0) + 1)
    for vertex in vertices:
        wanted = round((display_width(labels[vertex.id]) + len(vertex.badge)) * _CHARACTER) + _PADDING
        widths[columns[vertex.id]] = max(widths[columns[vertex.id]], wanted)
    lefts = list(accumulate((width + _COLUMN_GAP for width in widths), initial=_MARGIN))
    boxes = {}
    for number, vertex in enumerate(vertices):
        column, top = columns[vertex.id], _MARGIN + round(rows[vertex.id] * _ROW)
        boxes[vertex.id] = Box(vertex, number, labels[vertex.id], lefts[column], top, widths[column])
    lines = [
        _line(boxes[edge.source], boxes[edge.target], edge.kind, branches.get(edge.target) is edge) for edge in edges
    ]
    height = max((box.y for box in boxes.values()), default=0) + NODE_HEIGHT + _MARGIN
    return Diagram(lefts[-1], height, list(boxes.values()), sorted(lines, key=lambda line: line.branch))


def _forest(ids: Sequence[str], edges: Sequence[Edge]) -> tuple[dict[str, int], dict[str, Edge]]:
    """Each vertex's column in the order found, and the edge by which each but the roots was reached."""
    outgoing: dict[str, list[Edge]] = {id: [] for id in ids}
    for edge in edges:
        outgoing[edge.source].append(edge)
    reached = {edge.target for edge in edges if edge.kind != "with"}
    placed = {edge.target for edge in edges if edge.kind == "bind"}
    columns: dict[str, int] = {}
    branches: dict[str, Edge] = {}

    def grow(root: str, columns: dict[str, int], branches: dict[str, Edge]) -> dict[str, int]:
        columns[root] = 0
        waiting = deque([root])
        while waiting:
            id = waiting.popleft()
            for edge in outgoing[id] if columns[id] + 1 < _MOST_COLUMNS else ():
                if edge.target not in columns and (edge.kind != "with" or edge.target not in placed):
                    columns[edge.target], branches[edge.target] = columns[id] + 1, edge
                    waiting.append(edge.target)
        return columns

    def rank(id: str) -> tuple[bool, int, int]:
        alone = grow(id, {}, {})
        return id in reached, -max(alone.values()), -len(alone)

    for root in sorted(ids, key=rank):
        if root not in columns:
            grow(root, columns, branches)
    return columns, branches


def _rows(columns: Mapping[str, int], branches: Mapping[str, Edge]) -> dict[str, float]:
    """Leaves take a row each, and a parent stands midway between its first child and its last."""
    children: dict[str, list[str]] = {id: [] for id in columns}
    for id, edge in branches.items():
        children[edge.source].append(id)
    rows: dict[str, float] = {}

    def place(id: str, free: float) -> float:
        for child in children[id]:
            free = place(child, free)
        rows[id] = (rows[children[id][0]] + rows[children[id][-1]]) / 2 if children[id] else free
        return free if children[id] else free + 1

    free = 0.0
    for root in (id for id in columns if id not in branches):
        free = place(root, free) + (0.5 if children[root] else 0)
    return rows


def _line(source: Box, target: Box, kind: str, branch: bool) -> Line:
    from_y, to_y = source.y + NODE_HEIGHT // 2, target.y + NODE_HEIGHT // 2
    leaving = -1 if target.x < source.x else 1
    arriving = -1 if target.x > source.x else 1
    from_x, to_x = (box.x + (box.width if side > 0 else 0) for box, side in ((source, leaving), (target, arriving)))
    bend = max(abs(to_x - from_x) // 2, _COLUMN_GAP * 2 // 3)
    path = f"M{from_x} {from_y}C{from_x + leaving * bend} {from_y} {to_x + arriving * bend} {to_y} {to_x} {to_y}"
    return Line(source.number, target.number, kind, branch, path)


def _shortened(id: str) -> str:
    """Ids differ at their ends, so it is the start that goes."""
    if display_width(id) <= _LONGEST_LABEL:
        return id
    fitting = sum(width < _LONGEST_LABEL for width in accumulate(map(display_width, id[: -_LONGEST_LABEL - 1 : -1])))
    return "…" + id[-fitting:]
