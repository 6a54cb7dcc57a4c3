"""`gspc levels lock`: records the levels of a release."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import click

from gspc.cli.playing import open_to_prove
from gspc.cli.reporting import reporting
from gspc.diagnostics import Diagnostic, Diagnostics, text
from gspc.diagnostics.render import display_path


class Accepting(Diagnostics):
    """Passes findings on. With `force`, a break with a release becomes a warning, and any other error stays one."""

    def __init__(self, reported: Diagnostics, *, force: bool) -> None:
        super().__init__()
        self._reported, self._force = reported, force

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for found in diagnostics:
            if self._force and found.code == "released":
                found = replace(found, severity="warning", help=text("--force accepts this"))
            if found.code != "old-lock":  # Its advice is to run this very command.
                super().extend([found])
                self._reported.extend([found])


@click.command()
@click.argument("project", default=".", type=click.Path(exists=True, path_type=Path))
@click.option("--force", is_flag=True, help="Accept that released levels have changed or gone.")
def lock(project: Path, force: bool) -> None:
    """Record every level as released, in levels.lock.json.

    From then on a build fails if one of them vanishes or changes. Run it at each release, and commit the file.
    """
    from gspc.check.proofs import prove_campaigns
    from gspc.levels.saving import save
    from gspc.read.former_ids import read_former_ids
    from gspc.read.level_lock import LOCK_FILE, lock_file
    from gspc.read.settings import read_settings

    with reporting() as reported:
        diagnostics = Accepting(reported, force=force)
        gameplay, params, campaigns = open_to_prove(project, None, diagnostics)
        settings = read_settings(project, diagnostics)
        read_former_ids(settings, campaigns, diagnostics)
        proofs = prove_campaigns(gameplay, params, campaigns, diagnostics)
        diagnostics.stop_on_errors()
        path = settings.document.path.with_name(LOCK_FILE)
        save(path, lock_file(settings, proofs))
        count = sum(map(len, proofs.values()))
        click.echo(text("{count} levels are locked in {path}", count=f"{count:,}", path=display_path(path)))
