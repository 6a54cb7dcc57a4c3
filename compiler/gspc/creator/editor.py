"""Has Cocos Creator build a project, from its command line."""

import os
import re
import shutil
import subprocess
from collections import deque
from collections.abc import Callable
from pathlib import Path

from gspc.creator.project_files import json_at
from gspc.diagnostics import Diagnostics, Location, Note, fail, text

_SUCCESS = 36
_INSIDE_AN_INSTALL = ("CocosCreator.exe", "Contents/MacOS/CocosCreator", "CocosCreator.app/Contents/MacOS/CocosCreator")
_REJECTED = re.compile(r"[^A-Za-z0-9_./:@+~-]")
"""Creator's manual rules out spaces, Chinese and "illegal characters" in a build's path, without listing those."""
_LINES_QUOTED = 8
_READ_THE_LOG = text("read its log above, or build in the editor's Build panel to see more")
_FAILURES = {
    32: (
        text("Creator did not accept these build options (exit status 32)"),
        text("export a configuration from its Build panel, and compare the two"),
    ),
    34: (text("Creator's build failed (exit status 34)"), _READ_THE_LOG),
    37: (
        text("Creator is busy with another build (exit status 37)"),
        text("wait for it to end, or close the project in the editor"),
    ),
}


def find_editor(path: Path) -> Path:
    """`path` is the program, the folder of an install, a macOS application, or a command on the PATH."""
    places = (*(path.absolute() / inside for inside in _INSIDE_AN_INSTALL), path.absolute(), path)
    found = next(filter(None, (shutil.which(str(place)) for place in places)), None)
    if found is None:
        help = text("name CocosCreator.exe or CocosCreator.app; Cocos Dashboard shows where each version is installed")
        fail("creator", text("there is no program here that can be run"), Location(path), help)
    return Path(found).absolute()


def check_build_path(project: Path, config: Path, diagnostics: Diagnostics) -> None:
    folder = build_folder(project, config)
    if characters := dict.fromkeys(_REJECTED.findall(folder.as_posix())):
        listed = ", ".join(f'"{character}"' for character in list(characters)[:5])
        message = text("Creator may refuse to build into this path, which holds {characters}", characters=listed)
        help = text(
            'keep to ASCII letters, digits, "-" and "_": move the project, or set buildPath in {config}', config=config
        )
        diagnostics.warning("creator-path", message, Location(folder), help)


def build_folder(project: Path, config: Path) -> Path:
    parent = str(json_at(config, "buildPath") or "build").removeprefix("project://")
    return project.absolute() / parent / str(json_at(config, "outputName") or config.stem)


def run_editor(editor: Path, project: Path, config: Path, show: Callable[[str], None]) -> Path:
    """Gives `show` each line of the editor's log, and returns the folder that it built."""
    # Options are joined with semicolons, so the path of the configuration cannot hold one.
    named = config.relative_to(project) if ";" in str(config.absolute()) else config.absolute()
    command = [str(editor), "--project", str(project.absolute()), "--build", f"configPath={named}"]
    # The terminals of some code editors set this, and Creator would then start as plain Node.
    environment = {name: value for name, value in os.environ.items() if name != "ELECTRON_RUN_AS_NODE"}
    last: deque[str] = deque(maxlen=_LINES_QUOTED)
    try:
        with subprocess.Popen(
            command,
            cwd=project,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            for line in filter(bytes.strip, process.stdout or ()):
                last.append(line.decode(errors="replace").rstrip())
                show(last[-1])
    except OSError as error:
        message = text("Creator could not be started: {reason}", reason=error.strerror or error)
        fail("creator", message, Location(editor), text("check that this is Creator's program, for this system"))
    if (status := process.returncode) != _SUCCESS:
        message, help = _FAILURES.get(status) or (
            text("Creator ended with exit status {status}, where 36 means success", status=status),
            text("it needs a graphical desktop; open the project in the editor once, and sign in if it asks"),
        )
        log = [Note(text("{line}", line=line)) for line in last]
        fail("creator", message, Location(config if status == 32 else project), help, log)
    folder = build_folder(project, config)
    if not folder.is_dir():
        fail("creator", text("Creator reported success, but built nothing here"), Location(folder), _READ_THE_LOG)
    return folder
