"""The rest of a game of 8 américain, on sets of cards, with nobody forgetting « Carte ! »."""

from typing import Final

from carnet.bots.cardset import (
    ALL_CARDS,
    cards_in,
    first_card,
    holds,
    rank_set,
    set_of,
    size_of,
    suit_set,
)
from carnet.bots.levelled_bot import hand_of, seat_of
from carnet.bots.possible_hands import HandSampler, PossibleHands
from carnet.bots.search import FastRng, Search
from carnet.engine.actions import first_of, second_of, verb_of
from carnet.engine.cards import EIGHT, NONE, rank_of, suit_of
from carnet.engine.rng import Rng
from carnet.engine.view import View
from carnet.games.huit.rules import PLAY_EIGHT, effect_rank

_PLAYOUTS: Final = 960
_MARGIN: Final = 0.01
_LONGEST: Final = 120
_SUIT_SETS: Final = [suit_set(suit) for suit in range(4)]


def suit_after(play: int) -> int:
    return second_of(play) if verb_of(play) == PLAY_EIGHT else suit_of(first_of(play))


class HuitSearch(Search):
    def __init__(self, view: View, known: PossibleHands, plays: list[int]) -> None:
        options = view.options
        self.seat = seat_of(view)
        self.players = view.players
        self.wild = rank_set(EIGHT) if options["eight_is_wild"] else 0
        self.adds_up: bool = options["aces_add_up"]
        self.play_drawn: bool = options["play_drawn"]
        self.draw_two = effect_rank(options, "draw_two")
        self.play_again = effect_rank(options, "play_again")
        self.skip = effect_rank(options, "skip")
        self.reverse = effect_rank(options, "reverse")
        self.again = rank_set(self.play_again) | (rank_set(self.skip) if self.players == 2 else 0)
        self.direction: int = view.facts["direction"]
        self.owed: int = view.facts["owed"]
        self.hand = set_of(hand_of(view))
        self.discard = set_of(view.cards["discard"])
        others = [seat for seat in range(self.players) if seat != self.seat]
        self.sampler = HandSampler(known, others, ALL_CARDS & ~self.hand & ~self.discard)
        self.hands: list[int] = []
        self.stock: list[int] = []
        sure_wins = [play for play in plays if self._goes_out(first_of(play), self.hand)]
        super().__init__(sure_wins[:1] or plays, _PLAYOUTS, _MARGIN)

    def _goes_out(self, card: int, hand: int) -> bool:
        """Whether a chain of extra turns from this card empties the hand."""
        rest = hand ^ 1 << card
        if not rest or not holds(self.again, card) or size_of(rest & ~self.again) > 1:
            return not rest
        fitting = rest & (rank_set(rank_of(card)) | suit_set(suit_of(card)) | self.wild)
        return any(self._goes_out(following, rest) for following in cards_in(fitting))

    def sample_deal(self, rng: Rng) -> None:
        self.hands = [self.hand if seat == self.seat else 0 for seat in range(self.players)]
        self.stock = self.sampler.deal(rng, self.hands)

    def play_out(self, choice: int, fast_rng: FastRng) -> float:
        hands = list(self.hands)
        stock = list(self.stock)
        discard = self.discard
        direction = self.direction
        owed = self.owed
        turn = self.seat
        card = top = first_of(choice)
        suit = suit_after(choice)
        for _ in range(_LONGEST):
            steps = 1
            if card != NONE:
                top = card
                hands[turn] ^= 1 << card
                if not hands[turn]:
                    return float(turn == self.seat)
                discard |= 1 << card
                rank = card >> 2
                if rank == self.draw_two:
                    owed = owed + 2 if self.adds_up else 2
                elif rank == self.play_again:
                    steps = 0
                elif rank == self.skip:
                    steps = 2
                elif rank == self.reverse:
                    direction = -direction
            turn = (turn + steps * direction) % self.players
            fitting = 15 << (top & 60)
            if not owed:
                fitting |= _SUIT_SETS[suit] | self.wild
            if not hands[turn] & fitting:
                for _ in range(owed or 1):
                    if not stock:
                        stock = _shuffled(discard ^ 1 << top, fast_rng)
                        discard = 1 << top
                    if stock:
                        # The bot draws from its own end, so every choice gets the same cards.
                        hands[turn] |= 1 << (stock.pop() if turn == self.seat else stock.pop(0))
                if owed or not self.play_drawn:
                    fitting = owed = 0
            card = self._pick(hands[turn], hands[turn] & fitting)
            if card != NONE:
                suit = _longest_suit(hands[turn] ^ 1 << card) if card >> 2 == EIGHT else card & 3
        return 1.0 / self.players

    def _pick(self, hand: int, fitting: int) -> int:
        if not fitting & (fitting - 1):
            return first_card(fitting)
        best = NONE
        most = -99
        while fitting:
            card = first_card(fitting)
            fitting &= fitting - 1
            rest = hand ^ 1 << card
            worth = size_of(rest & _SUIT_SETS[card & 3])
            if self.again >> card & 1:
                worth += 20 if worth or rest & 15 << (card & 60) else -10
            elif card >> 2 == EIGHT:
                worth = -5 if self.wild else 1
            if worth > most:
                best, most = card, worth
        return best


def _longest_suit(hand: int) -> int:
    lengths = [size_of(hand & cards) for cards in _SUIT_SETS]
    return lengths.index(max(lengths))


def _shuffled(cardset: int, fast_rng: FastRng) -> list[int]:
    cards = cards_in(cardset)
    return [cards.pop(fast_rng.below(left)) for left in range(len(cards), 0, -1)]
