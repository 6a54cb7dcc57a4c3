"""The options that the `gspc spec` commands share, and the place their result goes."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from gspc.diagnostics import Location, fail, text
from gspc.documents.paths import SETTINGS_FILE
from gspc.spec.manifest import MANIFEST_NAME
from gspc.write.single_file import replace_file

_Command = TypeVar("_Command", bound=Callable[..., None])


def selection_options(*formats: str) -> Callable[[_Command], _Command]:
    """`--depth` and `--bind`, before the `common_options`."""
    help = "Steps to follow; -1 for no limit.  [default: 3]"
    depth = click.option("--depth", type=click.IntRange(min=-1), default=3, metavar="N", help=help)
    bind = click.option("--bind/--no-bind", default=True, help="Also follow the units that a bind uses (default).")
    return lambda command: depth(bind(common_options(*formats)(command)))


def common_options(*formats: str) -> Callable[[_Command], _Command]:
    """`--root`, `--out` and `--format`, whose default is the first of `formats`."""
    root = click.option(
        "--root",
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        default=".",
        metavar="DIR",
        help="The folder of GSP files, with or without a gsp.manifest or game.yaml.  [default: .]",
    )
    out = click.option(
        "--out",
        type=click.Path(dir_okay=False, path_type=Path),
        callback=_refuse_sources,
        help="Write to this file instead of standard output.",
    )
    if "markdown" in formats:
        formats += ("md", "text")  # Other names for it.
    format = click.option("--format", type=click.Choice(formats), default=formats[0], show_default=True)
    return lambda command: root(out(format(command)))


def emit(document: str, out: Path | None) -> None:
    """As bytes, because the line ends that Windows adds to text would break `pack`'s budget."""
    content = document.encode("utf-8", "replace")
    if out is None:
        click.echo(content, nl=False)
        return
    try:
        if out.exists() and not out.is_file():
            out.write_bytes(content)  # A device or a pipe is written to, not replaced.
        else:
            replace_file(out.resolve(), content)
    except OSError as error:
        message = text("this cannot be written: {reason}", reason=error.strerror or error)
        fail("output", message, Location(out), text("close any program that has it open, and check the path"))


def _refuse_sources(context: click.Context, parameter: click.Parameter, out: Path | None) -> Path | None:
    if out is not None and (out.suffix.lower() == ".gsp" or out.name.lower() in (MANIFEST_NAME, SETTINGS_FILE)):
        raise click.BadParameter(str(text('"{name}" is the name of a source file; choose another', name=out.name)))
    return None if out == Path("-") else out
