"""Games kept outside the package: copies of the template, and a server that knows them."""

import shutil
import sys
from pathlib import Path
from unittest import mock

from tests.server import process

ROOT = Path(__file__).parents[1]
OLD_LAYOUT_GAME = "tests.release.old_layout_game"


def copy_template(parent, game, without=()):
    """Does what a newcomer does: copies the folder, and changes the id."""
    ignore = shutil.ignore_patterns("__pycache__", *without)
    rules = shutil.copytree(ROOT / "examples" / "levee", parent / game, ignore=ignore) / "rules.py"
    rules.write_text(rules.read_text("utf-8").replace('"levee"', f'"{game}"'), "utf-8")
    return rules.parent


def serve_with(folder, *packages):
    """Yields the command's own server, with games from `folder` or the checkout added."""
    program = f"""
import sys, carnet, carnet.cli
sys.path += {[str(folder), str(ROOT)]!r}
for package in {packages!r}:
    carnet.add_game(package)
carnet.cli.main()
"""
    with (
        mock.patch.object(process, "COMMAND", [sys.executable, "-c", program]),
        process.ServerProcess(folder / "data") as server,
    ):
        yield server
