"""`gspc check`."""

from pathlib import Path

import click

from gspc.build import Options, compile_project
from gspc.cli.options import design_option, project_argument
from gspc.cli.reporting import reporting
from gspc.cli.summary import print_summary


@click.command("check")
@project_argument
@design_option
def command(project: Path, designs: tuple[str, ...]) -> None:
    """Run every check of a build, and write nothing."""
    with reporting(consequence="") as diagnostics:
        build = compile_project(project, Options(designs=designs), diagnostics)
    print_summary(build.report, None)
    click.echo("No errors; nothing was written.")
