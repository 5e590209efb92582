"""Builds the program that needs no Python. On Windows, run this file itself."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import ROOT, install_lock, python_in, run
from tools import install_freezing_tools

# An environment of its own, so that no development tool can end up in the program.
APP_VENV = ROOT / ".venv-app"
APP_PYTHON = python_in(APP_VENV)
PROGRAM = "carnet.exe" if os.name == "nt" else "carnet"
_SUPPORT = Path(__file__).parent
_SOURCES = ["pyproject.toml", "setup.py", "README.md", "LICENSE", "scripts/support/backend.py"]
_TRY_COMPILER = (
    "from setuptools import Extension, setup;"
    "setup(name='trial', py_modules=[], ext_modules=[Extension('trial', ['trial.c'])])"
)


def build(folder: Path, may_compile: bool) -> None:
    _check_destination(folder)
    install_lock("app", APP_VENV)
    install_freezing_tools()
    with tempfile.TemporaryDirectory(prefix="carnet-app-") as temporary:
        scratch = Path(temporary)
        compiled = may_compile and _has_compiler(scratch / "trial")
        kind = "the compiled engine" if compiled else "the engine in plain Python"
        if may_compile and not compiled:
            kind += ", as no C compiler with Python's headers was found"
        print(f"Building with {kind}. This takes a few minutes.", file=sys.stderr, flush=True)
        _install_copy(scratch / "source", scratch / "site", compiled)
        freeze: list[str | Path] = [APP_PYTHON, _SUPPORT / "app_freeze.py", scratch]
        run(freeze, "PyInstaller failed.", PYTHONPATH=str(scratch / "site"))
        _deliver(scratch / "dist" / "carnet", folder)
    print(f"Built {folder / PROGRAM}, with {kind}.")


def _check_destination(folder: Path) -> None:
    try:
        earlier_build = any(folder.glob("_internal/carnet_de_cartes-*.dist-info"))
        if folder.exists() and any(folder.iterdir()) and not earlier_build:
            sys.exit(
                f"{folder} holds other files. Give a new or empty folder, or an earlier build."
            )
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        sys.exit(f"Cannot build into {folder}: {error.strerror}.")


def _has_compiler(folder: Path) -> bool:
    folder.mkdir()
    source = "#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) { return NULL; }\n"
    (folder / "trial.c").write_text(source)
    trial: list[str | Path] = [APP_PYTHON, "-c", _TRY_COMPILER, "build_ext"]
    return subprocess.run(trial, cwd=folder, capture_output=True, check=False).returncode == 0


def _install_copy(source: Path, site: Path, compiled: bool) -> None:
    """From a copy, because modules built in the checkout would hide every later edit."""
    built = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
    shutil.copytree(ROOT / "src/carnet", source / "src/carnet", ignore=built)
    for name in _SOURCES:
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, source / name)
    options = "--quiet --disable-pip-version-check --no-deps --no-build-isolation --no-compile"
    run(
        [APP_PYTHON, "-m", "pip", "install", *options.split(), "--target", site, source],
        "The package could not be built." + " --no-compile leaves the compiler out." * compiled,
        CARNET_COMPILE=str(int(compiled)),
    )


def _deliver(built: Path, folder: Path) -> None:
    """Replaces an earlier build's files, and leaves any others."""
    try:
        for new in sorted(built.iterdir()):
            old = folder / new.name
            if old.is_dir() and not old.is_symlink():
                shutil.rmtree(old)
            old.unlink(missing_ok=True)
            shutil.move(new, old)
    except OSError as error:
        sys.exit(f"Cannot write into {folder}: {error}. Is the program running?")


def main() -> None:
    parser = argparse.ArgumentParser("scripts/app", description=__doc__.partition(" On ")[0])
    parser.add_argument("folder", metavar="DIR", help="a new or empty folder, or an earlier build")
    parser.add_argument(
        "--no-compile", action="store_true", help="leave the engine in Python, which builds sooner"
    )
    arguments = parser.parse_args()
    build(Path(arguments.folder).absolute(), not arguments.no_compile)


if __name__ == "__main__":
    main()
