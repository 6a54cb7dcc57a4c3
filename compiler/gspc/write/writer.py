"""The one way in which generated files reach the disk."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from gspc.diagnostics import BuildError, Diagnostics, Location, fail, text
from gspc.write.lock import exclusive
from gspc.write.manifest import Manifest, encode_manifest, read_manifest
from gspc.write.names import MANIFEST, check_names
from gspc.write.plan import Plan
from gspc.write.transaction import apply_changes, created


@dataclass(frozen=True)
class WriteResult:
    written: int
    unchanged: int
    removed: int


def write_output(
    folder: Path,
    files: Mapping[str, bytes],
    *,
    owner: str,
    scope: Collection[str] | None = None,
    force: bool = False,
    tool_owned: Callable[[str], bool] = lambda name: False,
    diagnostics: Diagnostics | None = None,
) -> WriteResult:
    """Makes `folder` hold `files` (by relative POSIX path), or raises `BuildError` and leaves it as it was.

    What `owner` wrote before and no longer lists is removed: everywhere, or only under the top-level names in `scope`.
    `force` gives up files edited by hand or never written by gspc, which are otherwise refused.
    `tool_owned` picks out the files that a vendor's tool rewrites. Those are left alone for as long as gspc's own
    content for them stays the same; when it changes, the tool's version is backed up and `diagnostics` gets a warning.
    """
    findings = Diagnostics()
    check_names(folder, files, findings)
    findings.stop_on_errors()
    try:
        with created(folder), exclusive(folder):
            plan = Plan(folder, _recorded(folder, force), owner, force, tool_owned, findings)
            manifest = plan.decide(files, scope)
            if findings.error_count:
                # Without the warnings, which speak of changes that are now not made.
                raise BuildError(finding for finding in findings if finding.severity == "error")
            record = {} if manifest == plan.recorded else {MANIFEST: encode_manifest(manifest)}
            apply_changes(folder, plan.backups | plan.writes | record, sorted(plan.removals))
    except OSError as error:
        message = text("the output folder cannot be used: {reason}", reason=error.strerror or error)
        help = text("name a folder that you may write to, and close any program that holds its files")
        fail("output", message, Location(Path(error.filename or folder)), help)
    if diagnostics is not None:
        diagnostics.extend(findings)
    return WriteResult(len(plan.writes), len(files) - len(plan.writes), len(plan.removals))


def _recorded(folder: Path, force: bool) -> Manifest:
    try:
        return read_manifest(folder)
    except BuildError:
        if force:
            return {}
        raise
