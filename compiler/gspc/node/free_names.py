"""Finds where plain JavaScript uses certain globals, and what it requires.

esbuild resolves scopes, and its `define` replaces only a name that nothing in the file declares. So each name is
replaced by a marked one, and the source map leads from a mark back to the author's text.
"""

import json
import re
import subprocess
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from gspc.diagnostics import fail, text
from gspc.graph import step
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
_ERROR = re.compile(r"\[ERROR\] (?P<message>[^\r\n]*)\s+<stdin>:(?P<line>\d+):(?P<byte>\d+):")
_FLAGS = ("--legal-comments=none", "--log-level=error", "--color=false", "--sources-content=false")
_LOOK_UP = (
    "const encoded = require('node:fs').readFileSync(0, 'utf8').split(';base64,').pop();"
    "const map = new (require('node:module').SourceMap)(JSON.parse(Buffer.from(encoded, 'base64')));"
    "const found = JSON.parse(process.argv[1]).map(([line, column]) => map.findEntry(line - 1, column - 1));"
    "console.log(JSON.stringify(found.map((at) => [at.originalLine + 1 || 1, at.originalColumn + 1 || 1])));"
)


class Finding(NamedTuple):
    kind: Kind
    name: str
    """The global, the path that is required, or the words of a syntax error."""
    line: int
    column: int
    """From 1, in UTF-16 units. Except for a syntax error, they count in esbuild's output until `as_written`."""


def scan_script(content: bytes, names: Collection[str]) -> list[Finding]:
    """The first finding of each kind and name."""
    return _scan(content, sorted(names))


def as_written(findings: Sequence[Finding], content: bytes, names: Collection[str]) -> Sequence[Finding]:
    """With their places in the author's text. It starts Node, so it is only for those that are reported."""
    if not findings or findings[0].kind == "syntax":
        return findings
    mapped = _transform(content, names, "--sourcemap=inline").stdout
    answer = _run([str(node_executable()), "-e", _LOOK_UP, json.dumps([each[2:] for each in findings])], mapped).stdout
    places = json.loads(answer) if answer else [(1, 1)] * len(findings)
    return [Finding(each.kind, each.name, *place) for each, place in zip(findings, places, strict=True)]


@step
def _scan(content: bytes, names: Collection[str]) -> list[Finding]:
    result = _transform(content, names)
    if error := _ERROR.search(log := result.stderr.decode(errors="replace")):
        line = int(error["line"])
        before = b"".join(content.splitlines()[line - 1 : line])[: int(error["byte"])].decode(errors="replace")
        return [Finding("syntax", error["message"], line, len(before.encode("utf-16-le")) // 2 + 1)]
    if result.returncode:
        fail("tools", text("esbuild failed: {reason}", reason=log.strip()[:500]), None, text('run "gspc doctor"'))
    places: dict[tuple[Kind, str], tuple[int, int]] = {}
    for number, written in enumerate(result.stdout.decode(errors="replace").split("\n"), 1):
        for found in _MARKED.finditer(written):
            for kind, name in _meanings(found):
                if kind == "require" or name in names:
                    places.setdefault((kind, name), (number, found.start() + 1))
    return [Finding(*meaning, *place) for meaning, place in places.items()]


def _transform(content: bytes, names: Collection[str], *flags: str) -> subprocess.CompletedProcess[bytes]:
    marks = (f"--define:{name}={_MARK}{name}" for name in (*names, "require"))
    # esbuild would follow a script's own map, back to sources that are not in the package.
    return _run(
        [*esbuild_command(), *_FLAGS, *flags, *marks], content.replace(b"sourceMappingURL=", b"sourceMappingUrl=")
    )


def _run(command: list[str], given: bytes) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(command, input=given, capture_output=True, check=False)
    except OSError as error:
        fail("tools", text("{reason}", reason=error), None, text('run "gspc doctor"'))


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
