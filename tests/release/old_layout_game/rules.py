"""Toc: seat 0 knocks, and wins."""

from carnet.engine.actions import Verbs
from carnet.engine.game import Game
from carnet.engine.spec import GameSpec

VERBS = Verbs()
KNOCK = VERBS.add("knock")


class Toc(Game):
    def __init__(self, setup, listening):
        super().__init__(setup, listening)
        self.hands = self.table.hands()
        self.table.move_all(self.table.pack, self.table.zone("door"))

    def legal(self, seat):
        return [KNOCK] if seat == 0 else []

    def apply(self, seat, verb, first, second):
        self.table.say("knock", seat)
        self.count += 1
        self.finish()

    def standing(self):
        return [0]


GAME = GameSpec("toc", Toc, verbs=VERBS, players=[2], counts="knocks")
