"""The build graph: the one way in which work is saved between builds (docs/rebuilds.md)."""

from gspc.graph.records import Fields, Record, fields_of
from gspc.graph.steps import Graph, Product, depend_on, observed, passing_step, step, unrepeatable

__all__ = [
    "Fields",
    "Graph",
    "Product",
    "Record",
    "depend_on",
    "fields_of",
    "observed",
    "passing_step",
    "step",
    "unrepeatable",
]
