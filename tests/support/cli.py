"""Runs gspc as a user does, and makes small projects to run it on."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner

from gspc.cli.main import gspc as command_line

REPOSITORY = Path(__file__).resolve().parents[2]


def gspc(*arguments, cwd=None, env=None, status=0):
    """Runs the command in a process of its own, and checks its exit status and that no traceback escaped."""
    result = subprocess.run(
        [sys.executable, "-m", "gspc", *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert "Traceback" not in result.stderr, result.stderr
    assert result.returncode == status, result.stdout + result.stderr
    return result


def gspc_in_process(*arguments, status=0):
    """Spares Python's start, for a test that runs a short command many times."""
    result = CliRunner().invoke(command_line, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def write_files(folder, files):
    """Writes {relative path: text or bytes}; text is dedented."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
    return folder


def read_files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def outside_sample(name):
    """A real file written by another tool. Those are kept outside the repository, so the test skips without them."""
    path = Path(os.environ.get("GSPC_SAMPLES", REPOSITORY.parent / "shared" / "samples")) / name
    if not path.exists():
        pytest.skip(f"the outside sample {name} is not here; GSPC_SAMPLES names the folder that holds it")
    return path
