"""The compiler's imports follow the pipeline, and its lists of targets agree (docs/architecture.md)."""

import ast
from functools import cache
from graphlib import TopologicalSorter

from gspc.documents.schema import builtin_schema
from gspc.model.minigame import PLATFORMS
from gspc.targets.catalogue import TARGETS
from support.cli import REPOSITORY

COMPILER = REPOSITORY / "compiler"
LAYERS = (
    "library",
    "diagnostics",
    "graph",
    "documents",
    "write",
    "spec tokens",
    "model",
    "node read",
    "bake",
    "check",
    "targets",
    "creator levels starter",
    "build",
    "deliver",
    "play",
    "api dev",
    "cli",
    "__main__",
)
"""Each part imports only from the lines above its own."""
HEIGHTS = {part: height for height, parts in enumerate(LAYERS) for part in parts.split()}


@cache
def imports():
    """By module, lazy ones too. `gspc` itself is left out: it hands out the API's names only when asked."""
    paths = {
        ".".join(path.relative_to(COMPILER).with_suffix("").parts).removesuffix(".__init__"): path
        for path in COMPILER.rglob("*.py")
    }
    del paths["gspc"]

    def named(path):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                members = (f"{node.module}.{alias.name}" for alias in node.names)
                yield from (member if member in paths else node.module for member in members)

    return {module: paths.keys() & named(path) for module, path in paths.items()}


def crossings(is_wrong):
    parts = {module: module.split(".")[1] for module in imports()}
    pairs = ((module, other) for module, others in imports().items() for other in others)
    return sorted(f"{one} imports {other}" for one, other in pairs if is_wrong(parts[one], parts[other]))


def test_no_modules_import_each_other_in_a_cycle():
    TopologicalSorter(imports()).prepare()


def test_each_part_imports_only_from_earlier_layers():
    assert {module.split(".")[1] for module in imports()} == HEIGHTS.keys()
    assert crossings(lambda part, other: part != other and HEIGHTS[other] >= HEIGHTS[part]) == []


def test_the_stages_between_reading_and_writing_do_neither():
    assert crossings(lambda part, other: part in ("bake", "check", "targets") and other in ("read", "write")) == []


def test_every_target_is_known_to_the_schema_and_the_summary():
    fields = builtin_schema("game")["properties"]
    assert sorted(fields["targets"]["items"]["enum"]) == sorted(TARGETS)
    assert all("folder/" in target.next_step("folder/").english for target in TARGETS.values())
    for name in PLATFORMS:
        assert name in TARGETS
        assert name in fields
        assert {name, f"{name}Main"} <= fields["budgets"]["properties"].keys()
