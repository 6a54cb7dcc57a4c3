"""Sets a checkout up, and runs one task in it. It needs only Python and Node.

python tasks.py build [ARGUMENTS]   gspc build, of games/hex-trails unless told otherwise
python tasks.py test [ARGUMENTS]    linters, type checkers and every test; with arguments, only pytest with those
python tasks.py lint                linters and type checkers
"""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NPM_PROJECTS = (ROOT, ROOT / "tests" / "support" / "wechat")
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def main(task: str = "", *arguments: str) -> None:
    if task not in ("build", "test", "lint"):
        sys.exit(__doc__)
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is the first that an older Python meets)
        sys.exit("gspc needs Python 3.11 or newer.")
    install_python(for_development=task != "build")
    if task == "build":
        run(PYTHON, "-m", "gspc", "build", *(arguments or [str(ROOT / "games" / "hex-trails")]), cwd=Path.cwd())
        return
    for project in NPM_PROJECTS if task == "test" else NPM_PROJECTS[:1]:
        install_npm(project)
    if not arguments:
        lint()
    if task == "test":
        install_browser()
        if not arguments:
            run(node_tool("vitest"), "run")
        run(
            PYTHON, "-m", "pytest", *(arguments or ["-q", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"])
        )


def lint() -> None:
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(node_tool("biome"), "check", "--error-on-warnings")
    for project in sorted((ROOT / "templates").rglob("tsconfig.json")):
        run(node_tool("tsc"), "--project", project)


def install_python(for_development: bool) -> None:
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", ENVIRONMENT)
    wanted = ".[dev]" if for_development else "."
    stamp = ENVIRONMENT / ("installed-dev" if for_development else "installed")
    once(stamp, ROOT / "pyproject.toml", lambda: run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", wanted))


def install_npm(project: Path) -> None:
    npm = shutil.which("npm") or sys.exit("The tests need Node.js 20 or newer, with npm, on the PATH.")
    command = (npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
    once(project / "node_modules" / ".installed", project / "package-lock.json", lambda: run(*command, cwd=project))


def install_browser() -> None:
    if os.environ.get("GSPC_CHROMIUM") or any(map(shutil.which, BROWSERS)):
        return
    if shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        # A bare container also lacks the libraries that Playwright's own Chromium needs; the package brings them.
        run("apt-get", "update", "-qq", check=False)
        run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium", check=False)
    if not any(map(shutil.which, BROWSERS)):
        # If this fails too, the tests try an installed Chrome or Edge.
        run(PYTHON, "-m", "playwright", "install", "chromium", check=False)


def once(stamp: Path, recipe: Path, install: Callable[[], None]) -> None:
    """Installs unless `stamp` shows that this very `recipe` was installed before."""
    digest = hashlib.sha256(recipe.read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text(encoding="ascii") != digest:
        install()
        stamp.write_text(digest, encoding="ascii")


def node_tool(name: str) -> Path:
    return ROOT / "node_modules" / ".bin" / (f"{name}.cmd" if os.name == "nt" else name)


def run(*command: str | Path, cwd: Path = ROOT, check: bool = True) -> None:
    print(f"$ {shown(command)}", flush=True)
    status = subprocess.run(command, cwd=cwd, check=False).returncode
    if status and check:
        sys.exit(status)


def shown(command: Sequence[str | Path]) -> str:
    return " ".join(str(part).replace(f"{ROOT}{os.sep}", "") for part in command)


if __name__ == "__main__":
    main(*sys.argv[1:])
