"""Pige dans le lac: ask for the ranks you hold, and lay them in groups."""

from typing import Any, Final

from carnet.engine.actions import NUMBER, RANK, Verbs
from carnet.engine.cards import RANKS, count_of_rank, of_rank, rank_of, ranks_in
from carnet.engine.choices import Choices, Every, listed
from carnet.engine.errors import IllegalAction
from carnet.engine.game import Game, refusal
from carnet.engine.journal import EVERYONE
from carnet.engine.options import Option
from carnet.engine.outcome import highest
from carnet.engine.spec import GameSpec, Setup

VERBS: Final = Verbs()
ASK: Final = VERBS.add("ask", NUMBER, RANK)
FISH: Final = VERBS.add("fish")
_ONLY_FISH: Final = [FISH]


class Pige(Game):
    def __init__(self, setup: Setup, listening: bool) -> None:
        super().__init__(setup, listening)
        self.success_keeps_turn: bool = setup.options["success_keeps_turn"]
        self.group: int = setup.options["group"]
        self.hands = self.table.hands()
        self.lake = self.table.zone("lake")
        self.books = self.table.zone_each("books", EVERYONE)
        self.turn = self.left_of(self.dealer)
        self.fishing = False
        self.deal(self.hands, 5)
        self.table.move_all(self.table.pack, self.lake)
        for seat in range(self.players):
            for card in list(self.hands[seat].cards):
                self._lay_group(seat, rank_of(card))

    def sole_actor(self) -> int:
        return self.turn

    def legal(self, seat: int) -> list[int]:
        return listed(self.choices(seat))

    def choices(self, seat: int) -> Choices:
        if seat != self.turn:
            return []
        if self.fishing:
            return _ONLY_FISH
        return Every(ASK, self.other_seats(seat), ranks_in(self.hands[seat].cards))

    def apply(self, seat: int, verb: int, first: int, second: int) -> None:
        if verb == ASK:
            self._ask(seat, first, second)
        else:
            self.fishing = False
            card = self.table.draw(self.lake, self.hands[seat])
            self.table.say("fish", seat)
            self._end_turn(self._lay_group(seat, rank_of(card)))

    def _ask(self, seat: int, target: int, rank: int) -> None:
        self.count += 1
        self.table.say("ask", seat, target=target, rank=rank)
        if count_of_rank(self.hands[target].cards, rank):
            given = of_rank(self.hands[target].cards, rank)
            self.table.show(given, self.hands[target])
            self.table.move_some(given, self.hands[target], self.hands[seat])
            self.table.say("give", target, target=seat, rank=rank, count=len(given))
            self._end_turn(self._lay_group(seat, rank) or self.success_keeps_turn)
        elif self.lake.cards:
            self.table.say("go_fish", target, target=seat, rank=rank)
            self.fishing = True
        else:
            self.table.say("lake_empty", target, target=seat, rank=rank)
            self._end_turn(False)

    def _lay_group(self, seat: int, rank: int) -> bool:
        hand = self.hands[seat]
        if count_of_rank(hand.cards, rank) < self.group:
            return False
        self.table.move_some(of_rank(hand.cards, rank)[: self.group], hand, self.books[seat])
        self.table.say("group", seat, rank=rank, count=self.group)
        return True

    def _end_turn(self, plays_again: bool) -> None:
        for hand in self.hands:
            if not hand.cards:
                self.table.say("empty_hand", self.hands.index(hand))
                self.finish()
                return
        if not plays_again:
            self.turn = self.left_of(self.turn)

    def scores(self) -> list[int]:
        return [books.size() // self.group for books in self.books]

    def standing(self) -> list[int]:
        return highest(self.scores())

    def facts(self) -> dict[str, Any]:
        return {"turn": self.turn, "fishing": self.fishing}

    def explain(self, seat: int, verb: int, first: int, second: int) -> IllegalAction:
        if seat != self.turn:
            return self.not_your_turn()
        if self.fishing:
            return refusal("fish_now", "a card must be fished first")
        if verb == FISH:
            return refusal("ask_first", "one fishes only after asking in vain")
        if first == seat or first >= self.players:
            return refusal("ask_another", "one asks another player at the table")
        why = f"one asks for a rank in hand, and it has no {RANKS[second]}"
        return refusal("rank_not_held", why, rank=RANKS[second])


GAME: Final = GameSpec(
    "pige",
    Pige,
    number=5,
    age=5,
    verbs=VERBS,
    players=range(2, 11),
    usual_players=3,
    minutes=10,
    counts="asks",
    options=[Option("success_keeps_turn", [False, True]), Option("group", [4, 2])],
    secret_hands=True,
    skill=True,
    small_children={"group": 2},
)
