"""The engine has no current player, and an AEC environment needs one. This picks who is next."""

from carnet.engine.cards import NONE
from carnet.engine.errors import CarnetError
from carnet.engine.raw_match import RawMatch
from carnet.engine.rng import Rng

# Distinct from the stream that shuffles the cards, and from those of the seats' bots.
_STREAM = 1000


class Turns:
    """Play goes in rounds, in each of which every seat that can act is asked once."""

    def __init__(self, raw_match: RawMatch, tick_ms: int) -> None:
        self._raw_match = raw_match
        self._tick_ms = tick_ms
        self._real_time = raw_match.setup.spec.real_time
        self._rng = Rng(raw_match.setup.seed, _STREAM)
        self._to_ask: list[int] = []
        self._changes_before = NONE

    def may_wait(self, seat: int) -> bool:
        return self._real_time or seat not in self._raw_match.game.awaited()

    def next_seat(self) -> int:
        """NONE once the game is over, which a timer may bring about."""
        raw_match = self._raw_match
        while raw_match.game.outcome is None:
            if not self._to_ask:
                self._begin_round()
            elif raw_match.legal(seat := self._to_ask.pop()):
                return seat
        return NONE

    def _begin_round(self) -> None:
        raw_match = self._raw_match
        if self._changes_before != NONE:
            self._let_time_pass(idle=raw_match.changes == self._changes_before)
        self._changes_before = raw_match.changes
        self._to_ask = [seat for seat in range(raw_match.game.players) if raw_match.legal(seat)]
        if (
            not self._to_ask
            and raw_match.game.outcome is None
            and raw_match.game.deadline() == NONE
        ):
            raise CarnetError("the game cannot go on: no seat can act and no timer is running")
        # The order is random, so that no seat always wins the races.
        self._rng.shuffle(self._to_ask)

    def _let_time_pass(self, idle: bool) -> None:
        raw_match = self._raw_match
        if self._real_time:
            raw_match.run_to(raw_match.game.table.now + self._tick_ms)
        elif idle and raw_match.game.deadline() != NONE:
            raw_match.run_to(raw_match.game.deadline())
