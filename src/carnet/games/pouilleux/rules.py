"""Le Pouilleux: lay your pairs, and do not be left with the jack of spades."""

from typing import Any, Final

from carnet.engine.actions import CARD, NUMBER, Verbs, either_order
from carnet.engine.cards import CARDS, NONE, SEVEN, pack_of, rank_of
from carnet.engine.errors import IllegalAction
from carnet.engine.game import Game, not_in_hand, refusal, you_are_out
from carnet.engine.journal import EVERYONE
from carnet.engine.options import Option, Options
from carnet.engine.spec import GameSpec, Setup

VERBS: Final = Verbs()
PAIR: Final = VERBS.add("pair", CARD, CARD, unordered=True, chore=True)
DRAW: Final = VERBS.add("draw", NUMBER)

POUILLEUX: Final = CARDS["JS"]


def twin_of(card: int) -> int:
    """The other card of the same rank and colour: suits run S H D C, so they mirror."""
    return card ^ 3


class Pouilleux(Game):
    def __init__(self, setup: Setup, listening: bool) -> None:
        super().__init__(setup, listening)
        self.hands = self.table.hands()
        self.pairs = self.table.zone("pairs", EVERYONE)
        self.offerer = self.dealer
        # NONE while there are pairs to lay.
        self.drawer = NONE
        self.deal(self.hands)
        self._offer_if_ready()

    def _pairs_of(self, seat: int) -> list[int]:
        hand = self.hands[seat].cards
        return [
            either_order(PAIR, card, twin_of(card))
            for card in hand
            if card < twin_of(card) and twin_of(card) in hand
        ]

    def sole_actor(self) -> int:
        return self.drawer

    def legal(self, seat: int) -> list[int]:
        if self.drawer == NONE:
            return self._pairs_of(seat)
        if seat != self.drawer:
            return []
        return [DRAW | position for position in range(self.hands[self.offerer].size())]

    def apply(self, seat: int, verb: int, first: int, second: int) -> None:
        source = self.hands[seat if verb == PAIR else self.offerer]
        if verb == PAIR:
            self.table.move_some([first, second], source, self.pairs)
            self.table.say("pair", seat, rank=rank_of(first))
        else:
            self.table.say("draw", seat, target=self.offerer, count=first)
            self.table.move(source.cards[first], source, self.hands[seat])
            self.count += 1
            self.offerer = seat
            self.drawer = NONE
        if not source.cards:
            self.table.say("safe", self.hands.index(source))
        self._offer_if_ready()

    def _offer_if_ready(self) -> None:
        if any(self._pairs_of(seat) for seat in range(self.players)):
            return
        if self.is_out(self.offerer):
            self.offerer = self.next_holding(self.hands, self.offerer)
        drawer = self.next_holding(self.hands, self.offerer)
        if drawer == self.offerer:
            self.table.show([POUILLEUX], self.hands[drawer])
            self.finish()
            return
        self.drawer = drawer
        self.table.shuffle(self.hands[self.offerer])
        self.table.say("offer", self.offerer, target=drawer)

    def is_out(self, seat: int) -> bool:
        return not self.hands[seat].cards

    def standing(self) -> list[int]:
        return [seat for seat, hand in enumerate(self.hands) if POUILLEUX not in hand.cards]

    def losers(self) -> list[int]:
        return [seat for seat, hand in enumerate(self.hands) if POUILLEUX in hand.cards]

    def facts(self) -> dict[str, Any]:
        if self.drawer == NONE:
            return {"offerer": None, "drawer": None}
        return {"offerer": self.offerer, "drawer": self.drawer}

    def explain(self, seat: int, verb: int, first: int, second: int) -> IllegalAction:
        if self.is_out(seat):
            return you_are_out()
        if verb == PAIR:
            for card in [first, second]:
                if card not in self.hands[seat].cards:
                    return not_in_hand(card)
            if rank_of(first) == rank_of(second) and first != second:
                return refusal("not_same_colour", "a pair is both red or both black")
            return refusal("not_a_pair", "a pair is two cards of one rank and one colour")
        if self._pairs_of(seat):
            return refusal("lay_your_pairs", "the pairs in hand must be laid first")
        if self.drawer == NONE:
            return refusal("pairs_first", "nobody draws until every pair is laid")
        if seat != self.drawer:
            return self.not_your_turn()
        last = self.hands[self.offerer].size() - 1
        return refusal("no_such_card", f"the positions on offer run from 0 to {last}")


def _pack(players: int, options: Options) -> list[int]:
    removed = range(SEVEN, SEVEN + 4) if options["pack"] == 35 else range(0)
    return [c for c in pack_of(52) if c != twin_of(POUILLEUX) and rank_of(c) not in removed]


GAME: Final = GameSpec(
    "pouilleux",
    Pouilleux,
    number=2,
    age=5,
    verbs=VERBS,
    players=range(2, 7),
    usual_players=4,
    minutes=5,
    counts="draws",
    pack=_pack,
    options=[Option("pack", [51, 35])],
    secret_hands=True,
    gage=True,
    small_children={"pack": 35},
)
