"""`gspc build --explain`: which steps ran, and why."""

from collections.abc import Sequence
from pathlib import Path

import click

from gspc.diagnostics import text
from gspc.diagnostics.render import display_path, padded
from gspc.graph.encoding import decode
from gspc.graph.steps import Call, Run


def print_runs(runs: Sequence[Run]) -> None:
    """In the order in which they ended. A step's time includes that of the steps that it waited for."""
    groups: dict[tuple[str, Call | None], list[float]] = {}
    for run in runs:
        groups.setdefault((_name(run.call), run.cause), []).append(run.seconds)
    for (name, cause), times in groups.items():
        why = text("{input} changed", input=_name(cause)) if cause else text("no result was kept for these inputs")
        counted = f"{name} ×{len(times)}" if len(times) > 1 else name
        click.echo(f"  {padded(counted, 34)}{sum(times):6.2f} s  {why}")
    click.echo("" if runs else text("No step ran: the sources and the output are as the last build left them."))


def _name(call: Call) -> str:
    """A step goes by its stage and function, a field by its own name, and a question to the disk by its path."""
    arguments = decode(call.arguments)[0]
    if call.module == "gspc.graph.records":
        return f"{_name(arguments[1].call)}.{arguments[0]}"
    if not call.is_step and arguments and isinstance(arguments[0], Path):
        return display_path(arguments[0])
    return f"{call.module.split('.')[1]}.{call.name.lstrip('_')}"
