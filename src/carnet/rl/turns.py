"""The engine has no current player, and an AEC environment needs one. This picks who is next."""

from carnet.engine.cards import NONE
from carnet.engine.errors import CarnetError
from carnet.engine.referee import Referee
from carnet.engine.rng import Rng

# Apart from the stream that shuffles the cards, and from those of the seats' bots.
_STREAM = 1000


class Turns:
    """Play goes in rounds, in each of which every seat that can act is asked once."""

    def __init__(self, referee: Referee, tick_ms: int) -> None:
        self._referee = referee
        self._tick_ms = tick_ms
        self._real_time = referee.setup.spec.real_time
        self._rng = Rng(referee.setup.seed, _STREAM)
        self._to_ask: list[int] = []
        self._changes_before = NONE

    def may_wait(self, seat: int) -> bool:
        return self._real_time or seat not in self._referee.game.awaited()

    def next_seat(self) -> int:
        """NONE once the game is over, which a timer may bring about."""
        referee = self._referee
        while referee.game.outcome is None:
            if not self._to_ask:
                self._begin_round()
            elif referee.legal(seat := self._to_ask.pop()):
                return seat
        return NONE

    def _begin_round(self) -> None:
        referee = self._referee
        if self._changes_before != NONE:
            self._let_time_pass(idle=referee.changes == self._changes_before)
        self._changes_before = referee.changes
        self._to_ask = [seat for seat in range(referee.game.players) if referee.legal(seat)]
        if not self._to_ask and referee.game.outcome is None and referee.game.deadline() == NONE:
            raise CarnetError("the game cannot go on: no seat can act and no timer is running")
        # By lot, so that no seat always wins the races.
        self._rng.shuffle(self._to_ask)

    def _let_time_pass(self, idle: bool) -> None:
        referee = self._referee
        if self._real_time:
            referee.run_to(referee.game.table.now + self._tick_ms)
        elif idle and referee.game.deadline() != NONE:
            referee.run_to(referee.game.deadline())
