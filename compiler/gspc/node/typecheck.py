"""Holds a gameplay's TypeScript to the contract, and to what all three hosts can run."""

import re
from collections.abc import Mapping
from typing import Any

from gspc import library
from gspc.diagnostics import Diagnostics, Text, fail, text
from gspc.documents.script_imports import reachable
from gspc.graph import step
from gspc.model.gameplay import ENTRIES, WORKSHOP_ENTRY, Gameplay
from gspc.node.failures import at_utf16
from gspc.node.pool import run_program
from gspc.node.scripts import GAMEPLAY_PREFIX, library_sources
from gspc.node.toolchain import package_dir

COMPILER_OPTIONS = {
    "target": "ES2017",
    "module": "ES2020",
    "moduleResolution": "bundler",
    "lib": ["ES2017"],
    "types": [],
    "strict": True,
    # These two describe Cocos Creator, which compiles each file alone and defines fields as the standard does.
    "isolatedModules": True,
    "useDefineForClassFields": True,
    "noEmit": True,
}
CONSOLE_TYPES = "declare const console: Record<'log' | 'info' | 'warn' | 'error', (...values: unknown[]) => void>;\n"
"""Every host has a console, although the language does not."""

_MOST_LINES_QUOTED = 6
_SHIPPED_ONLY = frozenset({"iterable", "holes", "syntax", "parameter", "accessor", "methods"})
"""Lints about Cocos Creator's compiler, which never sees the level tools."""


def typecheck(gameplay: Gameplay, diagnostics: Diagnostics) -> None:
    """Runs tsc in strict mode with ES2017's library alone, and the lints of templates/harness/node/lints.ts."""
    sources = gameplay.sources
    entries = [*ENTRIES, WORKSHOP_ENTRY] if gameplay.has_workshop else list(ENTRIES)
    files = {GAMEPLAY_PREFIX + path: sources[path] for path in sorted(reachable(entries, sources))}
    request = {
        "options": COMPILER_OPTIONS,
        "files": {**files, **library_sources(library.RUNTIME, "runtime"), "console.d.ts": CONSOLE_TYPES},
        "checked": list(files),
        "endless": gameplay.endless,
        "workshop": gameplay.has_workshop,
        "pure": sorted(GAMEPLAY_PREFIX + path for path in reachable(("rules.ts", "tools.ts"), sources)),
    }
    for problem in _problems(request):
        source = problem["source"].removeprefix(GAMEPLAY_PREFIX)
        if source in gameplay.shipped or problem["kind"] not in _SHIPPED_ONLY:
            at = at_utf16(gameplay, source, problem["line"], problem["column"], max(len(problem["written"]), 1))
            code, message, help = _wording(problem)
            diagnostics.error(code, message, at, help)


@step
def _problems(request: Mapping[str, Any]) -> list[dict[str, Any]]:
    answer = run_program("typecheck.ts", {**request, "typescript": str(package_dir("typescript"))})
    if failure := answer.get("failure"):
        reason = failure.get("message", failure["kind"])
        fail("tools", text("the type checker failed: {reason}", reason=reason), None, text('run "gspc doctor"'))
    return list(answer["result"])


def _type_help(reason: str) -> Text:
    if "change your target library" in reason:
        return text("a gameplay has the library of ES2017 and no DOM, to run on every host; write it another way")
    if re.search(r"""'"gspc"' has no exported member|on type '(Random|Painter|Look|Art|ViewContext<.*)'""", reason):
        return text("all that 'gspc' has is declared in .gspc/types/; start at index.ts")
    return text("a gameplay is strict TypeScript, with the library of ES2017 and the types of 'gspc'")


def _wording(problem: Mapping[str, Any]) -> tuple[str, Text, Text]:
    written = problem["written"]
    reason = "\n".join(problem.get("message", "").split("\n")[:_MOST_LINES_QUOTED])
    contract = text("rules.ts exports rules (a Rules), view.ts createView (a CreateView), and tools.ts tools (a Tools)")
    if written == "workshop":
        contract = text("workshop.ts exports workshop (a Workshop)")
    if problem["kind"] == "export" and not reason:
        return "export", text('this file does not export "{name}"', name=written), contract
    wordings = {
        "export": ("export", text('"{name}" does not fit the contract: {why}', name=written, why=reason), contract),
        "type": (
            "type",
            # A gameplay has no compiler options to change.
            text("{reason}", reason=reason.partition(" Do you need to ")[0]),
            _type_help(problem.get("message", "")),
        ),
        "host": (
            "host",
            text('a gameplay cannot use "{name}": it runs unchanged in a browser, WeChat and Cocos', name=written),
            text("draw with the Painter, count time in View.update, and attach sound and vibration to events"),
        ),
        "ambient": (
            "host",
            text("a gameplay cannot declare what lies outside it: {written}", written=written),
            text("remove it; all that a gameplay may use comes from 'gspc' and its own files"),
        ),
        "chance": (
            "determinism",
            text('rules and tools cannot use "{name}": a replay must always end the same way', name=written),
            text("use Random from 'gspc' and keep its seed in the state"),
        ),
        "iterable": (
            "cocos",
            text("Cocos Creator's build spreads and unpacks only arrays correctly, and this is not one"),
            text("wrap it in Array.from(…)"),
        ),
        "holes": (
            "cocos",
            text("in Cocos Creator's build this leaves holes, which map and forEach skip"),
            text("use Array.from({{ length: n }}, (_, index) => …)"),
        ),
        "parameter": (
            "cocos",
            text('in Cocos Creator\'s build, "{name}" is still undefined when this field is set', name=written),
            text("set the field in the constructor"),
        ),
        "accessor": (
            "cocos",
            text("Cocos Creator's build breaks a getter or setter that is reached through super, or follows a spread"),
            text("use a method instead"),
        ),
        "methods": (
            "cocos",
            text("in Cocos Creator's build, for…in also lists the methods of this object's class"),
            text("loop over Object.keys(…)"),
        ),
        "syntax": (
            "cocos",
            text("Cocos Creator does not support this: {written}", written=written),
            text("use a plain enum, import and export statements, and only const in a namespace"),
        ),
    }
    return wordings[problem["kind"]]
