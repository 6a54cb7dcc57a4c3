"""Reads a team's Creator project. What is missing or damaged there is the editor's to report, and reads as empty."""

import json
import os
from pathlib import Path
from typing import Any

from gspc.graph import observed
from gspc.targets.cocos.paths import GENERATED, MAIN_SCENE


def read_source(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return ""


def json_at(path: Path, *keys: str) -> Any:
    """None where the file or a key is missing."""
    try:
        value = json.loads(read_source(path))
    except (ValueError, RecursionError):
        return None
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def team_graphs(project: Path) -> dict[Path, str]:
    """The team's files that can refer to an asset, with their text."""
    found: dict[Path, str] = {}
    for parent, folders, names in os.walk(project / "assets"):
        folders[:] = sorted(name for name in folders if Path(parent, name) != project / GENERATED)
        graphs = (Path(parent, name) for name in sorted(names) if name.endswith((".scene", ".prefab", ".anim")))
        found |= {path: read_source(path) for path in graphs}
    return found


@observed
def team_state(project: Path, named: tuple[Path, ...]) -> object:
    """What is the team's own, in so far as a build looks at it."""
    return team_graphs(project), list(map(read_source, (*named, project / f"{MAIN_SCENE}.meta")))
