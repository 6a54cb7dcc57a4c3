"""Keeps the uuids of a Creator project those that its team's scenes hold, whatever the game is called by now."""

from collections.abc import Iterable
from pathlib import Path

from gspc.creator.project_files import json_at, team_graphs
from gspc.model.game import Game
from gspc.targets.cocos import paths
from gspc.targets.cocos.ids import Ids
from gspc.targets.templating import json_file

RECORD = "gspc.json"
"""At the top of a project that gspc made, or among the extras in one that it did not."""


def record_file(ids: Ids) -> bytes:
    return json_file({"version": 1, "uuidsFrom": ids.game})


def ids_in_use(project: Path, extras: Path, game: Game, names: Iterable[str]) -> Ids:
    """`extras` holds the record and the build configurations. `names` are the files that the build has made."""
    if isinstance(recorded := json_at(extras / RECORD, "uuidsFrom"), str):
        return Ids(recorded)
    # Release 0.2 kept no record, and took the id of the day. That is known by the uuids which follow from it.
    named = [json_at(path, "name") for path in (project / "package.json", *extras.glob(f"{paths.BUILD_CONFIGS}/*"))]
    tried = dict.fromkeys(map(Ids, map(str, (*game.ids, *filter(None, named), project.absolute().parent.name))))
    main, held = json_at(project / f"{paths.MAIN_SCRIPT}.meta", "uuid"), "".join(team_graphs(project).values())
    assets = [name for name in names if not name.endswith(".meta")]
    return max(tried, key=lambda ids: (ids.uuid(paths.MAIN_SCRIPT) == main, sum(ids.uuid(n) in held for n in assets)))
