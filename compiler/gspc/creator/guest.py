"""Puts a game into a Creator project that gspc did not make, changing nothing outside its own folder."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from gspc.creator.project_files import json_at
from gspc.creator.uuids import RECORD
from gspc.diagnostics import Diagnostics, Location, fail, text
from gspc.targets.cocos import paths
from gspc.targets.cocos.bundles import SUBPACKAGE_CONFIG
from gspc.targets.cocos.settings import CREATOR_VERSION
from gspc.targets.templating import json_file

EXTRAS = ".project"
"""Inside gspc's folder, for what belongs outside assets/. The dot hides it from the editor."""

_ENGINE = f"{paths.SETTINGS}/engine.json"
_BUILDER = f"{paths.SETTINGS}/builder.json"
HOST_FILES = ("package.json", _BUILDER, _ENGINE)
"""Those of a team's project that are checked."""
_ALWAYS_THERE = re.compile(r"base|gfx-.*|.*-pipeline")
_PART_OF_2D_BEFORE = (3, 8, 6)
_SPLIT_FROM_2D = frozenset({"affine-transform", "graphics", "mask"})


def guest_files(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """By path below gspc's folder. The build configurations name no scene, which leaves that to the project."""
    own, extras = {}, (RECORD, _BUILDER) if _has_subpackages(files) else (RECORD,)
    for path, content in files.items():
        if path.startswith(f"{paths.GENERATED}/"):
            own[path.removeprefix(f"{paths.GENERATED}/")] = content
        elif path.startswith(f"{paths.BUILD_CONFIGS}/"):
            options = {key: value for key, value in json.loads(content).items() if key not in ("startScene", "scenes")}
            own[f"{EXTRAS}/{path}"] = json_file(options)
        elif path.startswith(f"{paths.BUILD_TEMPLATES}/") or path in extras:
            own[f"{EXTRAS}/{path}"] = content
    return own


def is_merged(name: str) -> bool:
    return name.endswith(".meta") or name.startswith(f"{EXTRAS}/{paths.BUILD_CONFIGS}/")


def check_host_project(project: Path, files: Mapping[str, bytes], diagnostics: Diagnostics) -> None:
    """Says what the team has to change in its own settings, since gspc will not."""
    version = _check_is_project(project, diagnostics)
    _check_modules(project, files, version, diagnostics)
    if _has_subpackages(files) and not json_at(project / _BUILDER, "bundleConfig", "custom", SUBPACKAGE_CONFIG):
        message = text("the chapters of levels will be in the main package, as these settings make no subpackages")
        help = text('copy "bundleConfig" from {path}', path=f"{paths.GENERATED}/{EXTRAS}/{_BUILDER}")
        diagnostics.warning("cocos-settings", message, Location(project / _BUILDER), help)


def _check_is_project(project: Path, diagnostics: Diagnostics) -> tuple[int, ...]:
    package = project / "package.json"
    if not (project / "assets").is_dir() or not isinstance(json_at(package), dict):
        message = text("this is not a Cocos Creator 3 project")
        fail("cocos-project", message, Location(project), text("name the folder that holds assets/ and package.json"))
    written = str(json_at(package, "creator", "version") or json_at(package, "version") or "?")
    version = tuple(map(int, re.findall(r"[0-9]{1,4}", written)[:3]))
    if version[:2] != (3, 8):
        message = text("this project is for Creator {found}, and gspc writes for 3.8", found=written)
        help = text("open it in Creator {version}, which upgrades it", version=CREATOR_VERSION)
        diagnostics.warning("cocos-settings", message, Location(package), help)
    return version


def _check_modules(project: Path, files: Mapping[str, bytes], version: tuple[int, ...], found: Diagnostics) -> None:
    chosen = json_at(project / _ENGINE, "modules", "globalConfigKey")
    theirs = json_at(project / _ENGINE, "modules", *(("configs", str(chosen)) if chosen else ()), "includeModules")
    if not isinstance(theirs, list):
        return  # Nothing is cropped.
    [config] = json.loads(files[_ENGINE])["modules"]["configs"].values()
    needed = {name for name in config["includeModules"] if not _ALWAYS_THERE.fullmatch(name) and name not in theirs}
    if missing := sorted(needed - _SPLIT_FROM_2D if version < _PART_OF_2D_BEFORE else needed):
        message = text("the game needs engine modules that this project crops: {names}", names=", ".join(missing))
        help = text("tick them under Project Settings > Feature Cropping")
        found.warning("cocos-settings", message, Location(project / _ENGINE), help)


def _has_subpackages(files: Mapping[str, bytes]) -> bool:
    return "bundleConfig" in json.loads(files[_BUILDER])
