"""Who asked for what, who had none, and who was given some."""

from carnet.bots.cardset import rank_set
from carnet.bots.hands import Hands, cards_of, owner_of
from carnet.engine.cards import RANKS
from carnet.engine.journal import Event


class Memory:
    def __init__(self) -> None:
        self.hands = Hands()
        self._shown: list[int] = []

    def note(self, event: Event) -> None:
        kind: str = event["type"]
        if kind == "reveal":
            self._shown = cards_of(event)
        elif kind == "move":
            # Cards handed over are shown first, then travel face down.
            cards = self._shown or cards_of(event)
            self.hands.move(cards, owner_of(event["from"]), owner_of(event["to"]))
            self._shown = []
        elif kind == "ask":
            self.hands.has_one_of(event["seat"], rank_set(RANKS.index(event["rank"])))
        elif kind in ("give", "go_fish", "lake_empty"):
            self.hands.lacks(event["seat"], rank_set(RANKS.index(event["rank"])))
