"""Snap: when two piles show the same rank, be the first to shout."""

from typing import Any, Final

from carnet.engine.actions import Verbs
from carnet.engine.cards import NONE, rank_of
from carnet.engine.errors import IllegalAction
from carnet.engine.game import Game, refusal, you_are_out
from carnet.engine.journal import EVERYONE
from carnet.engine.options import Option, Span
from carnet.engine.outcome import highest, lowest
from carnet.engine.spec import GameSpec, Setup

LATE_MS: Final = 1000
BAR_MS: Final = 3000

VERBS: Final = Verbs()
FLIP: Final = VERBS.add("flip")
SNAP: Final = VERBS.add("snap", race=True, halts=True)
POOL: Final = VERBS.add("pool", race=True, halts=True)

_LOOK: Final = 0
_WINDOW: Final = 1
_BAR: Final = 2


class Call:
    def __init__(self, seat: int, verb: int, at: int) -> None:
        self.seat = seat
        self.verb = verb
        self.at = at


class Snap(Game):
    def __init__(self, setup: Setup, listening: bool) -> None:
        super().__init__(setup, listening)
        self.first_empty = setup.options["ending"] == "first_empty"
        self.look_ms: int = setup.options["look_ms"]
        self.tie_ms: int = setup.options["tie_ms"]
        self.packets = self.table.zone_each("packet")
        self.piles = self.table.zone_each("pile", EVERYONE)
        self.pool = self.table.zone("pool", EVERYONE)
        self.turn = self.left_of(self.dealer)
        # The number of the flip that laid each pile's top card: higher is newer.
        self.flipped = [0] * self.players
        self.calls: list[Call] = []
        # For each call, the last moment at which it was right.
        self.last_right: dict[int, int] = {}
        self.deal(self.packets)

    def held(self, seat: int) -> int:
        return self.packets[seat].size() + self.piles[seat].size()

    def is_out(self, seat: int) -> bool:
        return self.held(seat) == 0

    def still_in(self) -> list[int]:
        return [seat for seat in range(self.players) if not self.is_out(seat)]

    def legal(self, seat: int) -> list[int]:
        actions: list[int] = []
        if self.is_out(seat):
            return actions
        if seat == self.turn and not self.calls and not self.is_running(_LOOK):
            actions.append(FLIP)
        if not self._has_called(seat) and not self.is_running(_BAR, seat):
            actions.append(SNAP)
            if self.pool.cards:
                actions.append(POOL)
        return actions

    def _has_called(self, seat: int) -> bool:
        return any(call.seat == seat for call in self.calls)

    def apply(self, seat: int, verb: int, first: int, second: int) -> None:
        if verb == FLIP:
            self._flip(seat)
            return
        if not self.calls:
            self.start_timer(_WINDOW, self.tie_ms)
        self.calls.append(Call(seat, verb, self.table.now))
        self.table.say("call", seat, word=VERBS.of(verb).name)

    def _flip(self, seat: int) -> None:
        self._remember_right_calls()
        packet = self.packets[seat]
        if not packet.cards:
            self.table.move_all(self.piles[seat], packet)
            self.table.shuffle(packet)
        card = self.table.draw(packet, self.piles[seat])
        self.table.say("flip", seat, card=card)
        self.count += 1
        self.flipped[seat] = self.count
        self.turn = self._first_in_from(self.left_of(seat))
        self.start_timer(_LOOK, self.look_ms)

    def _first_in_from(self, seat: int) -> int:
        while self.is_out(seat):
            seat = self.left_of(seat)
        return seat

    def _showing(self, rank: int) -> list[int]:
        """The seats whose pile shows `rank`."""
        return [
            s for s, pile in enumerate(self.piles) if pile.cards and rank_of(pile.top()) == rank
        ]

    def _snap_piles(self) -> list[int]:
        """The seats whose piles make the newest match."""
        newest = NONE
        for seat, pile in enumerate(self.piles):
            newer = newest == NONE or self.flipped[seat] > self.flipped[newest]
            if newer and pile.cards and len(self._showing(rank_of(pile.top()))) > 1:
                newest = seat
        return [] if newest == NONE else self._showing(rank_of(self.piles[newest].top()))

    def _pool_piles(self) -> list[int]:
        return self._showing(rank_of(self.pool.top())) if self.pool.cards else []

    def _remember_right_calls(self) -> None:
        if self._snap_piles():
            self.last_right[SNAP] = self.table.now
        if self._pool_piles():
            self.last_right[POOL] = self.table.now

    def on_timer(self, timer: int, seat: int) -> None:
        if timer == _WINDOW:
            self._judge()

    def _judge(self) -> None:
        calls = self.calls
        self.calls = []
        were_in = self.still_in()
        snap_piles = self._snap_piles()
        pool_piles = self._pool_piles()
        snappers = [call.seat for call in calls if call.verb == SNAP and snap_piles]
        poolers = [call.seat for call in calls if call.verb == POOL and pool_piles]
        self._remember_right_calls()
        if snappers and poolers and snap_piles == pool_piles:
            self._tie(sorted(snappers + poolers), snap_piles)
        else:
            self._settle(poolers, pool_piles, True)
            self._settle(snappers, snap_piles, False)
        moved = bool(snappers or poolers)
        for call in calls:
            if call.seat not in snappers and call.seat not in poolers:
                moved = self._settle_wrong(call) or moved
        if moved:
            self.start_timer(_LOOK, self.look_ms)
            self._after_ruling(were_in)

    def _settle(self, callers: list[int], owners: list[int], with_pool: bool) -> None:
        if len(callers) > 1:
            self._tie(sorted(callers), owners)
        elif callers:
            won = [self.piles[owner] for owner in owners] + ([self.pool] if with_pool else [])
            count = sum([zone.size() for zone in won])
            word = "pool" if with_pool else "snap"
            self.table.say("take", callers[0], rank=rank_of(won[0].top()), count=count, word=word)
            self.table.put_under(won, self.packets[callers[0]])

    def _tie(self, callers: list[int], owners: list[int]) -> None:
        self.table.say("tie", seats=callers)
        for _, owner in sorted([(self.flipped[owner], owner) for owner in owners]):
            self.table.move_all(self.piles[owner], self.pool)

    def _settle_wrong(self, call: Call) -> bool:
        """Returns whether cards moved."""
        pile = self.piles[call.seat]
        if self._was_just_right(call.verb, call.at):
            self.table.say("late", call.seat)
        elif self.first_empty or not pile.cards:
            self.table.say("barred", call.seat)
            self.start_timer(_BAR, BAR_MS, call.seat)
        else:
            self.table.say("false_call", call.seat, count=pile.size())
            self.table.move_all(pile, self.pool)
            return True
        return False

    def _was_just_right(self, verb: int, at: int) -> bool:
        return verb in self.last_right and at - self.last_right[verb] <= LATE_MS

    def spoiled_by_delay(self, seat: int, verb: int, first: int, made_at: int) -> bool:
        if verb == FLIP or (self._snap_piles() if verb == SNAP else self._pool_piles()):
            return False
        forgiven_now = self._was_just_right(verb, self.table.now)
        return self._was_just_right(verb, made_at) and not forgiven_now

    def _after_ruling(self, were_in: list[int]) -> None:
        still_in = self.still_in()
        gone = [seat for seat in were_in if seat not in still_in]
        if gone and self.first_empty:
            self.finish(winners=gone)
            return
        for seat in gone:
            self.table.say("out", seat)
            self.cancel_timer(_BAR, seat)
        if not still_in:
            self.finish(winners=gone)
        elif len(still_in) == 1:
            self.table.put_under([self.pool], self.packets[still_in[0]])
            self.finish()
        elif not self._can_match(still_in):
            self.finish("stalemate")
        else:
            self.turn = self._first_in_from(self.turn)

    def _can_match(self, seats: list[int]) -> bool:
        seen = {rank_of(self.pool.top())} if self.pool.cards else set()
        for seat in seats:
            ranks = {rank_of(card) for card in self.packets[seat].cards + self.piles[seat].cards}
            if ranks & seen:
                return True
            seen |= ranks
        return False

    def standing(self) -> list[int]:
        held = [self.held(seat) for seat in range(self.players)]
        return lowest(held) if self.first_empty else highest(held)

    def awaited(self) -> list[int]:
        return [self.turn]

    def facts(self) -> dict[str, Any]:
        return {
            "turn": self.turn,
            "look_until": self.timer_end(_LOOK),
            "calling": [call.seat for call in self.calls],
            "barred_until": [self.timer_end(_BAR, seat) for seat in range(self.players)],
        }

    def explain(self, seat: int, verb: int, first: int, second: int) -> IllegalAction:
        if self.is_out(seat):
            return you_are_out()
        if verb == FLIP:
            if seat != self.turn:
                return self.not_your_turn()
            return refusal("look_first", "a flip waits until all have looked and calls are judged")
        if self._has_called(seat):
            return refusal("already_called", "a player calls once in a window")
        if self.is_running(_BAR, seat):
            return refusal("barred", "a false call bars the caller for 3 s")
        return refusal("no_pool", "there is no pool")


GAME: Final = GameSpec(
    "snap",
    Snap,
    number=7,
    age=5,
    verbs=VERBS,
    players=range(3, 6),
    minutes=10,
    counts="flips",
    options=[
        Option("ending", ["all_cards", "first_empty"]),
        Span("look_ms", [900, 500, 1500, 2500], 300, 5000, patient=2000),
        Span("tie_ms", [50, 0, 150, 300], 0, 300),
    ],
    real_time=True,
    skill=True,
    small_children={"look_ms": 2500},
    small_children_minutes=5,
)
