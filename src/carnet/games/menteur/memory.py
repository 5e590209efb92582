"""Where each card probably is, and how often each player bluffs and accuses."""

from math import fsum
from typing import Final

from carnet.bots.possible_hands import cards_of, owner_of
from carnet.engine.cards import NONE, SUITS, suit_of
from carnet.engine.journal import Event

_CARDS: Final = 52
# Keeps a card that may have moved from being counted as certain.
_DOUBT: Final = 0.001

# Players accuse more or less readily in each of these situations.
_CALM: Final = 0
_TENSE: Final = 1
_LAST_CARD: Final = 2
_USUAL_ACCUSING: Final = [0.08, 0.3, 0.9]
_USUAL_BLUFFING: Final = 0.25


def _situation_of(cards_left: int, pile: int) -> int:
    """Classify a claim by the size of its maker's hand and of the pile."""
    return _LAST_CARD if cards_left == 0 else _TENSE if cards_left <= 2 or pile > 9 else _CALM


class Frequency:
    """How often a player does something, starting from what is usual."""

    def __init__(self, usual: float, weight: float) -> None:
        self._done = usual * weight
        self._chances = weight

    def note(self, done: float, chances: float = 1.0) -> None:
        self._done += done
        self._chances += chances

    def rate(self) -> float:
        return self._done / self._chances


class Memory:
    """`odds[place][card]`, where a place is a seat or `pile`. Zero means impossible.

    A face-down card counts as in its player's hand for as long as it may be accused.
    """

    def __init__(self, seat: int, players: int, random_odds: float) -> None:
        self.seat = seat
        self.pile = players
        self.sizes = [0] * (players + 1)
        self.odds = [[1.0] * _CARDS for _ in range(players + 1)]
        self.odds[seat] = [0.0] * _CARDS
        self.odds[self.pile] = [0.0] * _CARDS
        self._bluffs = [Frequency(_USUAL_BLUFFING, 3.0) for _ in range(players)]
        self._accuses = [[Frequency(rate, 3.0) for rate in _USUAL_ACCUSING] for _ in range(players)]
        # The odds that a player lays and accuses at random, as a small child does.
        self._random_odds = [random_odds] * players
        self.suit = NONE
        self.suspect = NONE
        self._situation = NONE
        # For each card of the pile: who laid it unseen, and the chance that they held the suit.
        self._claims: list[tuple[int, float]] = []

    def note(self, event: Event) -> None:
        kind: str = event["type"]
        if kind == "move":
            self._note_move(owner_of(event["from"]), owner_of(event["to"]), cards_of(event))
        elif kind == "lead":
            self.suit = SUITS.index(event["suit"])
        elif kind == "claim":
            left = self.sizes[event["seat"]] - (self.suspect != NONE)
            self._situation = _situation_of(left, len(self._claims))
        elif kind == "accuse":
            self._note_answer(event["seat"], 1.0)
        elif kind == "reveal" and self.suspect != NONE:
            self._note_shown(cards_of(event)[0])
        elif kind == "accept":
            self._note_answer(event["seat"], 0.0)
            self._believe()

    def _holds_suit(self, seat: int, suit: int) -> float:
        none = 1.0
        for card in range(suit, _CARDS, 4):
            none *= 1.0 - self.odds[seat][card]
        return 1.0 - none

    def lie_odds(self) -> float:
        """The chance that the suspect's card is not of the suit."""
        return 1.0 - self._truth_odds(self.suspect)

    def accusing_odds(self, seat: int, cards_left: int, pile: int) -> float:
        """The chance that the seat accuses a player left with so many cards, on such a pile."""
        situation = _situation_of(cards_left, pile)
        return self._blend(
            seat, self._random_accusing_odds(seat, situation), self._accuses[seat][situation].rate()
        )

    def _random_accusing_odds(self, seat: int, situation: int) -> float:
        return 0.5 if situation == _LAST_CARD else 1.0 / (self.sizes[seat] + 1)

    def _blend(self, seat: int, at_random: float, with_care: float) -> float:
        odds = self._random_odds[seat]
        return (odds * at_random + with_care) / (odds + 1.0)

    def _truth_odds(self, seat: int) -> float:
        in_suit = fsum(self.odds[seat][self.suit :: 4])
        if self.sizes[seat] == 1:
            return min(in_suit, 1.0)
        off_suit = min(max(self.sizes[seat] - in_suit, 0.0), 1.0)
        with_care = self._holds_suit(seat, self.suit) * (1.0 - self._bluffs[seat].rate() * off_suit)
        return self._blend(seat, min(in_suit / self.sizes[seat], 1.0), with_care)

    def _note_move(self, giver: int, taker: int, cards: list[int]) -> None:
        if giver != NONE:
            self._note_laid(giver, cards[0])
        elif self.suit == NONE:
            self._note_dealt(taker, cards)
        else:
            self._note_taken(taker, cards)

    def _note_answer(self, seat: int, accused: float) -> None:
        if self._situation != NONE:
            frequency = self._accuses[seat][self._situation]
            self._weigh(
                seat,
                accused == 1.0,
                self._random_accusing_odds(seat, self._situation),
                frequency.rate(),
            )
            frequency.note(accused)
        self._situation = NONE

    def _weigh(self, seat: int, happened: bool, at_random: float, with_care: float) -> None:
        with_care = min(max(with_care, 0.05), 0.95)
        ratio = at_random / with_care if happened else (1.0 - at_random) / (1.0 - with_care)
        self._random_odds[seat] = min(max(self._random_odds[seat] * ratio, _DOUBT), 1.0 / _DOUBT)

    def _note_dealt(self, seat: int, cards: list[int]) -> None:
        self.sizes[seat] = len(cards)
        for card in cards:
            if card != NONE:
                self._place(card, seat)
        if sum(self.sizes) == _CARDS:
            self._balance()

    def _note_laid(self, seat: int, card: int) -> None:
        self._note_answer(seat, 0.0)
        self._believe()
        if card == NONE:
            self.suspect = seat
            self._claims.append((seat, self._holds_suit(seat, self.suit)))
        else:
            self._claims.append((NONE, 0.0))
            self._lay(card, seat)

    def _note_shown(self, card: int) -> None:
        self._note_bluff(len(self._claims) - 1, card)
        if suit_of(card) != self.suit:
            # A liar is likelier to have no card of the suit.
            for other in range(self.suit, _CARDS, 4):
                self.odds[self.suspect][other] *= 0.5 + self._bluffs[self.suspect].rate() / 2
        self._lay(card, self.suspect)
        self.suspect = NONE

    def _note_bluff(self, position: int, card: int) -> None:
        seat, held = self._claims[position]
        self._claims[position] = (NONE, 0.0)
        if seat == NONE:
            return
        frequency = self._bluffs[seat]
        self._weigh(seat, suit_of(card) == self.suit, 0.25, held * (1.0 - _USUAL_BLUFFING))
        if suit_of(card) == self.suit:
            frequency.note(0.0)
        else:
            by_choice = held * frequency.rate() / (held * frequency.rate() + 1.0 - held + _DOUBT)
            frequency.note(by_choice, by_choice)

    def _note_taken(self, seat: int, cards: list[int]) -> None:
        self._believe()
        for card in range(_CARDS):
            if seat != self.seat:
                self.odds[seat][card] += self.odds[self.pile][card]
            elif self.odds[self.pile][card]:
                self._put_back(card)
            self.odds[self.pile][card] = 0.0
        for position, card in enumerate(cards):
            if card != NONE:
                self._note_bluff(position, card)
                self._place(card, seat)
        self.sizes[seat] += len(cards)
        self.sizes[self.pile] = 0
        self._claims = []
        self._balance()

    def _put_back(self, card: int) -> None:
        """The card was not in the pile after all, so it is wherever else it could be."""
        total = fsum([self.odds[seat][card] for seat in range(self.pile)])
        for seat in range(self.pile):
            self.odds[seat][card] /= total or 1.0

    def _believe(self) -> None:
        """The suspect's card stays unseen, so each card of that hand may now be in the pile."""
        seat = self.suspect
        if seat == NONE:
            return
        truth = min(max(self._truth_odds(seat), _DOUBT), 1.0 - _DOUBT)
        hand = self.odds[seat]
        in_suit = fsum(hand[self.suit :: 4])
        off_suit = fsum(hand) - in_suit
        for card in range(_CARDS):
            if hand[card]:
                part = truth / in_suit if suit_of(card) == self.suit else (1.0 - truth) / off_suit
                gone = hand[card] * (1.0 if self.sizes[seat] == 1 else min(part, 1.0 - _DOUBT))
                hand[card] -= gone
                self.odds[self.pile][card] += gone
        self.sizes[seat] -= 1
        self.sizes[self.pile] += 1
        self.suspect = NONE

    def _lay(self, card: int, seat: int) -> None:
        self._place(card, self.pile)
        self.sizes[seat] -= 1
        self.sizes[self.pile] += 1

    def _place(self, card: int, place: int) -> None:
        for odds in self.odds:
            odds[card] = 0.0
        self.odds[place][card] = 1.0

    def _balance(self) -> None:
        """Scale the odds until each place holds its number of cards and each card is somewhere."""
        others = [self.odds[seat] for seat in range(self.pile) if seat != self.seat]
        sizes = [self.sizes[seat] for seat in range(self.pile) if seat != self.seat]
        for _ in range(3):
            scales = [sizes[i] / (fsum(odds) or 1.0) for i, odds in enumerate(others)]
            for card in range(_CARDS):
                total = 0.0
                for i, odds in enumerate(others):
                    odds[card] *= scales[i]
                    total += odds[card]
                if total:
                    for odds in others:
                        odds[card] /= total
