"""Who asked for what, who had none, and who was given some."""

from carnet.bots.cardset import rank_set
from carnet.bots.habit import Habit
from carnet.bots.hands import Hands, cards_of, owner_of
from carnet.engine.cards import RANKS
from carnet.engine.journal import Event


class Memory:
    def __init__(self) -> None:
        self.hands = Hands()
        self._shown: list[int] = []
        self._habits: dict[int, Habit] = {}
        # By seat: the ranks that everyone knows it to hold, and to lack, a bit each.
        self.told: dict[int, int] = {}
        self.denied: dict[int, int] = {}

    def attention(self, seat: int) -> Habit:
        """How often the seat asks for a rank where it is known to be."""
        return self._habits.setdefault(seat, Habit(0.6, 2.0))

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
            self._note_ask(event["seat"], event["target"], RANKS.index(event["rank"]))
        elif kind == "fish":
            self.denied[event["seat"]] = 0
        elif kind in ("give", "go_fish", "lake_empty"):
            self.hands.lacks(event["seat"], rank_set(RANKS.index(event["rank"])))
            self._note_none(event["seat"], RANKS.index(event["rank"]))
        elif kind == "group":
            self._note_none(event["seat"], RANKS.index(event["rank"]))

    def _note_ask(self, seat: int, target: int, rank: int) -> None:
        self.hands.has_one_of(seat, rank_set(rank))
        told = self.told[seat] = self.told.get(seat, 0) | 1 << rank
        self.denied[seat] = self.denied.get(seat, 0) & ~(1 << rank)
        if any(told & ranks for other, ranks in self.told.items() if other != seat):
            self.attention(seat).note(float(self.told.get(target, 0) >> rank & 1))

    def _note_none(self, seat: int, rank: int) -> None:
        self.told[seat] = self.told.get(seat, 0) & ~(1 << rank)
        self.denied[seat] = self.denied.get(seat, 0) | 1 << rank
