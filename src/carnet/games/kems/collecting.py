"""Which rank to collect, and which swap brings it nearer."""

from typing import Final

from carnet.bots.levelled_bot import EASY, STRONG, hand_of, seat_of
from carnet.engine.actions import action_of
from carnet.engine.cards import NONE, of_rank, rank_of
from carnet.engine.view import View
from carnet.games.kems.memory import ON_TABLE, SWEPT, UNSEEN, Memory
from carnet.games.kems.rules import SWAP

_FAR: Final = 0.3


class Plan:
    """The rank with the best prospects, as far as a bot of this level can tell."""

    def __init__(self, view: View, memory: Memory, level: int, weariness: list[int]) -> None:
        self.memory = memory
        self.level = level
        self.seat = seat_of(view)
        self.partner = (self.seat + memory.teams) % view.players
        self.hand = hand_of(view)
        self.table = view.cards["table"]
        self.prospects: dict[int, float] = {}
        for card in self.hand + self.table:
            rank = rank_of(card)
            if rank not in self.prospects:
                self.prospects[rank] = self._prospect(rank, weariness[rank])
        self.rank = max([(prospect, rank) for rank, prospect in self.prospects.items()])[1]
        self.spare = [card for card in self.hand if rank_of(card) != self.rank]

    def swap(self) -> int:
        """A swap that is worth making now, or NONE."""
        if not self.spare:
            return NONE
        wanted = of_rank(self.table, self.rank)
        if wanted:
            return action_of(SWAP, self._least_useful(), self._oldest(wanted))
        if self.level == STRONG and any(self._partner_collects(card) for card in self.spare):
            return self.fresh_card()
        return NONE

    def fresh_card(self) -> int:
        """Trade a spare card for any other: someone may be waiting for it."""
        free = [card for card in self.table if not self._partner_collects(card)]
        if not self.spare or not free:
            return NONE
        best = max([(self.prospects[rank_of(card)], card) for card in free])[1]
        return action_of(SWAP, self._least_useful(), best)

    def _oldest(self, cards: list[int]) -> int:
        return min([(self.memory.laid_at[card], card) for card in cards])[1]

    def _least_useful(self) -> int:
        return min([(self._use(card), self.memory.laid_at[card], card) for card in self.spare])[2]

    def _use(self, card: int) -> float:
        return 0.0 if self._partner_collects(card) else self.prospects[rank_of(card)]

    def _partner_collects(self, card: int) -> bool:
        rank = rank_of(card)
        if self.level == EASY or self.memory.last_taken[self.partner] != rank:
            return False
        return self.memory.held(self.partner, rank) >= 2

    def _prospect(self, rank: int, weariness: int) -> float:
        prospect = 1.0 / (1 + weariness * weariness)
        for card in range(4 * rank, 4 * rank + 4):
            prospect *= self._nearness(card)
        return prospect

    def _nearness(self, card: int) -> float:
        """How likely a card is to come to hand."""
        memory = self.memory
        place = memory.places[card]
        if place == self.seat:
            return 1.0
        if place == ON_TABLE:
            return 0.8
        if self.level == EASY:
            return _FAR
        if place in (UNSEEN, SWEPT):
            # While others keep swapping, no new card is spread.
            return _FAR / (1.0 + memory.swaps_since_sweep / 12)
        if place == self.partner:
            return 0.05 if memory.last_taken[place] == rank_of(card) else 0.4
        if self.level != STRONG:
            return _FAR
        if memory.is_fickle(place):
            return 0.7
        return 0.05 if memory.last_taken[place] == rank_of(card) else _FAR
