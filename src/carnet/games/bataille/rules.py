"""La Bataille: the higher card takes the trick."""

from typing import Any, Final

from carnet.engine.actions import Verbs
from carnet.engine.cards import pack_of, rank_of
from carnet.engine.game import Game, sizes
from carnet.engine.options import Option, Options
from carnet.engine.outcome import highest
from carnet.engine.spec import GameSpec, Setup

VERBS: Final = Verbs()
FLIP: Final = VERBS.add("flip")


class Bataille(Game):
    def __init__(self, setup: Setup, listening: bool) -> None:
        super().__init__(setup, listening)
        self.face_down: int = setup.options["face_down"]
        self.pickup: str = setup.options["pickup"]
        self.packets = self.table.zone_each("packet")
        self.laid = self.table.zone_each("laid")
        self.turn = self.left_of(self.dealer)
        # Face-down cards that each player still has to lay in this bataille.
        self.to_hide = 0
        self.positions: set[bytes] = set()
        self.deal(self.packets)
        self._end_if_repeated()

    def draw_dealer(self) -> int:
        pack = self.table.pack.cards
        while True:
            self.table.rng.shuffle(pack)
            for seat in range(2):
                self.table.say("cut", seat, card=pack[seat])
            if rank_of(pack[0]) != rank_of(pack[1]):
                return 0 if rank_of(pack[0]) > rank_of(pack[1]) else 1

    def sole_actor(self) -> int:
        return self.turn

    def legal(self, seat: int) -> list[int]:
        return [FLIP] if seat == self.turn else []

    def apply(self, seat: int, verb: int, first: int, second: int) -> None:
        if seat != self.dealer and not self.laid[seat].cards:
            self.count += 1
        face_up = self.to_hide == 0
        card = self.table.draw(self.packets[seat], self.laid[seat], face_up)
        if face_up:
            self.table.say("flip", seat, card=card)
        else:
            self.table.say("hide", seat)
        self.turn = self.left_of(seat)
        if seat != self.dealer:
            return
        if face_up:
            self._compare()
        else:
            self.to_hide -= 1

    def _compare(self) -> None:
        ranks = [rank_of(laid.top()) for laid in self.laid]
        if ranks[0] != ranks[1]:
            self._take(0 if ranks[0] > ranks[1] else 1)
            return
        self.table.say("bataille", rank=ranks[0])
        self.to_hide = self.face_down
        short = [seat for seat in range(2) if self.packets[seat].size() <= self.face_down]
        for seat in short:
            self.table.say("short", seat)
        if short:
            self.finish()

    def _take(self, winner: int) -> None:
        if self.laid[0].size() > 1:
            for laid in self.laid:
                self.table.turn_up(laid)
        self.table.say("take", winner, card=self.laid[winner].top(), count=sum(sizes(self.laid)))
        self.table.put_under(self.laid, self.packets[winner], self._pickup_order(winner))
        if not self.packets[1 - winner].cards:
            self.finish()
        else:
            self._end_if_repeated()

    def _pickup_order(self, winner: int) -> list[int] | None:
        won = self.laid[winner].cards
        lost = self.laid[1 - winner].cards
        if self.pickup == "winner_first":
            return won + lost
        if self.pickup == "loser_first":
            return lost + won
        if self.pickup == "as_played":
            return _interleave(self.laid[1 - self.dealer].cards, self.laid[self.dealer].cards)
        if self.pickup == "natural":
            return _interleave(won[::-1], lost[::-1])
        return None

    def _end_if_repeated(self) -> None:
        if self.pickup == "random":
            return
        position = bytes([*self.packets[0].cards, 255, *self.packets[1].cards])
        if position in self.positions:
            self.finish("cycle", winners=[0, 1])
        self.positions.add(position)

    def standing(self) -> list[int]:
        return highest([self.packets[seat].size() + self.laid[seat].size() for seat in range(2)])

    def facts(self) -> dict[str, Any]:
        return {"turn": self.turn, "to_hide": self.to_hide}


def _interleave(firsts: list[int], seconds: list[int]) -> list[int]:
    return [card for i in range(len(firsts)) for card in (firsts[i], seconds[i])]


def _pack(players: int, options: Options) -> list[int]:
    return pack_of(options["pack"])


GAME: Final = GameSpec(
    "bataille",
    Bataille,
    number=1,
    verbs=VERBS,
    players=[2],
    minutes=10,
    counts="tricks",
    pack=_pack,
    options=[
        Option("pack", [32, 52]),
        Option("face_down", [1, 0, 2, 3]),
        Option("pickup", ["random", "winner_first", "loser_first", "as_played", "natural"]),
    ],
    small_children_minutes=5,
)
