"""Runs one match, with actions as ints. It keeps the clock and the log of moves."""

from typing import Final

from carnet.engine.actions import parts_of
from carnet.engine.choices import is_among, is_empty
from carnet.engine.errors import IllegalAction, quoted
from carnet.engine.game import Game
from carnet.engine.spec import Setup

_ACTION_BITS: Final = 24
_SEAT_BITS: Final = 4


def _unpack(move: int) -> tuple[int, int, int]:
    dated, action = divmod(move, 1 << _ACTION_BITS)
    at, seat = divmod(dated, 1 << _SEAT_BITS)
    return at, seat, action


class RawMatch:
    """The package uses this directly; users' programs go through `Match`."""

    def __init__(self, setup: Setup, listening: bool = False) -> None:
        self.setup = setup
        self.game: Game = setup.spec.rules(setup, listening)
        # The log, in one int a move, which costs less than a tuple.
        self._packed: list[int] = []
        self._moves: list[tuple[int, int, int]] = []
        self.stopped = False
        # Goes up with each action, timer and stop, so that a change is cheap to notice.
        self.changes = 0

    @property
    def moves(self) -> list[tuple[int, int, int]]:
        """The log: (time, seat, action)."""
        if len(self._moves) < len(self._packed):
            self._moves += [_unpack(move) for move in self._packed[len(self._moves) :]]
        return self._moves

    def legal(self, seat: int) -> list[int]:
        return self.game.legal(seat) if self.game.outcome is None else []

    def can_act(self, seat: int) -> bool:
        return self.game.outcome is None and not is_empty(self.game.choices(seat))

    def allows(self, seat: int, action: int) -> bool:
        return self.game.outcome is None and is_among(action, self.game.choices(seat))

    def check(self, seat: int, action: int) -> None:
        if self.allows(seat, action):
            return
        if self.game.outcome is None:
            why = self.game.explain(seat, *parts_of(action))
        else:
            why = IllegalAction("the game is over", "game_over")
        text = self.setup.spec.verbs.text(action)
        raise IllegalAction(f"seat {seat} cannot {text!r}: {why}", why.code, why.details)

    def apply(self, seat: int, action: int) -> None:
        """Carry out, now, an action that is known to be legal."""
        game = self.game
        now = game.table.now
        self._packed.append((now << _SEAT_BITS | seat) << _ACTION_BITS | action)
        self.changes += 1
        verb, first, second = parts_of(action)
        game.apply(seat, verb, first, second)
        if game.timers:
            self.run_to(now)

    def replay_move(self, at: int, seat: int, text: str) -> None:
        """Check and carry out a move read from storage. Raises `IllegalAction`."""
        if not 0 <= seat < self.setup.players:
            raise IllegalAction(f"there is no seat {quoted(seat)}")
        action = self.setup.spec.verbs.parse(text)
        self.run_to(at)
        self.check(seat, action)
        self.apply(seat, action)

    def run_to(self, time: int) -> None:
        """Fire the timers due by `time`, in order. The clock stops when the game ends."""
        game = self.game
        while game.timers and game.deadline() <= time:
            self.changes += 1
            game.fire_timer()
        if game.outcome is None and time > game.table.now:
            game.table.now = time

    def stop(self) -> None:
        if self.game.outcome is None:
            self.stopped = True
            self.changes += 1
            self.game.finish("stopped")

    def listen(self) -> None:
        """Keep events from now on, and replay the log to recover the earlier ones."""
        if not self.game.table.listening:
            self.game = self.copy_at(self.game.table.now, RawMatch(self.setup, True)).game

    def copy_at(self, time: int, earlier: "RawMatch | None" = None) -> "RawMatch":
        """A copy of the match as it will be at `time`, made by replaying the log.

        An `earlier` copy is brought up to date instead, unless its clock has gone too far.
        """
        copy = earlier or RawMatch(self.setup)
        missing = [_unpack(move) for move in self._packed[len(copy._packed) :]]
        if copy.game.table.now > (missing[0][0] if missing else time):
            return self.copy_at(time)
        copy.follow(missing, time, self.stopped)
        return copy

    def follow(self, moves: list[tuple[int, int, int]], time: int, stopped: bool) -> None:
        """Make, unchecked, the moves of another match of the same setup, and go on to `time`."""
        for at, seat, action in moves:
            self.run_to(at)
            self.apply(seat, action)
        self.run_to(time)
        if stopped:
            self.stop()
