"""La Réussite: put every card in its place before the four aces turn up."""

from typing import Any, Final

from carnet.engine.actions import CARD, Verbs
from carnet.engine.cards import ACE, CARDS, NAMES, RANKS, SEVEN, SUITS, pack_of, rank_of, suit_of
from carnet.engine.errors import IllegalAction
from carnet.engine.game import Game, refusal
from carnet.engine.journal import EVERYONE
from carnet.engine.options import Option, Options
from carnet.engine.spec import GameSpec, Setup

VERBS: Final = Verbs()
TURN: Final = VERBS.add("turn")
PLACE: Final = VERBS.add("place", CARD)

GRID: Final = [CARDS[rank + suit] for suit in "HDCS" for rank in RANKS[SEVEN:ACE]]


class Reussite(Game):
    def __init__(self, setup: Setup, listening: bool) -> None:
        super().__init__(setup, listening)
        self.strict: bool = setup.options["strict"]
        self.cells = {card: self.table.zone("cell/" + NAMES[card]) for card in GRID}
        self.stock = self.table.zone("stock")
        self.hand = self.table.hands()[0]
        self.aces = self.table.zone("aces", EVERYONE)
        self.table.deal(self.table.pack, list(self.cells.values()), 0, len(GRID))
        self.table.move_all(self.table.pack, self.stock)
        # One bit for each card that counts as placed.
        self.placed = 0

    def sole_actor(self) -> int:
        return 0

    def legal(self, seat: int) -> list[int]:
        return [PLACE | self.hand.top()] if self.hand.cards else [TURN]

    def apply(self, seat: int, verb: int, first: int, second: int) -> None:
        if verb == TURN:
            self.table.draw(self.stock, self.hand)
            self.table.say("turn", seat)
        else:
            cell = self.cells[first]
            beneath = cell.top()
            self.table.move(first, self.hand, cell, True)
            self.table.say("place", seat, card=first)
            self.table.move(beneath, cell, self.hand)
            self.placed |= 1 << first
            self.count += 1
        if rank_of(self.hand.top()) == ACE:
            self._set_ace_aside()

    def _set_ace_aside(self) -> None:
        ace = self.table.draw(self.hand, self.aces)
        # Only an ace can lie beneath the 28th card.
        if self.count == len(GRID):
            self.finish(winners=[0])
            return
        self.table.say("ace", 0, card=ace, count=self.aces.size())
        if self.aces.size() < 4:
            return
        for cell in self.cells.values():
            self.table.turn_up(cell)
        if not self.strict:
            for card, cell in self.cells.items():
                if cell.top() == card:
                    self.placed |= 1 << card
        if not self._unplaced():
            self.table.say("already_in_place", 0, count=len(GRID) - self.count)
            self.finish(winners=[0])
        else:
            self.finish(losers=[0])

    def _unplaced(self) -> list[str]:
        return [NAMES[card] for card in GRID if not self.placed >> card & 1]

    def standing(self) -> list[int]:
        return []

    def facts(self) -> dict[str, Any]:
        lost = self.outcome is not None and self.aces.size() == 4
        unplaced = self._unplaced()
        # Until the end there is one fact, on which trained agents depend.
        facts: dict[str, Any] = {"to_place": len(unplaced)}
        if lost:
            facts["misplaced"] = unplaced
        return facts

    def explain(self, seat: int, verb: int, first: int, second: int) -> IllegalAction:
        if not self.hand.cards:
            return refusal("turn_first", "there is no card in hand: turn the stock")
        card = self.hand.top()
        if verb == TURN:
            return refusal("place_first", f"{NAMES[card]} must be placed first", card=NAMES[card])
        suit = SUITS[suit_of(card)]
        rank = RANKS[rank_of(card)]
        if suit_of(first) != suit_of(card):
            return refusal("wrong_row", f"{NAMES[card]} belongs in the row of {suit}", suit=suit)
        return refusal("wrong_column", f"the row is right, but the column is {rank}", rank=rank)


def _pack(players: int, options: Options) -> list[int]:
    return pack_of(32)


GAME: Final = GameSpec(
    "reussite",
    Reussite,
    number=8,
    age=6,
    verbs=VERBS,
    players=[1],
    minutes=3,
    counts="placed",
    pack=_pack,
    options=[Option("strict", [False, True])],
)
