"""A hand is shuffled before each draw, so the levels differ only in pace."""

from typing import Final

from carnet.bots.bot import Advice, Move
from carnet.bots.levelled_bot import LevelledBot, levels
from carnet.engine.actions import verb_of
from carnet.engine.view import View
from carnet.games.pouilleux.rules import PAIR, VERBS

_PAUSES_MS: Final = {"draw": 500, "safe": 900}


class PouilleuxBot(LevelledBot):
    def suggest(self, view: View) -> Advice:
        if verb_of(view.actions[0]) == PAIR:
            return Advice(VERBS.text(view.actions[0]), "pair")
        middle = view.actions[len(view.actions) // 2]
        return Advice(VERBS.text(middle), "draw", target=view.facts["offerer"])

    def choose(self, view: View) -> Move | None:
        action = self.rng.choice(view.actions)
        return self.after(view, 550 if verb_of(action) == PAIR else 1100, VERBS.text(action))

    def pause_after(self, kind: str) -> int:
        return _PAUSES_MS.get(kind, 0)


BOTS: Final = levels(PouilleuxBot)
