"""Pige dans le lac rewards memory: ask those who are known to hold your ranks."""

from typing import Final

from carnet.bots.bot import Advice, Move
from carnet.bots.cardset import rank_set
from carnet.bots.levelled_bot import EASY, STRONG, LevelledBot, hand_of, levels
from carnet.bots.policy import Policy
from carnet.engine.actions import first_of, second_of
from carnet.engine.cards import RANKS, of_rank
from carnet.engine.journal import Event
from carnet.engine.rng import Rng
from carnet.engine.view import View
from carnet.games.pige.memory import Memory
from carnet.games.pige.rules import FISH, VERBS
from carnet.games.pige.strong import features_of_asks
from carnet.games.pige.weights import WEIGHTS

_PAUSES_MS: Final = {"give": 1200, "go_fish": 900, "lake_empty": 1200, "group": 1600}
# By level: the chance of recalling, on a turn, what was heard about a rank.
_RECALL: Final = [0.2, 0.8, 1.0]


class PigeBot(LevelledBot):
    def __init__(self, rng: Rng, level: int) -> None:
        super().__init__(rng, level)
        self.memory = Memory()
        self.policy = Policy(WEIGHTS)

    def remember(self, event: Event, view: View) -> None:
        self.memory.note(event)

    def pause_after(self, kind: str) -> int:
        return _PAUSES_MS.get(kind, 0)

    def suggest(self, view: View) -> Advice:
        if view.actions == [FISH]:
            return Advice("fish", "fish")
        ask = max([(self._promise(view, ask), ask) for ask in view.actions])[1]
        target = first_of(ask)
        rank = second_of(ask)
        why = "try"
        if self.memory.hands.surely(target, rank_set(rank)):
            why = "heard"
        elif len(of_rank(hand_of(view), rank)) > 1:
            why = "collect"
        return Advice(VERBS.text(ask), why, target=target, rank=RANKS[rank])

    def choose(self, view: View) -> Move | None:
        if view.actions == [FISH]:
            return self.after(view, 700, "fish")
        if self.level == STRONG and view.options["group"] == 4:
            options = features_of_asks(view, self.memory.hands)
            ask = view.actions[self.policy.pick(options, view.players, self.rng)]
            return self.after(view, 1200, VERBS.text(ask))
        recalled = [self.rng.chance(_RECALL[self.level]) for _ in RANKS]
        asks = list(view.actions)
        self.rng.shuffle(asks)
        worths = [
            self._promise(view, ask) if recalled[second_of(ask)] else self._hunch(view, ask)
            for ask in asks
        ]
        return self.after(view, 1200, VERBS.text(asks[worths.index(max(worths))]))

    def _promise(self, view: View, ask: int) -> float:
        cards = rank_set(second_of(ask))
        held = len(of_rank(hand_of(view), second_of(ask)))
        known = self.memory.hands.surely(first_of(ask), cards)
        if known:
            return 100.0 + held + known
        return float(held * min(self.memory.hands.maybe(first_of(ask), cards), 8))

    def _hunch(self, view: View, ask: int) -> float:
        return 4.0 if self.level == EASY else 2.0 * len(of_rank(hand_of(view), second_of(ask)))


BOTS: Final = levels(PigeBot)
