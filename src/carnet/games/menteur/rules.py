"""Le Menteur: follow the suit, or say that you do."""

from typing import Any, Final

from carnet.engine.actions import CARD, Verbs
from carnet.engine.cards import NONE, SUITS, suit_of
from carnet.engine.errors import IllegalAction
from carnet.engine.game import Game, not_in_hand, refusal, sizes, you_are_out
from carnet.engine.options import Option, Span
from carnet.engine.outcome import highest, lowest
from carnet.engine.spec import GameSpec, Setup

VERBS: Final = Verbs()
PLAY: Final = VERBS.add("play", CARD)
ACCUSE: Final = VERBS.add("accuse")
ACCEPT: Final = VERBS.add("accept")

_WARN_WITH_CARDS_LEFT: Final = (20, 10, 5, 1)


class Menteur(Game):
    def __init__(self, setup: Setup, listening: bool) -> None:
        super().__init__(setup, listening)
        self.stop_at_first_out = setup.options["ending"] == "first_out"
        self.limit: int = setup.options["limit"]
        self.hands = self.table.hands()
        self.pile = self.table.zone("pile")
        self.turn = self.dealer
        # The suit to follow; NONE when the next card is a lead.
        self.suit = NONE
        # Who laid the face-down card that may be accused.
        self.suspect = NONE
        self.gone: list[int] = []
        self.deal(self.hands)

    def last_card_awaits(self) -> bool:
        return self.suspect != NONE and not self.hands[self.suspect].cards

    def sole_actor(self) -> int:
        return self.turn

    def legal(self, seat: int) -> list[int]:
        if seat != self.turn:
            return []
        if self.last_card_awaits():
            return [ACCUSE, ACCEPT]
        actions = [PLAY | card for card in self.hands[seat].cards]
        if self.suspect != NONE:
            actions.append(ACCUSE)
        return actions

    def apply(self, seat: int, verb: int, first: int, second: int) -> None:
        if verb == PLAY:
            self._lay(seat, first)
        elif verb == ACCUSE:
            self._accuse(seat)
        else:
            self.table.say("accept", seat, target=self.suspect)
            self._clear_suspect()
        if not self.last_card_awaits():
            self._end_if_over()

    def _lay(self, seat: int, card: int) -> None:
        leading = self.suit == NONE
        self.table.move(card, self.hands[seat], self.pile, leading)
        if leading:
            self.suit = suit_of(card)
            self.table.say("lead", seat, card=card, suit=self.suit)
        else:
            self.suspect = seat
            self.table.say("claim", seat, suit=self.suit)
        self.count += 1
        self.turn = self.next_holding(self.hands, seat)
        if self.last_card_awaits():
            self.table.say("last_card", seat, target=self.turn)
        if self.limit - self.count in _WARN_WITH_CARDS_LEFT:
            self.table.say("limit_near", count=self.limit - self.count)

    def _accuse(self, seat: int) -> None:
        card = self.pile.top()
        lied = suit_of(card) != self.suit
        taker = self.suspect if lied else seat
        self.table.say("accuse", seat, target=self.suspect)
        self.table.show([card], self.pile)
        self.table.say("lie" if lied else "truth", self.suspect, card=card, suit=self.suit)
        self._take_pile(taker)
        self.suit = NONE
        self.turn = taker
        self._clear_suspect()

    def _take_pile(self, seat: int) -> None:
        if self.pile.cards:
            self.table.say("take", seat, count=self.pile.size())
            self.table.move_all(self.pile, self.hands[seat])

    def _clear_suspect(self) -> None:
        if self.last_card_awaits():
            self.gone.append(self.suspect)
            self.table.say("out", self.suspect)
        self.suspect = NONE

    def _end_if_over(self) -> None:
        if self.gone and self.stop_at_first_out:
            self.finish()
        elif len(self.gone) == self.players - 1:
            self._take_pile(self.turn)
            self.finish()
        elif self.limit and self.count >= self.limit:
            self.finish("limit")

    def is_out(self, seat: int) -> bool:
        return seat in self.gone

    def standing(self) -> list[int]:
        return self.gone[:1] or lowest(sizes(self.hands))

    def losers(self) -> list[int]:
        most = highest(sizes(self.hands))
        return [] if len(most) == self.players else most

    def facts(self) -> dict[str, Any]:
        return {
            "turn": self.turn,
            "suit": None if self.suit == NONE else SUITS[self.suit],
            "suspect": None if self.suspect == NONE else self.suspect,
            "last_card": self.last_card_awaits(),
            "plays_left": max(self.limit - self.count, 0) if self.limit else None,
        }

    def explain(self, seat: int, verb: int, first: int, second: int) -> IllegalAction:
        if self.is_out(seat):
            return you_are_out()
        if seat != self.turn:
            if verb == ACCUSE:
                return refusal("next_accuses", "only the next player may accuse", target=self.turn)
            return self.not_your_turn()
        if verb == ACCUSE:
            return refusal("nothing_to_accuse", "only a face-down card just laid can be accused")
        if verb == ACCEPT:
            return refusal("nothing_to_accept", "only a player's last card needs accepting")
        if self.last_card_awaits():
            why = "a last card must first be accused or accepted"
            return refusal("answer_first", why, target=self.suspect)
        return not_in_hand(first)


GAME: Final = GameSpec(
    "menteur",
    Menteur,
    number=3,
    age=7,
    verbs=VERBS,
    players=range(2, 5),
    usual_players=4,
    minutes=10,
    counts="plays",
    options=[
        Option("ending", ["play_on", "first_out"]),
        Span("limit", [300, 100, 1000, 0], 0, 10_000),
    ],
    secret_hands=True,
    skill=True,
    gage=True,
    small_children={"ending": "first_out", "limit": 100},
    small_children_minutes=10,
)
