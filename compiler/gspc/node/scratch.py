"""The temporary folder in which esbuild and Node find their files. It lasts as long as the process."""

import hashlib
import tempfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from threading import Lock

from gspc.diagnostics import fail, text

_writing = Lock()


def laid_out(files: Mapping[str, str], parent: Path | None = None) -> Path:
    """A folder that holds `files`. It is named after them, and so is written only once."""
    name = hashlib.sha256("\0".join(part for item in files.items() for part in item).encode()).hexdigest()[:12]
    try:
        with _writing:
            folder = (parent or Path(_scratch().name).resolve()) / name
            if not (folder / "whole").exists():
                for path, content in {**files, "whole": ""}.items():
                    (folder / path).parent.mkdir(parents=True, exist_ok=True)
                    (folder / path).write_bytes(content.encode())
    except OSError as error:
        message = text("a temporary file cannot be written: {reason}", reason=error.strerror or error)
        fail("tools", message, None, text('check that the temporary folder can be written, and run "gspc doctor"'))
    return folder


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="gspc-", ignore_cleanup_errors=True)
