"""Where a project's files are. Naming them costs none of the imports that reading them does."""

import os
from pathlib import Path

SETTINGS_FILE = "game.yaml"


def project_root(project: Path) -> Path:
    """A project is named by its folder, or by its game.yaml."""
    return project.parent if project.name == SETTINGS_FILE else project


def place_of(path: Path) -> tuple[str, str]:
    """For a step's arguments. Diagnostics name a file as the user did, so both that spelling and its meaning count."""
    return str(Path.cwd()), os.path.realpath(path)


def written_path(folder: Path, written: str) -> Path:
    """A path as an author wrote it, perhaps on Windows, which must mean the same file everywhere."""
    return folder / written.replace("\\", "/")


def parents(name: str) -> list[str]:
    """`a/b/c` gives `a` and `a/b`."""
    parts = name.split("/")
    return ["/".join(parts[:count]) for count in range(1, len(parts))]
