"""Who asked for what, who had none, and who was given some."""

from carnet.bots.cardset import rank_set
from carnet.bots.possible_hands import PossibleHands, cards_of, owner_of
from carnet.engine.cards import NONE, RANKS
from carnet.engine.journal import Event


class Memory:
    """What the whole table has learnt: a seat's own hidden cards are left unknown too."""

    def __init__(self) -> None:
        self.hands = PossibleHands()
        self._shown: list[int] = []

    def note(self, event: Event) -> None:
        kind: str = event["type"]
        if kind == "reveal":
            self._shown = cards_of(event)
        elif kind == "move":
            self._note_move(owner_of(event["from"]), owner_of(event["to"]), cards_of(event))
        elif kind == "ask":
            self.hands.has_one_of(event["seat"], rank_set(RANKS.index(event["rank"])))
        elif kind in ("give", "go_fish", "lake_empty"):
            self.hands.lacks(event["seat"], rank_set(RANKS.index(event["rank"])))

    def _note_move(self, giver: int, taker: int, cards: list[int]) -> None:
        # Cards handed over are shown first, then travel face down.
        public = [NONE] * len(cards) if giver == NONE else self._shown or cards
        self.hands.move(public, giver, taker)
        self._shown = []
