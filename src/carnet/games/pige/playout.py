"""The rest of a game of Pige dans le lac, between players who remember as well as they seem to."""

from typing import Final

from carnet.bots.cardset import ALL_CARDS, cards_in, first_card, set_of
from carnet.bots.hands import Dealer
from carnet.bots.player import hand_of, seat_of
from carnet.bots.search import Dice, Search
from carnet.engine.actions import first_of, second_of
from carnet.engine.cards import NONE, RANKS, rank_of
from carnet.engine.rng import Rng
from carnet.engine.view import View
from carnet.games.pige.memory import Memory

_PLAYOUTS: Final = 720
_MARGIN: Final = 0.02
_LONGEST: Final = 120
_RANKS: Final = len(RANKS)
# A lead in groups says more than a bare win, for so few playouts.
_WORTH_OF_A_GROUP: Final = 0.04


class PigeSearch(Search):
    """A set of ranks is a bit mask, and `counts[seat * 13 + rank]` is a number of cards."""

    def __init__(self, view: View, memory: Memory, asks: list[int]) -> None:
        super().__init__(asks, _PLAYOUTS, _MARGIN)
        seats = range(view.players)
        self.seat = seat_of(view)
        self.players = view.players
        self.group: int = view.options["group"]
        self.keeps_turn: bool = view.options["success_keeps_turn"]
        self.scores = view.scores
        self.hand = set_of(hand_of(view))
        self.told = [memory.told.get(seat, 0) for seat in seats]
        self.denied = [memory.denied.get(seat, 0) for seat in seats]
        # One right ask in so many is luck.
        luck = 100 // view.players
        rates = [memory.attention(seat).percent() for seat in seats]
        self.attention = [(rate - luck) * 100 // (100 - luck) for rate in rates]
        self.attention[self.seat] = 100
        laid = set_of([card for seat in seats for card in view.cards[f"books/{seat}"]])
        others = [seat for seat in seats if seat != self.seat]
        self.dealer = Dealer(memory.hands, others, ALL_CARDS & ~self.hand & ~laid)
        self.counts: list[int] = []
        self.held: list[int] = []
        self.lake: list[int] = []

    def imagine(self, rng: Rng) -> None:
        hands = [self.hand if seat == self.seat else 0 for seat in range(self.players)]
        self.lake = [rank_of(card) for card in self.dealer.deal(rng, hands)]
        self.counts = [0] * (_RANKS * self.players)
        self.held = [0] * self.players
        for seat, hand in enumerate(hands):
            for card in cards_in(hand):
                self.counts[seat * _RANKS + rank_of(card)] += 1
                self.held[seat] |= 1 << rank_of(card)

    def play_out(self, choice: int, dice: Dice) -> float:
        counts = list(self.counts)
        held = list(self.held)
        told = list(self.told)
        denied = list(self.denied)
        lake = list(self.lake)
        scores = list(self.scores)
        turn = self.seat
        target = first_of(choice)
        rank = second_of(choice)
        for _ in range(_LONGEST):
            bit = 1 << rank
            told[turn] |= bit
            denied[turn] &= ~bit
            told[target] &= ~bit
            denied[target] |= bit
            gained = counts[target * _RANKS + rank]
            again = gained > 0 and self.keeps_turn
            if gained:
                counts[target * _RANKS + rank] = 0
                held[target] ^= bit
            elif lake:
                gained = 1
                rank = lake.pop() if turn == self.seat else lake.pop(0)
                bit = 1 << rank
                held[turn] |= bit
                denied[turn] = 0
            place = turn * _RANKS + rank
            counts[place] += gained
            if counts[place] >= self.group:
                counts[place] = 0
                held[turn] ^= bit
                told[turn] &= ~bit
                scores[turn] += 1
                again = True
            if not held[turn] or not held[target]:
                break
            if not again:
                turn = (turn + 1) % self.players
            target, rank = self._ask(turn, held[turn], counts, told, denied, dice)
        return self._worth(scores)

    def _ask(
        self,
        seat: int,
        held: int,
        counts: list[int],
        told: list[int],
        denied: list[int],
        dice: Dice,
    ) -> tuple[int, int]:
        roll = dice.below(1 << 24)
        target = (seat + 1 + (roll >> 16) % (self.players - 1)) % self.players
        if (roll & 255) * 100 >> 8 >= self.attention[seat]:
            for _ in range((roll >> 8 & 255) * held.bit_count() >> 8):
                held &= held - 1
            return target, first_card(held)
        ranks = held & ~denied[target] or held
        for other in range(self.players):
            if other != seat and told[other] & held:
                target = other
                ranks = told[other] & held
        best = NONE
        most = 0
        while ranks:
            rank = first_card(ranks)
            ranks &= ranks - 1
            if counts[seat * _RANKS + rank] > most:
                best = rank
                most = counts[seat * _RANKS + rank]
        return target, best

    def _worth(self, scores: list[int]) -> float:
        mine = scores.pop(self.seat)
        lead = mine - max(scores)
        share = 1.0 if lead > 0 else 0.0 if lead < 0 else 1.0 / (1 + scores.count(mine))
        return share / 2 + 0.25 + lead * _WORTH_OF_A_GROUP
