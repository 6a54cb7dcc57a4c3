"""Decides, touching nothing, what a run has to write, remove, keep a copy of, or refuse."""

import os
import stat
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from gspc.diagnostics import Diagnostics, Location, text
from gspc.write.manifest import Manifest, fingerprint
from gspc.write.names import BACKUPS, fold, parents

_JUNCTION_TAG = 0xA0000003
"""Windows' IO_REPARSE_TAG_MOUNT_POINT. Other reparse points, such as OneDrive's, are ordinary files and folders."""


@dataclass
class Plan:
    folder: Path
    recorded: Manifest
    owner: str
    force: bool
    tool_owned: Callable[[str], bool]
    diagnostics: Diagnostics
    writes: dict[str, bytes] = field(default_factory=dict)
    removals: set[str] = field(default_factory=set)
    backups: dict[str, bytes] = field(default_factory=dict)
    _folded_removals: dict[str, str] = field(default_factory=dict)
    _kinds: dict[str, str] = field(default_factory=dict)

    def decide(self, files: Mapping[str, bytes], scope: Collection[str] | None) -> Manifest:
        """Fills in the plan, and returns the manifest that is true once it has been carried out."""
        before = self.recorded.get(self.owner, {})
        listing = {name: digest for name, digest in before.items() if not in_scope(name, scope)}
        for name in sorted(before.keys() - files.keys() - listing.keys()):
            self._retire(name, before[name])
        for name in sorted(files):
            listing[name] = fingerprint(name, files[name])
            self._place(name, files[name], listing[name])
        others = {
            owner: {name: digest for name, digest in theirs.items() if name not in files}
            for owner, theirs in self.recorded.items()
        }
        return others | {self.owner: listing}

    def _retire(self, name: str, written: str) -> None:
        # Whatever now stands behind a link, or in the file's place, is not what gspc wrote.
        if any(self._kind(parent) != "folder" for parent in parents(name)) or self._kind(name) != "file":
            return
        present = (self.folder / name).read_bytes()
        if fingerprint(name, present) != written:
            if self.tool_owned(name):
                self._back_up(name, present)
            elif not self.force:
                message = text("this file is no longer generated, but it was edited, so it is not removed")
                help = text("move it out of the output folder, or delete it")
                self.diagnostics.error("output-edited", message, Location(self.folder / name), help)
        self.removals.add(name)
        self._folded_removals[fold(name)] = name

    def _place(self, name: str, content: bytes, digest: str) -> None:
        if not self._is_occupied(name):
            self.writes[name] = content
            return
        present = (self.folder / name).read_bytes()
        if present == content:
            return
        owner = next((owner for owner, listing in self.recorded.items() if name in listing), None)
        written = None if owner is None else self.recorded[owner][name]
        found = fingerprint(name, present)
        if self.tool_owned(name) and digest in (written, found):
            return
        if found not in (written, digest):
            self._displace(name, present, ever_written=written is not None)
        elif owner not in (None, self.owner):
            message = text('this file, which "{owner}" wrote, was replaced', owner=owner)
            help = text("give each command an output folder of its own")
            self.diagnostics.warning("output-shared", message, Location(self.folder / name), help)
        self.writes[name] = content

    def _displace(self, name: str, present: bytes, *, ever_written: bool) -> None:
        at = Location(self.folder / name)
        if self.tool_owned(name):
            self._back_up(name, present)
        elif self.force:
            return
        elif ever_written:
            message = text("this generated file was edited, so it is not overwritten")
            help = text("make the change in the sources instead; then delete this file, and it is generated again")
            self.diagnostics.error("output-edited", message, at, help)
        else:
            message = text("gspc did not write this file, so it is not overwritten")
            self.diagnostics.error("output-foreign", message, at, text("move it away, or write to another folder"))

    def _back_up(self, name: str, present: bytes) -> None:
        if self._kind(BACKUPS) not in ("missing", "folder"):
            self._obstructed(BACKUPS)
        # Each run takes a number of its own, so that no copy replaces an earlier one.
        run = next(number for number in count(1) if self._kind(f"{BACKUPS}/{number}") == "missing")
        copy = f"{BACKUPS}/{run}/{name}"
        self.backups[copy] = present
        message = text("another program changed this file, and the build has now changed it too")
        help = text("the other version is kept as {copy}; copy back any setting that you need", copy=copy)
        self.diagnostics.warning("output-replaced", message, Location(self.folder / name), help)

    def _is_occupied(self, name: str) -> bool:
        """Whether a file will stand at `name` once the removals are done. Reports anything else in the way."""
        for path in (*parents(name), name):
            kind = self._kind(path)
            if kind == "missing" or (kind == "file" and self._is_leaving(path)):
                return False
            if kind == "folder" and path == name and self._is_emptied(path):
                return False
            if kind != ("file" if path == name else "folder"):
                self._obstructed(path)
                return False
        return True

    def _is_leaving(self, name: str) -> bool:
        # Where case is ignored, "Icon.png" that is being removed also answers to its new name, "icon.png".
        leaving = self._folded_removals.get(fold(name))
        return leaving is not None and (self.folder / leaving).samefile(self.folder / name)

    def _is_emptied(self, name: str) -> bool:
        children = [f"{name}/{child.name}" for child in (self.folder / name).iterdir()]
        return bool(children) and all(
            child in self.removals or (self._kind(child) == "folder" and self._is_emptied(child)) for child in children
        )

    def _obstructed(self, name: str) -> None:
        message = {
            "link": text("this is a link, and gspc does not write through links inside its output"),
            "folder": text("this is a folder, where gspc has to write a file"),
            "file": text("this is a file, where gspc has to make a folder"),
            "device": text("this is neither a file nor a folder"),
        }[self._kind(name)]
        help = text("move it away, or write to another folder")
        self.diagnostics.error("output-blocked", message, Location(self.folder / name), help)

    def _kind(self, name: str) -> str:
        if name not in self._kinds:
            self._kinds[name] = _kind_of(self.folder / name)
        return self._kinds[name]


def in_scope(name: str, scope: Collection[str] | None) -> bool:
    return scope is None or name.partition("/")[0] in scope


def _kind_of(path: Path) -> str:
    try:
        status = os.lstat(path)
    except (FileNotFoundError, NotADirectoryError):
        return "missing"
    if stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _JUNCTION_TAG:
        return "link"
    return "folder" if stat.S_ISDIR(status.st_mode) else "file" if stat.S_ISREG(status.st_mode) else "device"
