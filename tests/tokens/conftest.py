import json
from dataclasses import dataclass

import pytest

from gspc.diagnostics import Diagnostics
from gspc.tokens import read_layers, resolve_layers, token_files
from support.cli import write_files


@dataclass
class Compiled:
    tokens: dict
    files: dict
    diagnostics: list

    @property
    def values(self):
        assert not self.errors
        return json.loads(self.files["tokens.json"])

    @property
    def css(self):
        assert not self.errors
        return self.files["tokens.css"].decode()

    @property
    def errors(self):
        return [found for found in self.diagnostics if found.severity == "error"]

    @property
    def warnings(self):
        return [str(found.message) for found in self.diagnostics if found.severity == "warning"]

    @property
    def fault(self):
        """The only error: its code, its message, and the text under its carets."""
        (error,) = self.errors
        at = error.location
        return error.code, str(error.message), at.excerpt[at.column - 1 : at.column - 1 + at.length]


@pytest.fixture(scope="session")
def compile_paths():
    def run(*paths, **inputs):
        diagnostics, tokens, files = Diagnostics(), {}, {}
        with diagnostics.recover():
            layers = read_layers(paths, diagnostics, inputs)
            diagnostics.stop_on_errors()
            tokens = resolve_layers(layers, diagnostics, tolerant=True)
            files = token_files(tokens, diagnostics)
        return Compiled(tokens, files, list(diagnostics))

    return run


@pytest.fixture(scope="session")
def save(tmp_path_factory):
    """Writes {relative path: data} as JSON into a new folder."""
    return lambda files: write_files(
        tmp_path_factory.mktemp("tokens"), {name: json.dumps(data, indent=1) for name, data in files.items()}
    )


@pytest.fixture(scope="session")
def build(save, compile_paths):
    """Compiles documents, the later over the earlier."""

    def run(*documents, **inputs):
        files = {f"{index}.json": document for index, document in enumerate(documents)}
        folder = save(files)
        return compile_paths(*(folder / name for name in files), **inputs)

    return run
