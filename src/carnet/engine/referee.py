"""Runs one game in ints: keeps its time and its log, and can play it all again."""

from carnet.engine.actions import first_of, second_of, verb_of
from carnet.engine.cards import NONE
from carnet.engine.errors import IllegalAction
from carnet.engine.game import Game
from carnet.engine.spec import Setup


class Referee:
    """The package's own drivers use this directly; everyone else goes through `Match`."""

    def __init__(self, setup: Setup, listening: bool = False) -> None:
        self.setup = setup
        self.game: Game = setup.spec.rules(setup, listening)
        # (time, seat, action)
        self.moves: list[tuple[int, int, int]] = []
        self.stopped = False
        # Goes up with each action, timer and stop, so that a change is cheap to notice.
        self.changes = 0

    def legal(self, seat: int) -> list[int]:
        return self.game.legal(seat) if self.game.outcome is None else []

    def check(self, seat: int, action: int) -> None:
        if action in self.legal(seat):
            return
        if self.game.outcome is None:
            why = self.game.explain(seat, verb_of(action), first_of(action), second_of(action))
        else:
            why = IllegalAction("the game is over", "game_over")
        text = self.setup.spec.verbs.text(action)
        raise IllegalAction(f"seat {seat} cannot {text!r}: {why}", why.code, why.details)

    def apply(self, seat: int, action: int) -> None:
        """Carry out, now, an action that is known to be legal."""
        game = self.game
        now = game.table.now
        self.moves.append((now, seat, action))
        self.changes += 1
        game.apply(seat, verb_of(action), first_of(action), second_of(action))
        if game.deadline() == now:
            self.run_to(now)

    def run_to(self, time: int) -> None:
        """Fire the timers due by `time`, in order. The clock stops when the game ends."""
        game = self.game
        while game.deadline() != NONE and game.deadline() <= time:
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

    def copy(self) -> "Referee":
        return self._replayed(self.game.table.now, self.game.table.listening)

    def _replayed(self, time: int, listening: bool) -> "Referee":
        again = Referee(self.setup, listening)
        for at, seat, action in self.moves:
            again.run_to(at)
            again.apply(seat, action)
        again.run_to(time)
        if self.stopped:
            again.stop()
        return again
