"""What scripts/site does. On Windows, run this file itself."""

from __future__ import annotations

import argparse
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from environment import PYTHON, ROOT, VENV, Stamp, prepare, run
from tools import install_javascript_tools, install_node

NODE_MODULES = ROOT / "node_modules"
WHEELS = VENV / "pyodide-wheels"
_LOCK = "requirements/play.txt"
_PINS = re.compile(r"^(?:msgspec|mypy-extensions|xlsxwriter)==(?:.*\\\n)+.*\n", re.MULTILINE)


def install_pyodide_wheels() -> None:
    """What the workers import, built for Pyodide, at the versions and hashes of the usual lock."""
    stamp = Stamp(WHEELS / ".stamp", [_LOCK, "package-lock.json", "scripts/support/pocket_site.py"])
    if stamp.is_current():
        return
    pyodide = json.loads((NODE_MODULES / "pyodide/pyodide-lock.json").read_bytes())["info"]
    shutil.rmtree(WHEELS, ignore_errors=True)
    with TemporaryDirectory() as temporary:
        pins = Path(temporary, "pins.txt")
        pins.write_text("".join(_PINS.findall((ROOT / _LOCK).read_text())))
        options = (
            "--quiet --disable-pip-version-check --require-hashes --no-deps --no-compile "
            f"--only-binary :all: --platform pyemscripten_{pyodide['abi_version']}_wasm32 "
            f"--python-version {pyodide['python']}"
        )
        run(
            [PYTHON, "-m", "pip", "install", *options.split(), "--target", WHEELS, "-r", pins],
            "The wheels for Pyodide could not be installed. That needs an internet connection.",
        )
    stamp.save()


def main() -> int:
    parser = argparse.ArgumentParser(
        "scripts/site", description="Builds the pocket edition, as files for any https host."
    )
    parser.add_argument("folder", metavar="DIR", help="a new or empty folder, or an earlier build")
    folder = Path(parser.parse_args().folder).absolute()
    prepare("play")
    install_node()
    install_javascript_tools()
    install_pyodide_wheels()
    return subprocess.call([PYTHON, "-m", "carnet.pocket.builder", folder, NODE_MODULES, WHEELS])


if __name__ == "__main__":
    sys.exit(main())
