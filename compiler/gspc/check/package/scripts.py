"""Scripts that an upload accepts, and that then fail on a phone."""

import posixpath
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from gspc.diagnostics import Diagnostics, Location, Text, did_you_mean, text
from gspc.model.upload import MAIN, Upload
from gspc.node.free_names import Finding, as_written, scan_script

_CODE_MAKERS = frozenset({"eval", "Function"})
_ADAPTED = frozenset(
    {"window", "document", "navigator", "location", "localStorage", "performance", "XMLHttpRequest", "WebSocket"}
    | {"Image", "Audio"}
)
"""An adapter that defines `window` brings these too, in a loop that names none of them."""
_ABSENT = _ADAPTED | {"fetch", "atob", "btoa", "sessionStorage", "indexedDB", "Path2D", "AudioContext"}
_UNRELIABLE = frozenset({"TextDecoder", "TextEncoder", "Intl", "Proxy"})
_SOUGHT = _CODE_MAKERS | _ABSENT | _UNRELIABLE

_CREATOR_ADAPTER = re.compile(r"(web|engine)-adapter[.\w]*\.js")
_CREATOR_ENGINE = re.compile(r"(subpackages/[^/]+/)?(cocos-js|cocos)/|src/(system|polyfills)\.bundle[.\w]*\.js$")
"""Cocos Creator's own files serve every platform, and choose among branches by flags that cannot be followed."""
_LINE_END = re.compile(r"\r\n|[\n\r\u2028\u2029]")


class _Fault(NamedTuple):
    code: str
    message: Text
    help: Text
    is_certain: bool = True


def check_scripts(upload: Upload, folder: Path, diagnostics: Diagnostics) -> None:
    scripts = {path: upload.read(path) for path in upload.kept if path.endswith(".js")}
    found = {path: scan_script(content, _SOUGHT) for path, content in scripts.items()}
    defined = {finding.name for findings in found.values() for finding in findings if finding.kind == "definition"}
    is_from_creator = any(map(_CREATOR_ADAPTER.fullmatch, scripts))
    if is_from_creator or "window" in defined:
        defined |= _ADAPTED
    for path, findings in found.items():
        tested = {finding.name for finding in findings if finding.kind == "test"}
        is_engine = is_from_creator and (_CREATOR_ADAPTER.fullmatch(path) or _CREATOR_ENGINE.match(path))
        faults = {}
        for finding in findings:
            fault = None
            if finding.kind == "syntax":
                message = text("this is not valid JavaScript: {reason}", reason=finding.name)
                fault = _Fault("syntax", message, text("correct it; an upload that converts nothing would not notice"))
            elif finding.kind == "require" and not is_engine:
                fault = _require_fault(finding.name, path, upload)
            elif finding.kind == "use" and not is_engine:
                fault = _global_fault(finding.name, tested, defined)
            if fault:
                faults[finding] = fault
        for finding, fault in zip(as_written(list(faults), scripts[path], _SOUGHT), faults.values(), strict=True):
            report = diagnostics.error if fault.is_certain else diagnostics.warning
            report(fault.code, fault.message, _locate(finding, folder / path, scripts[path]), fault.help)


def _global_fault(name: str, tested: Collection[str], defined: Collection[str]) -> _Fault | None:
    if name in _CODE_MAKERS:
        message = text('a minigame may not make code from text with "{name}"', name=name)
        return _Fault("global", message, text("write the code out"))
    if name in tested or name in defined:
        return None
    if name in _UNRELIABLE:
        help = text('do without it, or test "typeof {name}" first', name=name)
        return _Fault("global", text('some phones have no "{name}" in a minigame', name=name), help, is_certain=False)
    help = text('use the platform\'s own call, load an adapter, or test "typeof {name}" first', name=name)
    # A script that asks whether it is in a browser may well keep this to that branch.
    return _Fault("global", text('a minigame has no "{name}"', name=name), help, is_certain="window" not in tested)


def _require_fault(name: str, script: str, upload: Upload) -> _Fault | None:
    stems = [posixpath.normpath(posixpath.join("/", posixpath.dirname(script), name)).lstrip("/")]
    if not name.startswith((".", "/")):
        stems += [name, f"miniprogram_npm/{name}"]
    candidates = (stem + ending for stem in stems for ending in ("", ".js", "/index.js"))
    target = next((path for path in candidates if path.endswith(".js") and path in upload.kept), None)
    if target is None and name.endswith(".json"):
        help = text('make it a script with "module.exports =", or read it with readFileSync')
        return _Fault("require", text('"require" cannot load JSON in a minigame'), help)
    if target is None:
        message = text('"{name}" names no script of this package', name=name)
        help = text("add the script, or remove the line")
        # A bare name is most often one of Node's modules, in the branch of a library that is meant for Node.
        if not name.startswith((".", "/")) and not name.endswith(".js"):
            return _Fault("require", message, help, is_certain=False)
        scripts = (path for path in upload.kept if path.endswith(".js"))
        return _Fault("require", message, did_you_mean(stems[0].removesuffix(".js") + ".js", scripts, help))
    own, other = upload.root_of(script), upload.root_of(target)
    if MAIN not in (own, other) and own != other:
        message = text('"{name}" is in another subpackage, "{root}"', name=name, root=other)
        return _Fault("require", message, text("move what both need to the main package"))
    return None


def _locate(finding: Finding, path: Path, content: bytes) -> Location:
    lines = _LINE_END.split(content.decode("utf-8-sig", errors="replace"))
    excerpt = "".join(lines[finding.line - 1 : finding.line])
    before = excerpt.encode("utf-16-le")[: 2 * (finding.column - 1)].decode("utf-16-le", errors="ignore")
    length = len(finding.name) if finding.kind == "use" else 1
    return Location(path, finding.line, len(before) + 1, length, excerpt)
