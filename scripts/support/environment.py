"""Makes .venv from the hashed locks, with nothing but the standard library."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
OLDEST_PYTHON = (3, 11)


def run(command: list[str | Path], advice: str) -> None:
    """Run a step of the set-up, or leave with `advice`."""
    # A checkout is never compiled: the built modules would hide every later edit.
    variables = {**os.environ, "CARNET_COMPILE": "0"}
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
    if not succeeds([PYTHON, "-c", f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"]):
        _create()
    locks = ["requirements/build.txt", f"requirements/{lock}.txt"]
    stamp = Stamp(VENV / f"{lock}.stamp", [*locks, "pyproject.toml", "setup.py"])
    if stamp.is_current():
        return
    print(f"Installing {locks[1]} into .venv. This is done once.", file=sys.stderr)
    if not succeeds([PYTHON, "-m", "pip", "--version"]):
        run(
            [PYTHON, "-m", "ensurepip"],
            "This Python cannot set up pip. On Debian or Ubuntu: sudo apt install python3-venv",
        )
    install: list[str | Path] = [
        PYTHON,
        "-m",
        "pip",
        "install",
        "-q",
        "--disable-pip-version-check",
    ]
    run(
        [*install, "--require-hashes", "-r", locks[0], "-r", locks[1]],
        "The packages could not be installed. The first run needs an internet connection.",
    )
    run(
        [*install, "--no-deps", "--no-build-isolation", "--editable", "."],
        "This checkout could not be installed into .venv.",
    )
    stamp.save()


def _create() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"Carnet de cartes needs Python 3.11 or newer, and this is {sys.version.split()[0]}. "
            "To use another one: PYTHON=python3.13 scripts/play"
        )
    run(
        [sys.executable, "-m", "venv", "--clear", "--without-pip", VENV],
        f"The environment could not be made in {VENV}.",
    )
