"""The workshop's script and data. The gameplay's own `workshop.ts` says what there is to edit."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any

from gspc import library
from gspc.diagnostics.language import catalogue
from gspc.model.gameplay import Gameplay
from gspc.node.scripts import bundle


def workshop_script(gameplay: Gameplay) -> str:
    return bundle(library.TEMPLATES / "design" / "script" / "workshop" / "main.ts", gameplay, minify=True)


def workshop_data(gameplay: Gameplay, language: str) -> dict[str, Any]:
    """`WorkshopData` of templates/design/script/workshop/data.ts."""
    return {"schema": gameplay.level_schema, "translations": catalogue(language.partition("-")[0], "gameplays")}


def open_folders(campaigns: Sequence[Mapping[str, Any]]) -> list[str]:
    """Where a new level's file is taken up with no other change: not by a plan, nor by a campaign that is one file."""
    paths = (campaign["levels"] for campaign in campaigns if "plan" not in campaign)
    return [path for path in paths if not PurePath(path).suffix]
