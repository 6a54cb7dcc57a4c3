"""`gspc levels generate`: fills each planned campaign, and freezes it."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gspc.cli.playing import open_project
from gspc.cli.reporting import reporting
from gspc.diagnostics import Diagnostics, Location, fail, text
from gspc.diagnostics.render import display_path

if TYPE_CHECKING:
    from gspc.documents import Node
    from gspc.model.gameplay import Campaign


@click.command()
@click.argument("project", default=".", type=click.Path(exists=True, path_type=Path))
@click.option("--campaign", "only", metavar="ID", help="Only this campaign.")
@click.option("--replace", "replacing", is_flag=True, help="Make frozen levels anew. Hand-written ones always stay.")
@click.option("--levels", "numbers", metavar="NUMBERS", help="With --replace: only these, such as 7,13-32.")
@click.option("--seed", type=click.IntRange(min=0), metavar="N", help="Use this seed, to get other levels.")
@click.option("--workers", type=click.IntRange(1, 256), metavar="N", help="How many processes; by default one a core.")
def generate(
    project: Path, only: str | None, replacing: bool, numbers: str | None, seed: int | None, workers: int | None
) -> None:
    """Make the levels that each campaign's plan still lacks, prove them, and freeze them.

    The levels are the same for any number of workers. After an interruption, run it again: it goes on from there.
    """
    from gspc.check.proofs import load_params
    from gspc.levels import generate as generator
    from gspc.levels.saving import save
    from gspc.model.frozen import frozen_file
    from gspc.node.pool import usable_cores
    from gspc.read.level_lock import read_lock

    if numbers is not None and not (replacing and only):
        raise click.UsageError(str(text("--levels needs --replace and --campaign")))
    with reporting(str(text("no more levels were written"))) as diagnostics:
        gameplay, rules, found = open_project(project, only, diagnostics, unfinished=True)
        chosen = [campaign for campaign in found if campaign.plan and only in (None, campaign.id)]
        if not chosen:
            at = next((campaign.node for campaign in found if only in (None, campaign.id)), None)
            help = text('write one, and name it with "plan: plans/NAME.yaml" in the campaign')
            fail("plan", text("there is no plan to generate from"), at, help)
        paths = {campaign.id: _destination(campaign) for campaign in chosen}
        campaigns = {campaign.id: campaign for campaign in found}
        for campaign in chosen:
            if replacing:
                campaigns[campaign.id] = generator.without_frozen(campaign, _replaced(campaign, numbers))
            else:
                _refuse_strays(campaign)
        lock = read_lock(found[0].node.document.path.parent, diagnostics)
        params = load_params(gameplay, rules, diagnostics)
        for id, path in paths.items():
            campaign = campaigns.pop(id)
            if seed is not None and campaign.plan:
                campaign = replace(campaign, plan=replace(campaign.plan, seed=seed))
            others = [level for other in campaigns.values() for level in other.levels]
            done = generator.generate(gameplay, params, campaign, others, workers or usable_cores(), diagnostics)
            campaigns[id] = done.campaign
            _warn_of_released(done.campaign, lock.get(id), diagnostics)
            counts = {"made": done.made, "tried": done.tried, "kept": len(done.campaign.levels) - done.made}
            if done.made or (replacing and path.exists()):
                save(path, frozen_file(gameplay.id, (level.frozen for level in done.campaign.levels if level.frozen)))
                summary = text(
                    "{made} made from {tried} candidates, {kept} kept: {path}", path=display_path(path), **counts
                )
            else:
                summary = text("all {kept} levels exist; --replace makes frozen ones anew", **counts)
            click.echo(f"{id}: {summary}")


def _destination(campaign: Campaign) -> Path:
    """The frozen file, which must hold every frozen level of the campaign and nothing else."""
    from gspc.read.levels import frozen_path

    root = campaign.node.document.path.parent
    path = frozen_path(campaign.node, root)
    # By name, since a folder of the project may well be a link to elsewhere.
    if not Path(os.path.abspath(path)).is_relative_to(os.path.abspath(root)):  # noqa: PTH100
        message = text("generated levels cannot be kept outside the project")
        fail("plan", message, campaign.node["levels"], text("name a folder inside the project"))
    if path.suffix.lower() != ".json" or (campaign.plan and path == campaign.plan.node.document.path):
        message = text("generated levels cannot be kept in this file")
        fail("plan", message, campaign.node["levels"], text("name a folder, and keep the file in it"))
    for level in campaign.levels:
        source = level.node.document.path
        if level.frozen and source != path:
            help = text("keep them in {path}", path=display_path(path))
            fail("plan", text("these frozen levels are not where gspc writes them"), Location(source), help)
        if not level.frozen and source == path:
            help = text('name a folder under "levels", and keep this file in it under a name of its own')
            fail("plan", text("generated levels would overwrite these hand-written ones"), Location(path), help)
    return path


def _replaced(campaign: Campaign, written: str | None) -> frozenset[int] | None:
    from gspc.read.plan import parse_numbers

    if written is None or campaign.plan is None:
        return None
    numbers = parse_numbers(written, len(campaign.plan.ids))
    if numbers is None:
        problem = text("write a number or a range within 1-{count}", count=len(campaign.plan.ids))
        raise click.BadParameter(str(problem), param_hint="--levels")
    return numbers


def _refuse_strays(campaign: Campaign) -> None:
    for level in (level for level in campaign.levels if not level.slot):
        message = text('the plan has no place for the level "{id}"', id=level.id)
        fail("plan", message, level.node["id"], text('restore the plan\'s "count" and "id", or drop it with --replace'))


def _warn_of_released(campaign: Campaign, released: Node | None, diagnostics: Diagnostics) -> None:
    if released is None:
        return
    hashes = {level.id: level.frozen["hash"] for level in campaign.levels if level.frozen}
    if changed := [id for id, hash in released.value.items() if hashes.get(id, hash) != hash]:
        message = text("{count} released levels are now other levels, so a build will fail", count=len(changed))
        help = text('restore the frozen file, or accept them with "gspc levels lock --force"')
        diagnostics.warning("released", message, released[changed[0]].key_location, help)
