"""`gspc doctor`: what is missing, and how to get it."""

import importlib
import os
import platform
import shutil
import subprocess
from pathlib import Path

import click

from gspc import __version__, library
from gspc.cache import cache_dir
from gspc.cli.reporting import reporting
from gspc.diagnostics import Diagnostics, Location, fail, text
from gspc.node import toolchain

_NATIVE_LIBRARIES = {"PIL.Image": "pillow", "brotli": "brotli", "uharfbuzz": "uharfbuzz", "resvg_py": "resvg-py"}
"""Modules with compiled code, which is what breaks when Python is upgraded, and their packages."""


@click.command("doctor")
@click.option("--install", is_flag=True, help="Install the npm packages now, so that later builds work offline.")
def command(install: bool) -> None:
    """Show what gspc needs, what is missing, and how to get it."""
    with reporting(consequence="") as diagnostics:
        _row("ok", f"gspc {__version__}", f"Python {platform.python_version()}")
        _check_installation(diagnostics)
        has_node = _check_node(diagnostics)
        for name in toolchain.PACKAGES:
            with diagnostics.recover():
                _check_package(name, install=install and has_node)
        if has_node and not all(map(toolchain.is_installed, toolchain.PACKAGES)):
            _check_installable(diagnostics)
        _row("ok", "tool cache", toolchain.tools_dir())
        _check_build_cache(diagnostics)


def _row(state: str, subject: str, detail: object) -> None:
    colour = {"ok": "green", "later": "yellow"}.get(state, "red")
    click.echo(f"{click.style(f'{state:<8}', fg=colour)}{subject:<41}{detail}")


def _check_installation(diagnostics: Diagnostics) -> None:
    broken = []
    for module, package in _NATIVE_LIBRARIES.items():
        try:
            importlib.import_module(module)
        except ImportError as error:
            broken.append(package)
            message = text("the library {package} does not load: {reason}", package=package, reason=error)
            help = text('run "python -m pip install --force-reinstall {package}"', package=package)
            diagnostics.error("install", message, None, help)
    _row("broken" if broken else "ok", "Python libraries", ", ".join(broken or _NATIVE_LIBRARIES.values()))
    absent = [folder for folder in (library.TEMPLATES, library.ASSETS, library.DESIGN) if not folder.is_dir()]
    _row("missing" if absent else "ok", "templates, assets and designs", library.ROOT)
    for folder in absent:
        diagnostics.error("install", text("this part of gspc is missing"), Location(folder), text("reinstall gspc"))


def _check_node(diagnostics: Diagnostics) -> bool:
    with diagnostics.recover():
        node = toolchain.node_executable()
        _row("ok", f"Node.js {toolchain.node_version(node)}", node)
        return True
    _row("missing", f"Node.js {toolchain.OLDEST_NODE} or newer", "bundles the game and runs its rules")
    return False


def _check_package(name: str, *, install: bool) -> None:
    package = toolchain.PACKAGES[name]
    subject = f"{name} {package.version}"
    if not install and not toolchain.is_installed(name):
        _row("later", subject, f"{package.purpose}; installed at first need, or now with --install")
        return
    toolchain.package_dir(name)
    if name == "esbuild":
        _try_esbuild()
    _row("ok", subject, package.purpose)


def _try_esbuild() -> None:
    esbuild = toolchain.esbuild_command()
    try:
        subprocess.run([*esbuild, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=30, check=True)
    except (OSError, subprocess.SubprocessError) as error:
        help = text("delete the tool cache, or set GSPC_TOOLS_DIR to a folder where programs may run")
        fail("tools", text("esbuild does not run: {reason}", reason=error), Location(Path(esbuild[0])), help)


def _check_installable(diagnostics: Diagnostics) -> None:
    npm = shutil.which("npm")
    _row("ok" if npm else "missing", "npm", npm or "installs the packages above")
    if npm is None:
        help = text("install npm, which comes with Node.js but is a separate package on Linux")
        diagnostics.error("tools", text('there is no "npm" on the PATH'), None, help)
    if not _is_writable(toolchain.tools_dir()):
        help = text("set GSPC_TOOLS_DIR to a folder that you may write to")
        diagnostics.error("tools", text("the tool cache cannot be written"), Location(toolchain.tools_dir()), help)


def _check_build_cache(diagnostics: Diagnostics) -> None:
    writable = _is_writable(cache_dir())
    _row("ok" if writable else "broken", "build cache", cache_dir())
    if not writable:
        message = text("the build cache cannot be written, so every build repeats its slow steps")
        help = text("set GSPC_CACHE_DIR to a folder that you may write to")
        diagnostics.warning("cache", message, Location(cache_dir()), help)


def _is_writable(folder: Path) -> bool:
    nearest = next((path for path in (folder, *folder.parents) if os.access(path, os.F_OK)), None)
    return nearest is not None and nearest.is_dir() and os.access(nearest, os.W_OK)
