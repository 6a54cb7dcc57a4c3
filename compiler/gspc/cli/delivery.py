"""The options of `gspc build` that say where its files go, and the terminal's view of what went there."""

from collections.abc import Mapping
from pathlib import Path

import click

from gspc.cli.reporting import reporting
from gspc.diagnostics import text
from gspc.diagnostics.render import display_path, padded
from gspc.write.result import WriteResult

dry_run_option = click.option("--dry-run", is_flag=True, help="List the files that would change, and change none.")
cocos_project_option = click.option(
    "--cocos-project",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write the Cocos target into assets/gspc/ of this existing Creator project.",
)
creator_option = click.option(
    "--creator",
    type=click.Path(path_type=Path),
    help="Then have this Cocos Creator build the project for WeChat.",
)

_PLATFORM = "wechatgame"


def print_changes(results: Mapping[Path, WriteResult], *, dry_run: bool) -> None:
    counts = {
        name: sum(getattr(result, name) for result in results.values()) for name in ("written", "unchanged", "removed")
    }
    if not dry_run:
        click.echo(str(text("{written} files written, {unchanged} unchanged, {removed} removed.", **counts)))
        return
    words = {"add": text("add"), "update": text("update"), "merge": text("merge"), "remove": text("remove")}
    for folder, result in results.items():
        for name, change in result.changes.items():
            click.echo(f"  {padded(words[change], 7)}{display_path(folder / name)}")
    total = text("Dry run: {written} files would be written, {unchanged} unchanged, {removed} removed.", **counts)
    click.echo(str(total))


def build_in_creator(editor: Path, out: Path, cocos_project: Path | None, *, dry_run: bool) -> None:
    from gspc.cli.check_package import check_folder
    from gspc.creator.editor import check_build_path, run_editor
    from gspc.deliver import Destination
    from gspc.targets.cocos.paths import build_config_path

    to = Destination(out, cocos_project)
    project, config = to.creator_project, to.extras / build_config_path(_PLATFORM)
    with reporting("") as diagnostics:
        check_build_path(project, config, diagnostics)
    if dry_run:
        return
    click.echo(str(text("Building in Cocos Creator; the first time takes some minutes.")))
    with reporting(str(text("gspc's own files were written"))):
        folder = run_editor(editor, project, config, lambda line: click.echo(f"  {line}", err=True))
    # game.yaml's budgets are for the engineless build, so only WeChat's own limits apply.
    check_folder(folder, None, "wechat", None, None)
    click.echo(str(text("Creator built {folder}; open it in WeChat DevTools.", folder=display_path(folder))))
