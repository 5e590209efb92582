"""Bataille holds no decision, so the levels differ only in pace."""

from typing import Final

from carnet.bots.bot import Advice, Move
from carnet.bots.levelled_bot import LevelledBot, levels
from carnet.engine.view import View

_PAUSES_MS: Final = {"cut": 2500, "take": 800, "bataille": 1100}


class BatailleBot(LevelledBot):
    def suggest(self, view: View) -> Advice:
        return Advice("flip", "hide" if view.facts["to_hide"] else "flip")

    def choose(self, view: View) -> Move | None:
        return self.after(view, 550, "flip")

    def pause_after(self, kind: str) -> int:
        return _PAUSES_MS.get(kind, 0)


BOTS: Final = levels(BatailleBot)
