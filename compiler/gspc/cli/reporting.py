"""Prints a command's diagnostics, for people or as JSON, and sets its exit status."""

import io
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

import click

from gspc.diagnostics import Diagnostics, Text, plural, text
from gspc.diagnostics.record import outcome
from gspc.diagnostics.render import render

MOST_SHOWN = 50
"""Per severity. One mistake in a generated file can repeat thousands of times."""

_NOTHING_WRITTEN = text("nothing was written")
_FOR_JSON = "gspc.diagnostics"
"""Under `--json`, the key of the context's `meta` that gathers the diagnostics of all a command's steps."""


@contextmanager
def reporting(consequence: Text | str = _NOTHING_WRITTEN) -> Iterator[Diagnostics]:
    """Runs a command's work, prints what it found to standard error, and exits with 1 if that holds an error."""
    diagnostics = Diagnostics()
    with diagnostics.recover():
        yield diagnostics
    context = click.get_current_context(silent=True)
    if context and _FOR_JSON in context.meta:
        context.meta[_FOR_JSON].extend(diagnostics)
    else:
        _print(diagnostics, consequence)
    if diagnostics.error_count:
        raise click.exceptions.Exit(1)


def _print(diagnostics: Diagnostics, consequence: Text | str) -> None:
    counts: Counter[str] = Counter()
    for diagnostic in diagnostics:
        counts[diagnostic.severity] += 1
        if counts[diagnostic.severity] <= MOST_SHOWN:
            click.echo(render(diagnostic) + "\n", err=True)
    for severity, count in counts.items():
        if (hidden := count - MOST_SHOWN) > 0:
            more = plural(hidden, "more error") if severity == "error" else plural(hidden, "more warning")
            click.echo(text("… and {more}.", more=more), err=True)
    if counts["error"]:
        errors = plural(counts["error"], "error")
        verdict = text("{errors}; {consequence}.", errors=errors, consequence=consequence)
        click.echo(verdict if consequence else text("{errors}.", errors=errors), err=True)


def add_json_option(command: click.Command) -> None:
    """Gives `--json` to a command that reports through `reporting`."""
    run = command.callback
    assert run is not None

    def run_either_way(*, as_json: bool, **parameters: Any) -> None:
        if not as_json:
            run(**parameters)
            return
        found = click.get_current_context().meta[_FOR_JSON] = Diagnostics()
        status = 0
        try:
            with redirect_stdout(io.StringIO()):
                run(**parameters)
        except click.exceptions.Exit as ended:
            status = ended.exit_code
        # In ASCII, which survives a shell that decodes pipes with its own code page.
        click.echo(json.dumps(outcome(found, ok=status == 0), indent=2))
        raise click.exceptions.Exit(status)

    command.callback = run_either_way
    click.option("--json", "as_json", is_flag=True, help="Print only the diagnostics, as JSON.")(command)
