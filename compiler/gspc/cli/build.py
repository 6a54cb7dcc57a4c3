"""`gspc build`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, get_args

import click

from gspc.cli.delivery import build_in_creator, cocos_project_option, creator_option, dry_run_option, print_changes
from gspc.cli.options import debug_option, design_option, force_option, project_argument, target_names
from gspc.cli.reporting import reporting
from gspc.cli.summary import print_summary
from gspc.diagnostics import Diagnostics, fail, text
from gspc.diagnostics.render import display_path
from gspc.memo import place_key, remembered
from gspc.options import Options, PhoneForm
from gspc.targets.catalogue import TARGETS
from gspc.write.result import WriteResult


class _Outcome(NamedTuple):
    report: Mapping[str, Any]
    """Without the row of each level, which is most of it, and which the summary does not show."""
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
    cocos_project: Path | None,
    creator: Path | None,
) -> None:
    """Check a game, and write its targets."""
    options = Options(targets, designs, phone, debug)

    def build_and_deliver(diagnostics: Diagnostics) -> _Outcome:
        # Importing these takes longer than all the rest of a build with nothing to do.
        from gspc.build import compile_project
        from gspc.deliver import Destination, default_out, deliver

        build = compile_project(project, options, diagnostics)
        if (creator or cocos_project) and "cocos" not in build.targets:
            message = text("--creator and --cocos-project need the Cocos target, which is not being built")
            fail("cocos-project", message, None, text("add --target cocos"))
        folder = out or default_out(build, cocos_project, diagnostics)
        to = Destination(folder, cocos_project, bool(targets), force, dry_run)
        report = {name: part for name, part in build.report.items() if name != "levels"}
        return _Outcome(report, to.out, deliver(build, to, diagnostics))

    with reporting() as diagnostics:
        editor = creator and _editor(creator)
        folders = (project, out or Path("out"), cocos_project or Path())
        key = (ascii((options, out, force, dry_run, cocos_project, creator)), *map(place_key, folders))
        outcome = remembered("build", key, build_and_deliver, diagnostics, next_time=_Outcome.repeated)
    places = {"cocos": display_path(cocos_project)} if cocos_project else {}
    print_summary(outcome.report, None if dry_run else display_path(outcome.out), places)
    print_changes(outcome.results, dry_run=dry_run)
    if editor:
        build_in_creator(editor, outcome.out, cocos_project, dry_run=dry_run)


def _editor(creator: Path) -> Path:
    from gspc.creator.editor import find_editor

    return find_editor(creator)
