"""Which names an output file may have: those that mean the same file on every system, inside the output folder."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from gspc.diagnostics import Diagnostics, Location, text
from gspc.documents.paths import parents

MANIFEST = ".gspc-manifest.json"
BACKUPS = ".gspc-backup"
STAGING = ".gspc-staging"
JOURNAL = f"{STAGING}/journal.json"
COCOS = "cocos/"
"""Teams commit this folder and not the others, so it has a manifest of its own. A list of all that came with a
colleague's commit would not describe the other folders on this machine, whose files would then pass for edited."""

_FORBIDDEN = re.compile(r'[<>:"|?*\\\x00-\x1f\ud800-\udfff]|[. /]/')
_WINDOWS_DEVICE = re.compile(r"/(con|prn|aux|nul|com[1-9]|lpt[1-9])[./]")


def is_portable(name: str) -> bool:
    """False for `..`, an absolute path, a drive, the writer's own files, and whatever Windows cannot store."""
    parts = f"/{fold(name)}/"
    is_own = parts.split("/")[1] in (MANIFEST, BACKUPS, STAGING)
    return not (is_own or _FORBIDDEN.search(parts) or _WINDOWS_DEVICE.search(parts))


def fold(name: str) -> str:
    """The same for any two names that Windows or macOS would take for one."""
    return unicodedata.normalize("NFC", name).lower()


def check_names(folder: Path, names: Iterable[str], diagnostics: Diagnostics) -> None:
    rename = text("rename the source that it is made from")
    claimed: dict[str, str] = {}
    files = sorted(names)
    folders = {parent for name in files for parent in parents(name)}
    for name in files:
        if not is_portable(name):
            message = text('"{name}" cannot be the name of an output file on every system', name=name)
            diagnostics.error("output-name", message, Location(folder), rename)
        elif name in folders:
            message = text('"{name}" would be both a file and a folder', name=name)
            diagnostics.error("output-name", message, Location(folder), rename)
    for name in sorted({*files, *folders}):
        first = claimed.setdefault(fold(name), name)
        if first != name:
            message = text('"{first}" and "{name}" are one name on Windows and macOS', first=first, name=name)
            diagnostics.error("output-name", message, Location(folder), rename)
