"""Bataille holds no decision, so the levels differ only in pace."""

from typing import Final

from carnet.bots.bot import Advice, Move
from carnet.bots.levelled_bot import LevelledBot, levels
from carnet.engine.view import View

_PAUSES_MS: Final = {"cut": 2500, "take": 800, "share": 1100, "bataille": 1100}


class BatailleBot(LevelledBot):
    def suggest(self, view: View) -> Advice:
        action = view.legal[0]
        return Advice(action, "hide" if view.facts["to_hide"] else action.partition(" ")[0])

    def choose(self, view: View) -> Move | None:
        return self.after(view, 550, view.legal[0])

    def pause_after(self, kind: str) -> int:
        return _PAUSES_MS.get(kind, 0)


BOTS: Final = levels(BatailleBot)
