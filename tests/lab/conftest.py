import os
import sys
import textwrap

import pytest

# Anyone may shout out of turn, and a silence ends the game: neither happens in the eight.
SHOUT = """
from carnet.engine.actions import Verbs
from carnet.engine.game import Game
from carnet.engine.spec import GameSpec

VERBS = Verbs()
SHOUT = VERBS.add("shout")

class Shout(Game):
    def __init__(self, setup, listening):
        super().__init__(setup, listening)
        self.deal(self.table.hands())
        self.start_timer(0, 5000)

    def legal(self, seat):
        return [SHOUT]

    def awaited(self):
        return []

    def apply(self, seat, verb, first, second):
        self.count += 1
        self.finish("shouted", winners=[seat])

    def on_timer(self, timer, seat):
        self.finish("silence")

    def standing(self):
        return list(range(self.players))

    def facts(self):
        return {"mood": "calm", "odd": {"nested": 1}, "many": list(range(20))}

GAME = GameSpec("shout", Shout, verbs=VERBS, players=[3], counts="shouts")
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Stand in an empty folder. `folder(name, source)` writes a module there."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [path for path in sys.path if path not in ("", ".")])

    def write(name, source):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(textwrap.dedent(source), "utf-8")

    yield write
    for name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__")).startswith(f"{tmp_path}{os.sep}"):
            del sys.modules[name]


@pytest.fixture
def shout(folder, tmp_path, monkeypatch):
    import carnet

    folder("lab_shout/__init__.py", "")
    folder("lab_shout/rules.py", SHOUT)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("carnet.games._packages", {})
    carnet.add_game("lab_shout")
    return "shout"
