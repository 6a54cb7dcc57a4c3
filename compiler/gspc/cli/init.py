"""`gspc init`: starts a project."""

from pathlib import Path

import click

from gspc.cli.reporting import reporting
from gspc.diagnostics import Diagnostics, did_you_mean


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--gameplay", "name", metavar="ID", help='A built-in gameplay, or "blank" to write your own.')
@click.option("--editor", is_flag=True, help="Only renew the editor's schemas and types in an existing project.")
def command(folder: Path, name: str | None, editor: bool) -> None:
    """Make a playable project in DIR. Nothing that exists is overwritten."""
    from gspc.starter.project import create_files, game_id, project_files, refuse_clashes, starters

    if editor:
        if name is not None:
            raise click.UsageError("--editor takes the gameplay from the project; leave out --gameplay.")
        with reporting() as diagnostics:
            _equip(folder, diagnostics)
            click.echo(f"Renewed the schemas and types in {folder / '.gspc'}.")
        return
    known = starters()
    if name is None:
        raise click.UsageError(f"Missing option '--gameplay'; use one of: {', '.join(sorted(known))}.")
    if name not in known:
        problem = f'there is no starter for "{name}"; {did_you_mean(name, known)}'
        raise click.BadParameter(problem, param_hint="--gameplay")
    new_id = game_id(folder.resolve().name)
    files = project_files(known[name], new_id)
    with reporting():
        try:
            refuse_clashes(folder, files)
        except OSError as error:
            raise click.BadParameter(error.strerror or str(error), param_hint="DIR") from None
        create_files(folder, files)
    with reporting("the project was made, but without help for editors") as diagnostics:
        _equip(folder, diagnostics)
    click.echo(f'Made the project "{new_id}" in {folder}. In that folder:\n')
    click.echo("  gspc test     runs its test cases and replays its levels")
    click.echo(f"  gspc build    builds every target; open out/{new_id}/phone/index.html to play")


def _equip(folder: Path, diagnostics: Diagnostics) -> None:
    from gspc.read.gameplay import read_gameplay
    from gspc.read.project import read_settings
    from gspc.starter.editor import write_editor_support

    name = read_settings(folder, diagnostics)["gameplay"]
    write_editor_support(folder, read_gameplay(name.value, name, folder, diagnostics))
