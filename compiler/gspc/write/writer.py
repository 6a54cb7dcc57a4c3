"""The one way in which generated files reach the disk."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from gspc.diagnostics import BuildError, Diagnostics, Location, fail, text
from gspc.graph import depend_on, unrepeatable
from gspc.write.journal import journal_of, recovered_manifest
from gspc.write.lock import exclusive
from gspc.write.manifest import manifest_files
from gspc.write.names import check_names
from gspc.write.plan import Plan
from gspc.write.result import Change, WriteResult
from gspc.write.survey import Survey, output_state
from gspc.write.transaction import apply_changes, remedy


def write_output(
    folder: Path,
    files: Mapping[str, bytes],
    *,
    owner: str,
    scope: Collection[str] | None = None,
    force: bool = False,
    dry_run: bool = False,
    tool_owned: Callable[[str], bool] = lambda name: False,
    made_once: Callable[[str], bool] = lambda name: False,
    diagnostics: Diagnostics | None = None,
) -> WriteResult:
    """Makes `folder` hold `files` (by relative POSIX path), or raises `BuildError` and leaves it as it was.

    What `owner` wrote before and no longer lists is removed: everywhere, or only under the top-level names in `scope`.
    `force` backs up and replaces files edited by hand or never written by gspc, which are otherwise refused.
    `tool_owned` picks out the JSON files that a vendor's tool rewrites: gspc's changes are merged into those.
    `made_once` picks out the files that are the user's from the moment they exist.
    """
    findings = Diagnostics()
    check_names(folder, files, findings)
    findings.stop_on_errors()
    try:
        with exclusive(folder):
            recorded = recovered_manifest(folder, force=force, dry_run=dry_run)
            plan = Plan(Survey(folder), recorded, owner, force, tool_owned, made_once, findings)
            manifest = plan.decide(files, scope)
            if findings.error_count:
                # Without the warnings, which speak of changes that are now not made.
                raise BuildError(finding for finding in findings if finding.severity == "error")
            changes = plan.rescues | dict.fromkeys(sorted(plan.removals)) | plan.writes
            result = _result(plan, changes, files)
            if not dry_run:
                apply_changes(folder, changes | manifest_files(manifest, plan.survey), journal_of(changes, manifest))
                depend_on(output_state, folder, sorted(files))
    except OSError as error:
        message = text("the output folder cannot be used: {reason}", reason=error.strerror or error)
        fail("output", message, Location(Path(error.filename or folder)), remedy(error))
    if dry_run or list(findings):
        unrepeatable()
    if diagnostics is not None:
        diagnostics.extend(findings)
    return result


def _result(plan: Plan, changes: Collection[str], files: Collection[str]) -> WriteResult:
    def change(name: str) -> Change:
        if name in plan.removals:
            return "remove"
        return "merge" if name in plan.merged else "update" if plan.survey.kind(name) == "file" else "add"

    listed = {name: change(name) for name in sorted(changes)}
    return WriteResult(len(plan.writes), len(files) - len(plan.writes), len(plan.removals), listed)
