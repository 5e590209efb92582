"""How many cards of each suit each player probably holds, and what each has shown of themselves."""

from math import fsum
from typing import Final

from carnet.bots.possible_hands import cards_of, owner_of
from carnet.engine.cards import NONE, suit_of
from carnet.engine.journal import Event
from carnet.games.menteur.rival import LIE, TRUE, Claim, Rival

_SUIT: Final = 13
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
        self._pile: list[Claim | None] = []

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

    def lie_odds(self) -> float:
        """The chance that the suspect's card is not of the suit."""
        return self.rivals[self.suspect].lie_odds()

    def next_seat(self) -> int:
        players = len(self.sizes)
        seats = [(self.seat + step) % players for step in range(1, players)]
        return next(seat for seat in seats if self.sizes[seat])

    def risk(self) -> float:
        """The chance of being accused, if the seat lays a card now that is not its last."""
        judge = self.next_seat()
        left = max(self.sizes[self.seat] - 1, 1)
        return self.rivals[judge].accusing_odds(self.sizes[judge], left, len(self._pile) + 1)

    def _note_answer(self, seat: int, accused: bool) -> None:
        if self.suspect != NONE and seat != self.seat:
            left = self.sizes[self.suspect]
            self.rivals[seat].note_answer(accused, self.sizes[seat], left, len(self._pile))
        self.suspect = NONE

    def _note_laid(self, seat: int, card: int) -> None:
        self._note_answer(seat, False)
        claim = None
        if not self._pile:
            self._note_lead(seat, suit_of(card))
        else:
            self.suspect = seat
            if seat != self.seat:
                claim = Claim(self.sizes[seat], len(self._pile))
                self.rivals[seat].claims.append(claim)
        self._pile.append(claim)
        self.sizes[seat] -= 1
        if seat == self.seat:
            self.suits[seat][suit_of(card)] -= 1.0

    def _note_lead(self, leader: int, suit: int) -> None:
        self.suit = suit
        self._balance()
        unseen = _SUIT - round(self.suits[self.seat][suit])
        total = fsum([self.suits[seat][suit] for seat in self.rivals])
        for seat, rival in self.rivals.items():
            share = self.suits[seat][suit] / total if total else 0.0
            rival.start_pile(self.sizes[seat], unseen, share, seat == leader)

    def _note_seen(self, claim: Claim | None, card: int) -> None:
        if claim is not None:
            claim.was = TRUE if suit_of(card) == self.suit else LIE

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

    def _end_pile(self, taker: int, cards: list[int]) -> None:
        for seat, rival in self.rivals.items():
            if taker == self.seat:
                for claim in rival.claims:
                    self._note_seen(claim, cards[claim.pile])
                rival.recount()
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
