"""Holds a build to what a team has added to a Creator project, so that their scenes still work."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from gspc.creator.project_files import json_at, read_source, team_graphs
from gspc.diagnostics import Diagnostics, Location, text
from gspc.targets.cocos import paths
from gspc.targets.cocos.ids import Ids, script_type

_UUID = re.compile(r'"uuid": *"([0-9a-f]{8}(?:-[0-9a-f]{4}){4}[0-9a-f]{8}(?:@\w+)?)"')


def naming_start_scene(project: Path, files: Mapping[str, bytes], ids: Ids) -> dict[str, bytes]:
    """The scene is the team's, and may have another uuid than gspc would give it."""
    ours, found = ids.uuid(paths.MAIN_SCENE), json_at(project / f"{paths.MAIN_SCENE}.meta", "uuid")
    configs = (path for path in files if path.startswith(f"{paths.BUILD_CONFIGS}/") and isinstance(found, str))
    return {path: files[path].replace(json.dumps(ours).encode(), json.dumps(found).encode()) for path in configs}


def check_scenes(
    project: Path,
    files: Mapping[str, bytes],
    ids: Ids,
    generated: Collection[str],
    diagnostics: Diagnostics,
    *,
    force: bool,
) -> None:
    """`generated` are the files that the last build wrote, by path from `project`."""
    report = diagnostics.warning if force else diagnostics.error
    vanishing = dict(_vanishing(project, files, generated))
    main = ids.script(paths.MAIN_SCRIPT)
    for path, source in team_graphs(project).items():
        if lost := sorted({asset for uuid, asset in vanishing.items() if f'"{uuid}"' in source}):
            message = text("this refers to {assets}, which the build would take away", assets=", ".join(lost))
            help = text("keep that in the game, or stop using it here; --force goes on, and breaks the reference")
            report("cocos-scene", message, Location(path), help)
        # An unlinked Game prefab has a list of pages and sounds that no build updates.
        held = _assets_of(main, json_at(path)) if main in source else None
        if held and (lacking := _assets_of(main, json.loads(files[paths.GAME_PREFAB])) - held):
            message = text("the Main component here lacks {names}", names=", ".join(sorted(lacking)))
            help = text("remove it and its Pages node, and drag {prefab} onto the Canvas", prefab=paths.GAME_PREFAB)
            report("cocos-scene", message, Location(path), help)


def _vanishing(project: Path, files: Mapping[str, bytes], generated: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each uuid that the project has and the build has not, as a scene would spell it, with its asset."""
    for name in (name for name in generated if name.startswith(paths.GENERATED) and name.endswith(".meta")):
        before, after = read_source(project / name), files.get(name, b"").decode()
        for uuid in () if before == after else set(_UUID.findall(before)) - set(_UUID.findall(after)):
            asset, frame = name.removesuffix(".meta"), uuid.partition("@")[2]
            if frame:
                asset += f" ({json_at(project / name, 'subMetas', frame, 'name')})"
            yield script_type(uuid) if name.endswith(".ts.meta") else uuid, asset


def _assets_of(component: str, rows: Any) -> set[str]:
    found = (row for row in rows or () if isinstance(row, dict) and row.get("__type__") == component)
    return {key for row in found for key, value in row.items() if isinstance(value, dict)} - {"__prefab"}
