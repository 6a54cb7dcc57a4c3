"""Prints a command's diagnostics and sets its exit status."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

import click

from gspc.diagnostics import Diagnostics
from gspc.diagnostics.render import render

MOST_SHOWN = 50
"""Per severity. One mistake in a generated file can repeat thousands of times."""


@contextmanager
def reporting(consequence: str = "nothing was written") -> Iterator[Diagnostics]:
    """Runs a command's work, prints what it found to standard error, and exits with 1 if that holds an error."""
    diagnostics = Diagnostics()
    with diagnostics.recover():
        yield diagnostics
    counts: Counter[str] = Counter()
    for diagnostic in diagnostics:
        counts[diagnostic.severity] += 1
        if counts[diagnostic.severity] <= MOST_SHOWN:
            click.echo(render(diagnostic) + "\n", err=True)
    for severity, count in counts.items():
        if count > MOST_SHOWN:
            click.echo(f"… and {plural(count - MOST_SHOWN, 'more ' + severity)}.", err=True)
    if counts["error"]:
        click.echo(plural(counts["error"], "error") + (f"; {consequence}." if consequence else "."), err=True)
        raise click.exceptions.Exit(1)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
