"""`gspc build`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, get_args

import click

from gspc.cli.delivery import build_in_creator, cocos_project_option, creator_option, dry_run_option, print_changes
from gspc.cli.explain import print_runs
from gspc.cli.options import debug_option, design_option, force_option, project_argument, target_names
from gspc.cli.reporting import reporting
from gspc.cli.summary import print_summary
from gspc.diagnostics import Diagnostics, fail, text
from gspc.diagnostics.render import display_path
from gspc.documents.paths import place_of
from gspc.graph import Graph, step
from gspc.model.options import Options, PhoneForm
from gspc.targets.catalogue import TARGETS
from gspc.write.result import WriteResult


class _Request(NamedTuple):
    project: Path
    options: Options
    out: Path | None
    force: bool
    dry_run: bool
    cocos_project: Path | None
    runs_creator: bool


class _Outcome(NamedTuple):
    report: Mapping[str, Any]
    out: Path
    results: Mapping[Path, WriteResult]

    def repeated(self) -> "_Outcome":
        return self._replace(results={folder: result.repeated() for folder, result in self.results.items()})


@click.command("build")
@project_argument
@click.option(
    "--target",
    "targets",
    metavar=",".join(TARGETS),
    multiple=True,
    callback=target_names,
    help="Default: all but douyin.",
)
@design_option
@click.option("--phone", type=click.Choice(get_args(PhoneForm)), default="single", show_default=True)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Default: out/<game id>.")
@debug_option
@force_option
@dry_run_option
@click.option("--explain", is_flag=True, help="Say which steps ran, and why.")
@cocos_project_option
@creator_option
def command(
    project: Path,
    targets: tuple[str, ...],
    designs: tuple[str, ...],
    phone: PhoneForm,
    out: Path | None,
    debug: bool,
    force: bool,
    dry_run: bool,
    explain: bool,
    cocos_project: Path | None,
    creator: Path | None,
) -> None:
    """Check a game, and write its targets."""
    with reporting() as diagnostics, Graph().building() as graph:
        editor = creator and _editor(creator)
        folders = [place_of(folder) for folder in (project, out or Path("out"), cocos_project or Path())]
        request = _Request(
            project, Options(targets, designs, phone, debug), out, force, dry_run, cocos_project, bool(creator)
        )
        outcome = build(request, folders, diagnostics)
    if explain:
        print_runs(graph.runs)
    if not any(run.call.name == "build" for run in graph.runs):
        outcome = outcome.repeated()
    places = {"cocos": display_path(cocos_project)} if cocos_project else {}
    print_summary(outcome.report, None if dry_run else display_path(outcome.out), places)
    print_changes(outcome.results, dry_run=dry_run)
    if editor:
        build_in_creator(editor, outcome.out, cocos_project, dry_run=dry_run)


@step
def build(request: _Request, _folders: object, diagnostics: Diagnostics) -> _Outcome:
    """The output is among its inputs, so it runs unless both the sources and the output are as it left them."""
    # Importing these takes longer than all the rest of a build with nothing to do.
    from gspc.build import compile_project
    from gspc.deliver import Destination, default_out, deliver

    project, options, out, force, dry_run, cocos_project, runs_creator = request
    built = compile_project(project, options, diagnostics)
    if (runs_creator or cocos_project) and "cocos" not in built.targets:
        message = text("--creator and --cocos-project need the Cocos target, which is not being built")
        fail("cocos-project", message, None, text("add --target cocos"))
    folder = out or default_out(built, cocos_project, diagnostics)
    to = Destination(folder, cocos_project, bool(options.targets), force, dry_run)
    return _Outcome(built.report, to.out, deliver(built, to, diagnostics))


def _editor(creator: Path) -> Path:
    from gspc.creator.editor import find_editor

    return find_editor(creator)
