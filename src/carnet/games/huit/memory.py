"""What drawing gives away: a player who draws had no card that fitted."""

from carnet.bots.cardset import ALL_CARDS, rank_set, set_of, suit_set
from carnet.bots.possible_hands import PossibleHands, cards_of, owner_of
from carnet.engine.cards import CARDS, EIGHT, NONE, SUITS, rank_of, suit_of
from carnet.engine.journal import Event
from carnet.engine.view import View


class Memory:
    def __init__(self) -> None:
        self.hands = PossibleHands()
        self._stock = ALL_CARDS
        self._rank = NONE
        self._suit = NONE
        self._owing = False
        # The cards drawn so far in this move: the event that says why comes after them.
        self._draws: list[Event] = []

    def note(self, event: Event, view: View) -> None:
        kind: str = event["type"]
        if kind == "move":
            self._note_move(event)
        elif kind in ("start", "play"):
            self._rank = rank_of(CARDS[event["card"]])
            self._suit = suit_of(CARDS[event["card"]])
        elif kind == "suit":
            self._suit = SUITS.index(event["suit"])
        elif kind == "owes":
            self._owing = True
        elif kind in ("draw", "nothing_to_draw"):
            # Drawing for an ace is a choice, so it says nothing about the hand.
            if not self._owing:
                wild = rank_set(EIGHT) if view.options["eight_is_wild"] else 0
                self.hands.lacks(event["seat"], rank_set(self._rank) | suit_set(self._suit) | wild)
            self._owing = False
            self._note_draws()
        elif kind == "forgot":
            self._note_draws()

    def _note_move(self, event: Event) -> None:
        if event["from"] == "stock" and owner_of(event["to"]) != NONE:
            self._draws.append({**event, "drawable": self._stock})
        elif event["from"] == "discard":
            self._stock = set_of(cards_of(event))
        else:
            if event["to"] == "discard":
                self._stock &= ~set_of(cards_of(event))
            self.hands.follow(event)

    def _note_draws(self) -> None:
        for draw in self._draws:
            self.hands.follow(draw, draw["drawable"])
        self._draws = []
