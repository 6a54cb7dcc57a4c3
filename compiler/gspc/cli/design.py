"""`gspc design`."""

from pathlib import Path

import click

from gspc import library
from gspc.build import Options, compile_project
from gspc.check.destination import refuse_source_folder
from gspc.cli.delivery import print_changes
from gspc.cli.options import design_option, force_option
from gspc.cli.reporting import reporting
from gspc.diagnostics import Diagnostics, joined, plural, text
from gspc.diagnostics.render import display_path
from gspc.documents import read_document
from gspc.documents.paths import SETTINGS_FILE
from gspc.read.directions import available_directions
from gspc.write.writer import write_output

_PAGES = {
    "index.html": text("the handbook, in one file"),
    "overview.html": text("the directions side by side"),
    "review.html": text("play, keep candidates, write notes"),
    "campaigns.html": text("every level, with its curve, gates and solution"),
    "workshop.html": text("make and try a level"),
}


@click.command("design")
@click.argument("project", required=False, type=click.Path(path_type=Path))
@design_option
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder to write.")
@force_option
def command(project: Path | None, designs: tuple[str, ...], out: Path, force: bool) -> None:
    """Write the handbook, design pages and tokens.

    With no PROJECT, and no game.yaml in this folder, they show every built-in direction.
    """
    if project is None and not Path(SETTINGS_FILE).exists():
        project, designs = _library_game(), designs or tuple(available_directions(None))
    with reporting() as diagnostics:
        refuse_source_folder(out, project or Path())
        build = compile_project(project or Path(), Options(targets=("design",), designs=designs), diagnostics)
        result = write_output(out, build.targets["design"], owner="design", force=force, diagnostics=diagnostics)
    themes = sum(len(design.themes) for design in build.game.designs)
    shown = joined([plural(len(build.game.designs), "direction"), plural(themes, "theme")], text(", "))
    click.echo(f"{click.style(build.game.title, bold=True)}: {shown} → {display_path(out)}\n")
    for name, purpose in _PAGES.items():
        if name in build.targets["design"]:
            click.echo(f"  {name:<15} {purpose}")
    click.echo()
    print_changes({out: result}, dry_run=False)


def _library_game() -> Path:
    """The first that is played in levels: an endless game has no level list, hints or results to show."""
    settings = sorted(library.GAMES.glob(f"*/{SETTINGS_FILE}"), key=lambda path: path.parent.name)
    return next(path.parent for path in settings if read_document(path, Diagnostics()).get("campaigns"))
