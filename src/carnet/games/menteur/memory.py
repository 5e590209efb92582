"""How many cards of each suit each player probably holds, and what each has shown of themselves."""

from math import fsum
from typing import Final

from carnet.bots.possible_hands import cards_of, owner_of
from carnet.engine.cards import NONE, suit_of
from carnet.engine.journal import Event
from carnet.games.menteur.rival import LIE, TRUE, Rival, Turn

_SUIT: Final = 13
_PACK: Final = 52
# Keeps a guess from being counted as certain.
_DOUBT: Final = 0.05


class Memory:
    def __init__(self, seat: int, players: int) -> None:
        self.seat = seat
        self.sizes = [0] * players
        # By seat, then suit. The seat's own are exact; the others' date from the pile's start.
        self.suits = [[0.0] * 4 for _ in range(players)]
        self.rivals = {other: Rival() for other in range(players) if other != seat}
        self.suit = NONE
        self.suspect = NONE
        # None for a lead, or a card of the seat's own.
        self._pile: list[Turn | None] = []

    def note(self, event: Event) -> None:
        kind: str = event["type"]
        if kind == "move":
            giver = owner_of(event["from"])
            if giver != NONE:
                self._note_laid(giver, cards_of(event)[0])
            else:
                self._note_received(owner_of(event["to"]), cards_of(event))
        elif kind in ("accuse", "accept"):
            self._note_answer(event["seat"], kind == "accuse")
        elif kind == "reveal" and self._pile:
            self._note_seen(self._pile[-1], cards_of(event)[0])

    def claim(self) -> Turn:
        """The turn on which the suspect laid their card."""
        return self.rivals[self.suspect].turns[-1]

    def careless_odds(self) -> float:
        """The chance that the whole table plays at random, rather than none of it."""
        ratio = 1.0
        for rival in self.rivals.values():
            ratio *= rival.random_ratio()
        return ratio / (1.0 + ratio)

    def next_seat(self) -> int:
        players = len(self.sizes)
        seats = [(self.seat + step) % players for step in range(1, players)]
        return next(seat for seat in seats if self.sizes[seat])

    def risk(self) -> float:
        """The chance of being accused, if the seat lays a card now that is not its last."""
        judge = self.next_seat()
        left = max(self.sizes[self.seat] - 1, 1)
        return self.rivals[judge].accusing_odds(self.sizes[judge], len(self._pile) + 1, left)

    def _note_answer(self, seat: int, accused: bool) -> None:
        if self.sizes[self.suspect]:
            self._note_turn(seat, accused)
        elif seat != self.seat:
            self.rivals[seat].note_last_card_answer(accused)
        self.suspect = NONE

    def _note_turn(self, seat: int, accused: bool) -> Turn | None:
        if seat == self.seat:
            return None
        left = NONE if self.suspect == NONE else self.sizes[self.suspect]
        return self.rivals[seat].note_turn(self.sizes[seat], len(self._pile), left, accused)

    def _note_laid(self, seat: int, card: int) -> None:
        if self._pile:
            self._pile.append(self._note_turn(seat, False))
            self.suspect = seat
        else:
            self._note_lead(seat, suit_of(card))
            self._pile.append(None)
        self.sizes[seat] -= 1
        if seat == self.seat:
            self.suits[seat][suit_of(card)] -= 1.0

    def _note_lead(self, leader: int, suit: int) -> None:
        self.suit = suit
        unseen = _SUIT - round(self.suits[self.seat][suit])
        total = fsum([self.suits[seat][suit] for seat in self.rivals])
        for seat, rival in self.rivals.items():
            share = self.suits[seat][suit] / total if total else 0.0
            led_by_a_third = leader not in (seat, self.seat)
            rival.start_pile(self.sizes[seat], unseen - led_by_a_third, share, seat == leader)

    def _note_seen(self, turn: Turn | None, card: int) -> None:
        if turn is not None:
            turn.was = TRUE if suit_of(card) == self.suit else LIE

    def _note_received(self, seat: int, cards: list[int]) -> None:
        if self._pile:
            self._end_pile(seat, cards)
        self.sizes[seat] += len(cards)
        if seat == self.seat:
            for card in cards:
                self.suits[seat][suit_of(card)] += 1.0
        else:
            # Whatever nobody else holds.
            for suit in range(4):
                self.suits[seat][suit] += max(_SUIT - fsum([row[suit] for row in self.suits]), 0.0)
            if self.suit == NONE:
                self.suits[seat] = [len(cards) / 4] * 4
        if sum(self.sizes) == _PACK:
            self._balance()

    def _end_pile(self, taker: int, cards: list[int]) -> None:
        if taker == self.seat:
            for place, turn in enumerate(self._pile):
                self._note_seen(turn, cards[place])
        for seat, rival in self.rivals.items():
            kept = rival.end_pile()
            row = self.suits[seat]
            scale = (self.sizes[seat] - kept) / (fsum(row) - row[self.suit] or 1.0)
            self.suits[seat] = [
                kept if suit == self.suit else row[suit] * scale for suit in range(4)
            ]
        self._pile = []

    def _balance(self) -> None:
        """Scale the guesses until each hand has its size, and each suit its thirteen cards."""
        holders = [seat for seat in self.rivals if self.sizes[seat]]
        for seat in self.rivals:
            row = self.suits[seat]
            self.suits[seat] = [max(cards, _DOUBT) if seat in holders else 0.0 for cards in row]
        for _ in range(3):
            for seat in holders:
                scale = self.sizes[seat] / fsum(self.suits[seat])
                self.suits[seat] = [cards * scale for cards in self.suits[seat]]
            for suit in range(4):
                unseen = _SUIT - self.suits[self.seat][suit]
                total = fsum([self.suits[seat][suit] for seat in holders]) or 1.0
                for seat in holders:
                    self.suits[seat][suit] *= unseen / total
