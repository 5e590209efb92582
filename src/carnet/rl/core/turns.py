"""The engine has no current player, and an AEC environment needs one. This picks who is next."""

from typing import Any, Final

from carnet.engine.cards import NONE
from carnet.engine.errors import CarnetError, IllegalAction
from carnet.engine.game import actors_of
from carnet.engine.raw_match import RawMatch
from carnet.engine.rng import Rng
from carnet.rl.core.actions import WAIT
from carnet.rl.core.floats import Floats
from carnet.rl.core.task import Position, Task, position_of

# Distinct from the stream that shuffles the cards, and from those of the seats' bots.
_STREAM: Final = 1000


class Turns:
    """Play goes in rounds, in each of which every seat that can act is asked once."""

    def __init__(self, task: Task, raw_match: RawMatch) -> None:
        self.raw_match = raw_match
        # The seat that is asked. NONE once the game is over, which a timer may bring about.
        self.seat = NONE
        self._task = task
        self._rng = Rng(raw_match.setup.seed, _STREAM)
        self._to_ask: list[int] = []
        self._changes_before = NONE
        self._steps = 0

    def observe(self, seat: int) -> tuple[bytearray, bytearray]:
        """The observation and the mask."""
        task, raw_match = self._task, self.raw_match
        row, mask = Floats(task.encoder.size), bytearray(task.actions.size)
        is_awaited = task.encoder.write(raw_match.game, seat, row)
        if seat == self.seat:
            legal = raw_match.legal(seat)
            task.actions.write_mask(legal, bool(legal) and task.may_wait(is_awaited), mask, 0)
        return row.data, mask

    def step(self, action: object) -> None:
        """Raises `IllegalAction`, and changes nothing, if the mask does not allow the action."""
        raw_match, seat = self.raw_match, self.seat
        code = self._task.actions.code_of(action)
        if code != WAIT:
            raw_match.check(seat, code)
            raw_match.apply(seat, code)
        elif not self._task.may_wait(seat in raw_match.game.awaited()):
            raise IllegalAction(f"seat {seat} cannot wait: it is its turn", "not_now")
        self._steps += 1
        if self._steps >= self._task.max_steps:
            raw_match.stop()
        self.ask_next()

    def ask_next(self) -> None:
        raw_match = self.raw_match
        while raw_match.game.outcome is None:
            if not self._to_ask:
                self._begin_round()
                continue
            self.seat = self._to_ask.pop()
            if raw_match.can_act(self.seat):
                return
        self.seat = NONE

    def _begin_round(self) -> None:
        raw_match = self.raw_match
        if self._changes_before != NONE:
            self._let_time_pass(idle=raw_match.changes == self._changes_before)
        self._changes_before = raw_match.changes
        if raw_match.game.outcome is not None:
            return
        self._to_ask = actors_of(raw_match.game)
        if not self._to_ask and raw_match.game.deadline() == NONE:
            raise CarnetError("the game cannot go on: no seat can act and no timer is running")
        # The order is random, so that no seat always wins the races.
        self._rng.shuffle(self._to_ask)

    def _let_time_pass(self, idle: bool) -> None:
        raw_match = self.raw_match
        if self._task.spec.real_time:
            raw_match.run_to(raw_match.game.table.now + self._task.tick_ms)
        elif idle and raw_match.game.deadline() != NONE:
            raw_match.run_to(raw_match.game.deadline())

    def __reduce__(self) -> tuple[Any, ...]:
        state = self.seat, self._rng, self._to_ask, self._changes_before, self._steps
        return _turns_again, (self._task, position_of(self.raw_match), state)


def _turns_again(
    task: Task, position: Position, state: tuple[int, Rng, list[int], int, int]
) -> Turns:
    turns = Turns(task, task.resume(position))
    turns.seat, turns._rng, turns._to_ask, turns._changes_before, turns._steps = state
    return turns
