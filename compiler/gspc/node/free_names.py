"""Finds where plain JavaScript uses certain globals, and what it requires.

esbuild resolves scopes, and its `define` replaces only a name that nothing in the file declares. So each name is
replaced by a marked one, and the source map leads from a mark back to the author's text.
"""

import json
import re
import subprocess
import tempfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from gspc.diagnostics import fail, text
from gspc.node.toolchain import esbuild_command, node_executable

Kind = Literal["use", "test", "definition", "require", "syntax"]

_MARK = "__gspc_free_"
_MARKED = re.compile(
    rf"""
      {_MARK}require\("(?P<required>[^"\\]*)"\)
    | ^(?:import|export|\}})\ (?:[^"\n]*?from\ )?"(?P<imported>[^"\\]*)";$
    | (?P<test>typeof\ )?{_MARK}(?P<name>\w+)(?P<assigned>\ =\ )?
    | \b(?:GameGlobal|globalThis|_?global|window)\.(?P<member>\w+)(?=\ =\ )
    """,
    re.VERBOSE,
)
_MAKES_CODE = re.compile(r'\((?!"return this|"r", "regeneratorRuntime)')
"""What follows `Function`. The two exceptions are how libraries reach the global object when all else has failed."""
_DEFINED_MEMBER = re.compile(r"\.(\w+) = ")
_ERROR = re.compile(r"\[ERROR\] (?P<message>.*)\n\n    (?P<file>\d+)\.js:(?P<line>\d+):(?P<column>\d+):$", re.MULTILINE)
_LOOK_UP = """
const map = new (require('node:module').SourceMap)(JSON.parse(require('node:fs').readFileSync(0)));
const entries = JSON.parse(process.argv[1]).map(([line, column]) => map.findEntry(line - 1, column - 1));
console.log(JSON.stringify(entries.map((entry) => [entry.originalLine + 1 || 1, entry.originalColumn + 1 || 1])));
""".replace("\n", "")
_FILES_A_RUN = 2000
"""Windows limits the length of a command line."""


class Finding(NamedTuple):
    kind: Kind
    name: str
    """The global, the path that is required, or the words of a syntax error."""
    line: int
    column: int
    """From 1, in UTF-16 units."""


class Scan(NamedTuple):
    findings: list[Finding]
    """The first of each kind and name."""
    source_map: bytes = b""
    """If there is one, the findings' places are in esbuild's output, until `as_written` looks them up."""


def scan_scripts(scripts: Mapping[str, bytes], names: Collection[str]) -> dict[str, Scan]:
    flags = ["--outdir=out", "--sourcemap=external", "--sources-content=false", "--legal-comments=none"]
    flags += ["--log-level=error", "--log-limit=0", "--color=false", "--tsconfig-raw={}"]
    command = [*esbuild_command(), *flags, *(f"--define:{name}={_MARK}{name}" for name in (*names, "require"))]
    found: dict[int, Scan] = {}
    try:
        with tempfile.TemporaryDirectory(prefix="gspc-", ignore_cleanup_errors=True) as folder:
            stage = Path(folder)
            (stage / "package.json").write_bytes(b"{}")
            for index, content in enumerate(scripts.values()):
                # esbuild would follow a script's own map, back to sources that are not in the package.
                (stage / f"{index}.js").write_bytes(content.replace(b"sourceMappingURL=", b"sourceMappingUrl="))
            # One faulty script leaves no output at all, so the others are run again without it.
            while waiting := [index for index in range(len(scripts)) if index not in found]:
                found |= _run(command, stage, waiting[:_FILES_A_RUN], names)
    except OSError as error:
        message = text("esbuild could not be run: {reason}", reason=error.strerror or error)
        fail("tools", message, None, text('check that the temporary folder can be written, and run "gspc doctor"'))
    return {path: found[index] for index, path in enumerate(scripts)}


def as_written(findings: Sequence[Finding], source_map: bytes) -> list[Finding]:
    """With their places in the author's text."""
    if not (findings and source_map):
        return list(findings)
    command = [str(node_executable()), "-e", _LOOK_UP, json.dumps([finding[2:] for finding in findings])]
    answer = subprocess.run(command, input=source_map, capture_output=True, check=False).stdout
    places = json.loads(answer) if answer else [(1, 1)] * len(findings)
    return [Finding(*finding[:2], *place) for finding, place in zip(findings, places, strict=True)]


def _run(command: list[str], stage: Path, waiting: Sequence[int], names: Collection[str]) -> dict[int, Scan]:
    arguments = [*command, *(f"{index}.js" for index in waiting)]
    result = subprocess.run(arguments, cwd=stage, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if result.returncode == 0:
        return {index: _scan(stage / "out" / f"{index}.js", names) for index in waiting}
    log = result.stderr.decode(errors="replace").replace("\r\n", "\n")
    faulty: dict[int, Scan] = {}
    for error in _ERROR.finditer(log):
        line = int(error["line"])
        lines = (stage / f"{error['file']}.js").read_bytes().splitlines()
        before = b"".join(lines[line - 1 : line])[: int(error["column"])].decode(errors="replace")
        column = len(before.encode("utf-16-le")) // 2 + 1
        faulty.setdefault(int(error["file"]), Scan([Finding("syntax", error["message"], line, column)]))
    if not faulty:
        fail("tools", text("esbuild failed: {reason}", reason=log.strip()[:500]), None, text('run "gspc doctor"'))
    return faulty


def _scan(output: Path, names: Collection[str]) -> Scan:
    places: dict[tuple[Kind, str], tuple[int, int]] = {}
    for number, line in enumerate(output.read_text(encoding="utf-8", errors="replace").split("\n"), 1):
        for found in _MARKED.finditer(line):
            for kind, name in _meanings(found):
                if kind == "require" or name in names:
                    places.setdefault((kind, name), (number, found.start() + 1))
    return Scan(
        [Finding(*meaning, *place) for meaning, place in places.items()], output.with_suffix(".js.map").read_bytes()
    )


def _meanings(found: re.Match[str]) -> Iterator[tuple[Kind, str]]:
    if (required := found["required"] or found["imported"]) is not None:
        yield "require", required
    elif found["member"]:
        yield "definition", found["member"]
    elif found["name"] is None:
        return
    elif found["test"]:
        yield "test", found["name"]
    elif found["assigned"]:
        yield "definition", found["name"]
    elif found["name"] != "Function" or _MAKES_CODE.match(found.string, found.end()):
        yield "use", found["name"]
        if found["name"] == "window" and (member := _DEFINED_MEMBER.match(found.string, found.end())):
            yield "definition", member[1]
