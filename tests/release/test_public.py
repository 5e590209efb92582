"""Programs are written against what public.txt lists, so a line may be added but never lost."""

import ast
from pathlib import Path

from tests.release.surface import GAME_WRITING, PINNED, surface

ROOT = Path(__file__).parents[2]
GAME_NAMES = {(module, name) for module, names in GAME_WRITING.items() for name in names.split()}


def test_the_public_names_flags_routes_and_messages_are_those_that_were_promised():
    pinned, found = set(PINNED.read_text(encoding="utf-8").splitlines()), set(surface())
    assert sorted(pinned - found) == [], "this breaks programs, unless it only adds an option"
    assert sorted(found - pinned) == [], "to promise these: python -m tests.release.surface"


def test_the_template_game_imports_only_public_names():
    imported = {
        (node.module.removeprefix("carnet.engine."), alias.name)
        for path in ROOT.glob("examples/levee/*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("carnet.")
        for alias in node.names
    }
    assert imported
    # The game in old_layout_game/ holds us to these two as well.
    assert imported <= GAME_NAMES | {("carnet.art", name) for name in ("album", "palette", "scene")}
