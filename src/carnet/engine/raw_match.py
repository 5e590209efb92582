"""Runs one game in ints: keeps its time and its log, and can play it all again."""

from typing import Final

from carnet.engine.actions import parts_of
from carnet.engine.errors import IllegalAction
from carnet.engine.game import Game
from carnet.engine.spec import Setup

_ACTION_BITS: Final = 24
_SEAT_BITS: Final = 4


class RawMatch:
    """The package's own drivers use this directly; everyone else goes through `Match`."""

    def __init__(self, setup: Setup, listening: bool = False) -> None:
        self.setup = setup
        self.game: Game = setup.spec.rules(setup, listening)
        self._moves: list[tuple[int, int, int]] = []
        # The moves since `moves` was last read, in one int each, which costs less than a tuple.
        self._packed: list[int] = []
        self.stopped = False
        # Goes up with each action, timer and stop, so that a change is cheap to notice.
        self.changes = 0

    @property
    def moves(self) -> list[tuple[int, int, int]]:
        """The log: (time, seat, action)."""
        for packed in self._packed:
            dated, action = divmod(packed, 1 << _ACTION_BITS)
            at, seat = divmod(dated, 1 << _SEAT_BITS)
            self._moves.append((at, seat, action))
        self._packed.clear()
        return self._moves

    def legal(self, seat: int) -> list[int]:
        return self.game.legal(seat) if self.game.outcome is None else []

    def check(self, seat: int, action: int) -> None:
        if action in self.legal(seat):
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
        """Keep events from now on, and recover those that nobody was listening to."""
        if not self.game.table.listening:
            self.rebuild(self.game.table.now, True)

    def rebuild(self, time: int, listening: bool) -> None:
        """Play the log again up to `time`. It spares every game from writing an undo."""
        again = self._replayed(time, listening)
        self.game = again.game
        self.changes = again.changes

    def copy(self) -> "RawMatch":
        return self._replayed(self.game.table.now, self.game.table.listening)

    def _replayed(self, time: int, listening: bool) -> "RawMatch":
        again = RawMatch(self.setup, listening)
        for at, seat, action in self.moves:
            again.run_to(at)
            again.apply(seat, action)
        again.run_to(time)
        if self.stopped:
            again.stop()
        return again
