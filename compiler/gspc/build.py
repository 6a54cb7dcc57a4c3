"""The pipeline, from a project's folder to files in memory: read, check, bake, targets, check."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from gspc.bake.baked import Baked
from gspc.bake.game import bake_game, bake_media
from gspc.check.budgets import check_budget
from gspc.check.contrast import audit_contrast
from gspc.check.fit import check_fit
from gspc.check.game import check_game
from gspc.check.tints import settle_tints
from gspc.diagnostics import Diagnostics
from gspc.inputs import depend_on
from gspc.model.game import Game
from gspc.model.minigame import PLATFORMS
from gspc.node.identity import node_identity
from gspc.options import Options
from gspc.project_paths import project_root
from gspc.read.layout import project_layout
from gspc.read.project import read_project
from gspc.report import REPORT_FILE, build_report, report_file
from gspc.steps import side_by_side
from gspc.targets.catalogue import DEFAULT_TARGETS, TARGETS, Files, Materials
from gspc.targets.wechat import build_notice, notice_name

__all__ = ["Build", "Options", "compile_project"]


@dataclass(frozen=True)
class Build:
    game: Game
    baked: Baked
    targets: Mapping[str, Files]
    report: Mapping[str, Any]
    notices: Mapping[str, bytes]
    """Beside the folders of the minigames."""

    def files(self) -> dict[str, bytes]:
        files = {f"{target}/{path}": content for target, own in self.targets.items() for path, content in own.items()}
        return files | {**self.notices, REPORT_FILE: report_file(self.report)}


def compile_project(project: Path, options: Options, diagnostics: Diagnostics) -> Build:
    """Raises `BuildError` at the end of the first stage that finds an error."""
    depend_on(project_layout, project_root(project))
    game = settle_tints(read_project(project, diagnostics, options.designs), diagnostics)
    # Asked for here, so that a build says the same without Node whether or not its cache is warm.
    node_identity()
    with side_by_side(diagnostics) as steps:
        media = steps.start(partial(bake_media, game))
        verified = check_game(game, diagnostics)
        baked = bake_game(game, verified, media.finish())
    wanted = options.targets or game.settings.value.get("targets", DEFAULT_TARGETS)
    audit = audit_contrast(game, baked, verified, wanted, diagnostics)
    diagnostics.stop_on_errors()
    targets = _build_targets(Materials(game, verified, audit, baked, options), diagnostics)
    diagnostics.stop_on_errors()
    notices = {notice_name(name): build_notice(name, targets[name], baked) for name in targets if name in PLATFORMS}
    return Build(game, baked, targets, build_report(game, verified, audit, baked, targets, diagnostics), notices)


def _build_targets(materials: Materials, diagnostics: Diagnostics) -> dict[str, Files]:
    """Each is held to its budget, and meanwhile the pages are checked for fit."""
    game = materials.game

    def build(name: str, found: Diagnostics) -> Files:
        files = TARGETS[name].build(materials, found)
        check_budget(name, files, game.settings, found)
        return files

    wanted = materials.options.targets or game.settings.value.get("targets", DEFAULT_TARGETS)
    with side_by_side(diagnostics) as steps:
        fit = steps.start(partial(check_fit, game, materials.baked, wanted))
        building = {name: steps.start(partial(build, name)) for name in TARGETS if name in wanted}
        fit.finish()
        return {name: step.finish() for name, step in building.items()}
