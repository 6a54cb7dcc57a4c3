"""Takes a build from memory to the disk: into the output folder, and into a team's Creator project if one is named."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gspc.build import Build
from gspc.check.destination import refuse_overlap
from gspc.creator import guest, home
from gspc.creator.project_files import team_state
from gspc.creator.teamwork import check_scenes, naming_start_scene
from gspc.creator.uuids import RECORD, ids_in_use, record_file
from gspc.diagnostics import Diagnostics
from gspc.graph import depend_on, unrepeatable
from gspc.targets.cocos import paths
from gspc.targets.cocos.ids import Ids
from gspc.targets.cocos.project import build_cocos
from gspc.write.manifest import read_manifest
from gspc.write.names import COCOS
from gspc.write.result import WriteResult
from gspc.write.survey import Survey
from gspc.write.writer import write_output


@dataclass(frozen=True)
class Destination:
    out: Path
    cocos_project: Path | None = None
    """An existing Creator project, which gets the Cocos target in place of `out`."""
    keep_other_targets: bool = False
    force: bool = False
    dry_run: bool = False

    @property
    def creator_project(self) -> Path:
        return self.cocos_project or self.out / COCOS

    @property
    def extras(self) -> Path:
        """Where the Cocos target's files go that belong outside assets/."""
        return self.creator_project / paths.GENERATED / guest.EXTRAS if self.cocos_project else self.creator_project


def default_out(build: Build, cocos_project: Path | None, diagnostics: Diagnostics) -> Path:
    """Raises `BuildError` where that would leave a team's Creator project behind."""
    out = home.default_folder(build.game, diagnostics)
    if "cocos" in build.targets and not cocos_project:
        game, baked = build.game, build.baked
        if not (out / COCOS).is_dir():
            home.refuse_leaving(game, lambda id: build_cocos(game, baked, Ids(id), id))
        home.check_inside(out / COCOS, game.root, diagnostics)
    return out


def deliver(build: Build, to: Destination, diagnostics: Diagnostics) -> dict[Path, WriteResult]:
    """What changed in each folder. Raises `BuildError` if a file is in the way."""
    for target in build.targets:
        is_guest = target == "cocos" and to.cocos_project
        refuse_overlap(to.creator_project / paths.GENERATED if is_guest else to.out / target, build.game)
    files = {name: content for name, content in build.files().items() if not name.startswith(COCOS)}
    cocos = _fitted_to_team(build, to, diagnostics) if "cocos" in build.targets else {}
    write = partial(write_output, owner="build", force=to.force)
    writers: dict[Path, Callable[..., WriteResult]] = {}
    if cocos and to.cocos_project:
        folder = to.cocos_project / paths.GENERATED
        writers[folder] = partial(write, folder, guest.guest_files(cocos), tool_owned=guest.is_merged)
    else:
        files |= {COCOS + path: content for path, content in cocos.items()}
    scope = {name.partition("/")[0] for name in files}
    if not (to.keep_other_targets or to.cocos_project):
        # A target that is no longer built goes, but not the one on which a team's scenes depend.
        scope |= {path.name for path in to.out.glob("*")} - {"cocos"}
    writers[to.out] = partial(write, to.out, files, scope=scope, tool_owned=_is_merged, made_once=_is_made_once)
    if to.cocos_project and not to.dry_run:
        # So that a conflict in the second folder stops the build before the first has changed.
        writers[to.out](dry_run=True)
    results = {folder: writer(dry_run=to.dry_run, diagnostics=diagnostics) for folder, writer in writers.items()}
    if to.force:
        unrepeatable()  # What it warns of ends with this very build.
    if cocos:
        named = (*(to.creator_project / name for name in guest.HOST_FILES), build.game.root / ".gitignore")
        depend_on(team_state, to.creator_project, named)
    return results


def _fitted_to_team(build: Build, to: Destination, diagnostics: Diagnostics) -> dict[str, bytes]:
    """The Cocos target, with the uuids that its project already has. Raises `BuildError` if a scene would break."""
    project, files = to.creator_project, dict(build.targets["cocos"])
    ids = ids_in_use(project, to.extras, build.game, files)
    if ids.game != build.game.ids[0]:
        files = build_cocos(build.game, build.baked, ids)
    if to.cocos_project:
        guest.check_host_project(project, files, diagnostics)
        generated = {f"{paths.GENERATED}/{name}" for name in _generated(project / paths.GENERATED)}
    else:
        home.check_tracked(project, build.game.root, diagnostics)
        generated = {name.removeprefix(COCOS) for name in _generated(to.out)}
    check_scenes(project, files, ids, generated, diagnostics, force=to.force)
    diagnostics.stop_on_errors()
    return files | naming_start_scene(project, files, ids) | {RECORD: record_file(ids)}


def _generated(folder: Path) -> list[str]:
    try:
        return list(read_manifest(Survey(folder), force=True))
    except OSError:
        return []  # The writer reports it.


def _is_merged(name: str) -> bool:
    """The minigame platforms' developer tools keep the AppID and their own settings in project.config.json."""
    target, _, path = name.partition("/")
    return paths.is_merged(path) if target == "cocos" else path == "project.config.json"


def _is_made_once(name: str) -> bool:
    return name.startswith(COCOS) and paths.is_made_once(name.removeprefix(COCOS))
