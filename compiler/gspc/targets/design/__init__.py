"""The design target: tokens and reports as data, and the pages that show them (docs/design-pages.md)."""

from gspc.bake.baked import Baked
from gspc.diagnostics import Diagnostics
from gspc.graph import Product
from gspc.model.contrast import Audit
from gspc.model.game import Game
from gspc.model.gameplay import Verified
from gspc.targets.design.exports import data_files, manifest
from gspc.targets.design.pages import level_files, page_files
from gspc.targets.templating import json_file


def build_design(
    game: Game, verified: Verified, baked: Baked, audit: Product[Audit], diagnostics: Diagnostics
) -> dict[str, bytes]:
    # What need not wait for the audit comes first.
    files = level_files(game, verified, baked) | page_files(game, verified, baked, audit)
    files |= data_files(game, audit, diagnostics)
    return files | {"manifest.json": json_file(manifest(game, files))}
