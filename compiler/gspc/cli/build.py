"""`gspc build`."""

from pathlib import Path

import click

from gspc.build import TARGETS, Options, compile_project
from gspc.check.destination import refuse_source_folder
from gspc.cli.options import comma_separated, design_option, force_option, project_argument
from gspc.cli.reporting import reporting
from gspc.cli.summary import print_summary
from gspc.diagnostics.render import display_path
from gspc.report import REPORT_FILE
from gspc.targets.phone import PhoneForm
from gspc.targets.wechat import PROJECT_CONFIG
from gspc.write.writer import write_output


def _targets(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(
        click.Choice(TARGETS)(name, parameter, context) for name in comma_separated(context, parameter, values)
    )


@click.command("build")
@project_argument
@click.option("--target", "targets", metavar=",".join(TARGETS), multiple=True, callback=_targets, help="Default: all.")
@design_option
@click.option("--phone", type=click.Choice(["single", "folder", "fragment"]), default="single", show_default=True)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="Default: out/<game id>.")
@force_option
def command(
    project: Path, targets: tuple[str, ...], designs: tuple[str, ...], phone: PhoneForm, out: Path | None, force: bool
) -> None:
    """Check a game, and write its targets."""
    with reporting() as diagnostics:
        build = compile_project(project, Options(targets, designs, phone), diagnostics)
        out = out or Path("out", build.game.id)
        for target in build.targets:
            refuse_source_folder(out / target, build.game.root)
        result = write_output(
            out,
            build.files(),
            owner="build",
            # Targets that were not asked for this time stay as they are.
            scope=[*build.targets, REPORT_FILE] if targets else None,
            force=force,
            tool_owned=_rewritten_by_vendor_tool,
            diagnostics=diagnostics,
        )
    print_summary(build.report, display_path(out))
    click.echo(f"{result.written} files written, {result.unchanged} unchanged, {result.removed} removed.")


def _rewritten_by_vendor_tool(path: str) -> bool:
    """Creator and WeChat DevTools save these again whenever they open a project."""
    if path.startswith("cocos/"):
        return path.endswith(".meta") or path.startswith("cocos/settings/") or path == "cocos/package.json"
    return path == f"wechat/{PROJECT_CONFIG}"
