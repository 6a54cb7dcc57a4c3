"""`gsp.manifest`: where a project's units are, where its design starts, and what each stage demands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from gspc.diagnostics import Diagnostics
from gspc.documents import Node, read_document, read_documents
from gspc.documents.schema import builtin_schema, validate
from gspc.spec.spelling import warn_of_misspelt_fields
from gspc.spec.unit import RESOLUTIONS

MANIFEST_NAME = "gsp.manifest"
DEFAULT_STAGES = {"design": 0, "integrate": 2, "implement": 3, "bind": 4, "release": 5}


@dataclass(frozen=True)
class Manifest:
    """A project without the file has these defaults."""

    project: str | None = None
    entry: tuple[str, ...] = ()
    scan: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    stages: Mapping[str, int] = field(default_factory=DEFAULT_STAGES.copy)
    """The least resolution for each stage."""
    node: Node | None = None


def read_manifest(root: Path, diagnostics: Diagnostics) -> Manifest | None:
    """None if the file has faults, which are reported."""
    path = root / MANIFEST_NAME
    if not path.exists():
        return Manifest()
    with diagnostics.recover():
        if not read_documents(path, diagnostics):
            return Manifest()
        node, schema = read_document(path, diagnostics), builtin_schema("gsp-manifest")
        if validate(node, schema, diagnostics):
            warn_of_misspelt_fields(node, tuple(schema["properties"]), diagnostics)
            return _manifest(node)
    return None


def _manifest(node: Node) -> Manifest:
    entry, scan, types = (tuple(name.value for name in node.elements(key)) for key in ("entry", "scan", "types"))
    stages = {stage: RESOLUTIONS.index(rule.value["minResolution"]) for stage, rule in node.entries("stageRules")}
    return Manifest(node.value.get("project"), entry, scan, types, DEFAULT_STAGES | stages, node)
