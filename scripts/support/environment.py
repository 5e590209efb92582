"""Makes environments from the hashed locks, with nothing but the standard library."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

from launcher_texts import old_python, say

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
OLDEST_PYTHON = (3, 11)


def python_in(venv: Path) -> Path:
    return venv / BIN.name / PYTHON.name


def run(command: list[str | Path], advice: str, **variables: str) -> None:
    """Run a step of the set-up, or leave with `advice`."""
    # A checkout is never compiled: the built modules would hide every later edit.
    variables = {**os.environ, "CARNET_COMPILE": "0", **variables}
    if subprocess.call(command, cwd=ROOT, env=variables, stdout=sys.stderr) != 0:
        sys.exit(advice)


def succeeds(command: list[str | Path]) -> bool:
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


class Stamp:
    """Remembers, in the file at `path`, that a step was done from these very `sources`."""

    def __init__(self, path: Path, sources: list[str]) -> None:
        self.path = path
        # The folder counts too: an editable install does not survive a move.
        contents = [os.fsencode(ROOT)] + [(ROOT / source).read_bytes() for source in sources]
        self.digest = hashlib.sha256(b"\0".join(contents)).hexdigest()

    def is_current(self) -> bool:
        return self.path.is_file() and self.path.read_text() == self.digest

    def save(self) -> None:
        self.path.write_text(self.digest)


def prepare(lock: str) -> None:
    """Install requirements/`lock`.txt and this checkout into .venv, unless that is done."""
    install_lock(lock, VENV, with_checkout=True)


def install_lock(lock: str, venv: Path, with_checkout: bool = False) -> None:
    python = python_in(venv)
    if not succeeds([python, "-c", f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"]):
        _create(venv)
    locks = ["requirements/build.txt", f"requirements/{lock}.txt"]
    stamp = Stamp(venv / f"{lock}.stamp", [*locks, "pyproject.toml", "setup.py"])
    if stamp.is_current():
        return
    print(say("installing", lock=locks[1], folder=venv.name), file=sys.stderr)
    if not succeeds([python, "-m", "pip", "--version"]):
        run([python, "-m", "ensurepip"], say("no_pip"))
    pip: list[str | Path] = [python, "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    # Most of the tools' modules are never imported, and compiling them is half of the install.
    pip += ["--no-compile"] * (lock in ("test", "app"))
    # msgspec has no wheel for 32 bits, so without a compiler it is not the internet that fails.
    failure = "no_packages" if sys.maxsize > 2**32 else "no_packages_32_bits"
    run([*pip, "--require-hashes", "-r", locks[0], "-r", locks[1]], say(failure, folder=venv))
    if with_checkout:
        editable = ["--no-deps", "--no-build-isolation", "--editable", "."]
        run([*pip, *editable], say("no_checkout", folder=venv))
    stamp.save()


def _create(venv: Path) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(old_python())
    command: list[str | Path] = [sys.executable, "-m", "venv", "--clear", "--without-pip", venv]
    run(command, say("no_venv", folder=venv))
