"""Uses the program as a family would. On Windows, run this file itself."""

from __future__ import annotations

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from app_build import APP_PYTHON, APP_VENV, PROGRAM, build
from environment import install_lock


def main() -> int:
    parser = argparse.ArgumentParser("scripts/check-app", description=__doc__.partition(" On ")[0])
    parser.add_argument(
        "folder", metavar="DIR", nargs="?", help="a build; by default one is made, uncompiled"
    )
    parser.add_argument("--compiled", action="store_true", help="fail if its engine is not")
    arguments = parser.parse_args()
    if arguments.folder and not Path(arguments.folder, PROGRAM).is_file():
        parser.error(f"there is no {PROGRAM} in {arguments.folder}")
    install_lock("app", APP_VENV)
    with tempfile.TemporaryDirectory(prefix="carnet-") as scratch:
        # A family's folders have spaces and accents in their names.
        home = Path(scratch, "chez Zoé")
        if arguments.folder:
            shutil.copytree(arguments.folder, home / "carnet", symlinks=True)
        else:
            build(home / "carnet", arguments.compiled)
        probe: list[str | Path] = [APP_PYTHON, Path(__file__).with_name("probe_program.py")]
        wanted = ["compiled"] if arguments.compiled else []
        return subprocess.call([*probe, home / "carnet" / PROGRAM, *wanted], cwd=home)


if __name__ == "__main__":
    sys.exit(main())
