"""GSP, the design graph: its reader, and the questions that `gspc spec` answers about it."""

from gspc.spec.graph import Edge, SpecGraph
from gspc.spec.reader import read_graph
from gspc.spec.readiness import check_bound
from gspc.spec.unit import Unit

__all__ = ["Edge", "SpecGraph", "Unit", "check_bound", "read_graph"]
