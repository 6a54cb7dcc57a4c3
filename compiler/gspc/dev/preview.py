"""What the server shows: the last good build, and what the latest attempt found."""

import hashlib
import json
import traceback
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from gspc.build import Build, compile_project
from gspc.deliver import Destination, default_out, deliver
from gspc.diagnostics import Diagnostic, Diagnostics, Note, text
from gspc.options import Options

SERVED_TARGETS = ("phone", "design")


@dataclass(frozen=True)
class Site:
    """The pages of one build. They are served from memory, so no request can name any other file."""

    files: Mapping[str, bytes] = field(default_factory=dict)
    revisions: Mapping[str, str] = field(default_factory=dict)
    """By target. A page reloads only when that of its own target changes."""
    reopenable: tuple[str, ...] = ()
    """The game's pages that mean the same after a reload, as a level's result does not."""


@dataclass(frozen=True)
class Snapshot:
    site: Site = field(default_factory=Site)
    diagnostics: tuple[Diagnostic, ...] = ()
    building: bool = True

    @property
    def failed(self) -> bool:
        return any(diagnostic.severity == "error" for diagnostic in self.diagnostics)


class Preview:
    def __init__(self, project: Path, options: Options, out: Path | None, *, force: bool) -> None:
        self._project, self._out, self._force = project, out, force
        self._options = replace(options, targets=tuple(dict.fromkeys((*SERVED_TARGETS, *options.targets))))
        self.snapshot = Snapshot()
        """Replaced whole, so that the server's threads need no lock."""

    def rebuild(self) -> Snapshot:
        site = self.snapshot.site
        self.snapshot = replace(self.snapshot, building=True)
        diagnostics = Diagnostics()
        try:
            with diagnostics.recover():
                build = compile_project(self._project, self._options, diagnostics)
                out = self._out or default_out(build, None, diagnostics)
                deliver(build, Destination(out, keep_other_targets=True, force=self._force), diagnostics)
                site = _site_of(build)
        except Exception as error:
            # Half-typed sources reach corners that finished ones never do, and the next save may be fine.
            where = Note(text("{line}", line="".join(traceback.format_exception(error, limit=-3)).rstrip()))
            message = text("gspc itself failed: {reason}", reason=repr(error))
            diagnostics.error("internal", message, None, text("save again; if it goes on, please report it"), [where])
        self.snapshot = Snapshot(site, tuple(diagnostics), building=False)
        return self.snapshot


def _site_of(build: Build) -> Site:
    served = {target: build.targets[target] for target in SERVED_TARGETS}
    opened_by_play = {feedback.open for feedback in build.game.feedback}
    return Site(
        files={f"{target}/{path}": content for target, files in served.items() for path, content in files.items()},
        revisions={target: _revision(files) for target, files in served.items()},
        reopenable=tuple(id for id, page in build.game.pages.items() if page.dismissible and id not in opened_by_play),
    )


def _revision(files: Mapping[str, bytes]) -> str:
    digests = {path: hashlib.sha256(content).hexdigest() for path, content in files.items()}
    return hashlib.sha256(json.dumps(digests, sort_keys=True).encode()).hexdigest()[:16]
