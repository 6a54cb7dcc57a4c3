"""Finds every message, help text and diagnostic code in the source.

`python tests/support/wording.py` lists what the Chinese catalogues lack or no longer need. With `--update` it drops the
stale entries and adds the missing ones with an empty translation, each in the file of its stage.
"""

import ast
import json
import re
import sys
from functools import cache
from pathlib import Path

import click

from gspc.cli.main import gspc
from gspc.cli.translated_click import paragraphs
from gspc.diagnostics import language, phrase, plural

REPOSITORY = Path(__file__).resolve().parents[2]
COMPILER, TEMPLATES = REPOSITORY / "compiler" / "gspc", REPOSITORY / "templates"
CATALOGUES = COMPILER / "locales" / language.CHINESE
FOREIGN = ("click", "phrases")
"""Catalogues of other software's wording, which no search of this source finds."""

_SCRIPT_PIECE = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|`(?:\\.|[^`\\])*`|(Error\(\s*)?(?:'((?:\\.|[^'\\\n])*)'|"((?:\\.|[^"\\\n])*)")"""
)
_CODE_ARGUMENT = dict.fromkeys(("fail", "error", "warning", "report", "report_faults", "_refuse", "_Fault"), 0)
_CODE_ARGUMENT |= {"Diagnostic": 1}
_CODED_WORDING = "tuple[str, Text, Text]"
"""The return type of a function that chooses a code, a message and its help."""


@cache
def modules():
    return {path: list(ast.walk(ast.parse(path.read_bytes()))) for path in sorted(COMPILER.rglob("*.py"))}


def called(node):
    return getattr(node.func, "id", None) or getattr(node.func, "attr", None) if isinstance(node, ast.Call) else None


def literals(node):
    """The strings that an expression can be, where it is a literal or a choice between literals."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def python_wording(nodes):
    for node in sorted((node for node in nodes if isinstance(node, ast.Call | ast.Dict)), key=lambda node: node.lineno):
        if called(node) == "text" and node.args:
            yield from literals(node.args[0])
        elif called(node) == "plural":
            yield from (plural(count, noun).template for noun in literals(node.args[1]) for count in (1, 2))
        elif isinstance(node, ast.Dict):
            fields = {name: value for key, value in zip(node.keys, node.values, strict=True) for name in literals(key)}
            if "type" in fields:  # A schema that is written in Python.
                yield from (phrase(written).template for written in literals(fields.get("description")))


def script_wording(source):
    """In rules, tools and the harness, a literal of several words is a message, unless it is for an `Error`."""
    for is_error, single, double in _SCRIPT_PIECE.findall(source):
        if not is_error and re.search(r"[\w}\"] [\w{\"]", single or double):
            yield re.sub(r"\\(.)", r"\1", single or double)


def schema_wording(schema):
    if isinstance(schema, dict) and isinstance(schema.get("description"), str):
        yield phrase(schema["description"]).template
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from schema_wording(part)


def help_wording(command):
    yield from paragraphs(command.help) + paragraphs(command.short_help)
    for parameter in command.params:
        yield from paragraphs(getattr(parameter, "help", None))
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from help_wording(command.get_command(context, name))


def _by_stage():
    for stage in ("gameplays", "harness"):
        for path in sorted((TEMPLATES / stage).rglob("*.ts")):
            # The workshop is a page, with words of its own in the game's language.
            if "editor" not in path.relative_to(TEMPLATES).parts and path.stem != "workshop":
                yield stage, script_wording(path.read_text("utf-8"))
    yield "help", help_wording(gspc)
    for path, nodes in modules().items():
        folders = path.relative_to(COMPILER).parts[:-1]
        yield folders[0] if folders else "cli", python_wording(nodes)
    for path in sorted([*COMPILER.glob("schemas/*.json"), *TEMPLATES.glob("gameplays/*/*.schema.json")]):
        yield "schemas", schema_wording(json.loads(path.read_bytes()))


@cache
def wording():
    """{English: the first stage that uses it}."""
    found = {}
    for stage, templates in _by_stage():
        for template in templates:
            if re.sub(r"\{\w+\}", "", template).strip():
                found.setdefault(template, stage)
    return found


def codes():
    found = set()
    for nodes in modules().values():
        for node in nodes:
            if (index := _CODE_ARGUMENT.get(called(node))) is not None and len(node.args) > index:
                found.update(literals(node.args[index]))
                found.update(code for word in node.keywords if word.arg == "code" for code in literals(word.value))
            elif isinstance(node, ast.FunctionDef) and node.returns and ast.unparse(node.returns) == _CODED_WORDING:
                triples = (part.elts for part in ast.walk(node) if isinstance(part, ast.Tuple) and len(part.elts) == 3)
                found.update(code for first, _, _ in triples for code in literals(first))
    return found


def catalogues():
    return {path.stem: json.loads(path.read_bytes()) for path in sorted(CATALOGUES.glob("*.json"))}


def missing():
    translated = {english for entries in catalogues().values() for english, chinese in entries.items() if chinese}
    return [english for english in wording() if english not in translated]


def stale():
    own = (entries for stage, entries in catalogues().items() if stage not in FOREIGN)
    return [english for entries in own for english in entries if english not in wording()]


def update():
    before = catalogues()
    known = {english: chinese for entries in before.values() for english, chinese in entries.items()}
    stages = {stage: {} for stage in before}
    for stage in FOREIGN:
        stages[stage] = {english: known[english] for english in before.get(stage, ()) if english not in wording()}
    for english, stage in wording().items():
        stages.setdefault(stage, {})[english] = known.get(english, "")
    for stage, entries in stages.items():
        path = CATALOGUES / f"{stage}.json"
        if entries:
            path.write_bytes(f"{json.dumps(entries, ensure_ascii=False, indent=2)}\n".encode())
        else:
            path.unlink(missing_ok=True)


if __name__ == "__main__":
    if "--update" in sys.argv:
        update()
    faults = [f"missing in {wording()[english]}.json: {english}" for english in missing()]
    faults += [f"stale: {english}" for english in stale()]
    click.echo("\n".join(faults) or f"All {len(wording()):,} messages are translated.")
    sys.exit(bool(faults))
