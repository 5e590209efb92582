"""One match of a learner against bots, which play between its steps as they do in a simulation."""

from typing import Any

from carnet.bots.bot_match import BotMatch, play_random_bots
from carnet.bots.random_bot import RandomBot
from carnet.engine.cards import NONE
from carnet.engine.errors import CarnetError
from carnet.engine.raw_match import RawMatch
from carnet.lab.checked_bot import BotFailure, blame_idle_bot
from carnet.lab.chunk import MOST_STEPS
from carnet.rl.core.actions import WAIT
from carnet.rl.core.floats import Floats
from carnet.rl.core.opponents import Opponents
from carnet.rl.core.task import Position, position_of


class Episode:
    """`number` counts the table's episodes. Raises `BotError`, here and in `step`."""

    def __init__(self, opponents: Opponents, raw_match: RawMatch, number: int) -> None:
        self.raw_match = raw_match
        self.number = number
        # Whether a step has told the learner of the end. A match may end before its first step.
        self.is_over = False
        self._opponents = opponents
        self._task = opponents.task
        self._seat = opponents.seat
        self._steps: list[int] = []
        self._has_erred = False
        self._actions: list[int] = []
        self._actions_at = NONE, NONE
        try:
            self._bots = bots = opponents.new_bots(raw_match)
            self._bot_match = BotMatch(raw_match, bots)
        except BotFailure as failure:
            raise opponents.error(failure, raw_match, number) from None
        self._random_bots = [bot if type(bot) is RandomBot else None for bot in bots]
        self._all_random = self._random_bots == bots
        # Random bots are played directly, which is faster, while none has a move under way.
        self._plays_directly = self._all_random
        self._play_bots(raw_match.game.table.now, False)

    def write(self, row: Floats, masks: bytearray, table: int) -> None:
        """The observation and the mask. At the end only `WAIT` is allowed, so no mask is empty."""
        task = self._task
        is_awaited = task.encoder.write(self.raw_match.game, self._seat, row)
        task.actions.write_mask(self._legal(), task.may_wait(is_awaited), masks, table)

    def step(self, code: int) -> bool:
        """False if the mask forbids the action. It then counts as a step, but is not played."""
        raw_match = self.raw_match
        allowed = self._may_wait() if code == WAIT else code in self._legal()
        self._steps.append(code)
        if not allowed:
            self._has_erred = True
        else:
            if code != WAIT:
                raw_match.apply(self._seat, code)
            self._play_bots(raw_match.game.table.now + self._task.tick_ms, code == WAIT)
        if len(self._steps) >= self._task.max_steps:
            raw_match.stop()
        self.is_over = raw_match.game.outcome is not None
        return allowed

    def reward(self) -> float:
        outcome = self.raw_match.game.outcome
        # Or a learner in the lead could win by stalling with forbidden actions.
        if outcome is None or (self._has_erred and self.raw_match.stopped):
            return 0.0
        return self._task.reward(outcome, self._seat)

    def _legal(self) -> list[int]:
        """The learner's actions, which a step needs three times."""
        raw_match = self.raw_match
        changes, now = raw_match.changes, raw_match.game.table.now
        if changes != self._actions_at[0] or now != self._actions_at[1]:
            self._actions, self._actions_at = raw_match.legal(self._seat), (changes, now)
        return self._actions

    def _may_wait(self) -> bool:
        game = self.raw_match.game
        return game.outcome is not None or self._task.may_wait(self._seat in game.awaited())

    def _play_bots(self, tick: int, has_waited: bool) -> None:
        """Go on until the learner is asked again, or to the end."""
        try:
            if self._task.spec.real_time:
                self._play_to_tick(tick)
            else:
                self._play_to_turn(has_waited)
        except BotFailure as failure:
            raise self._opponents.error(failure, self.raw_match, self.number) from None

    def _play_to_turn(self, has_waited: bool) -> None:
        raw_match = self.raw_match
        waited_at = raw_match.changes if has_waited else NONE
        steps = 0
        while steps < MOST_STEPS:
            if self._plays_directly:
                steps += play_random_bots(raw_match, self._random_bots, MOST_STEPS - steps)
            if raw_match.game.outcome is not None:
                return
            can_act = bool(self._legal())
            if can_act and raw_match.changes != waited_at:
                return
            if self._bot_match.next_time() == NONE:
                if can_act:
                    return
                raise self._stuck()
            self._bot_match.step()
            self._plays_directly = self._all_random and not self._bot_match.has_moves_under_way()
            steps += 1
        raw_match.stop()

    def _play_to_tick(self, tick: int) -> None:
        raw_match, tick_ms = self.raw_match, self._task.tick_ms
        for _ in range(MOST_STEPS):
            if raw_match.game.outcome is not None:
                return
            time = self._bot_match.next_time()
            if time == NONE or time > tick:
                raw_match.run_to(tick)
                if self._legal():
                    return
                if time == NONE:
                    raise self._stuck()
                # The first tick that is not before `time`.
                tick += (time - tick + tick_ms - 1) // tick_ms * tick_ms
            self._bot_match.step()
        raw_match.stop()

    def _stuck(self) -> CarnetError:
        blame_idle_bot(self.raw_match, self._bots)
        return CarnetError("the game cannot go on: no bot is willing to act")

    def __reduce__(self) -> tuple[Any, ...]:
        state = self._steps, self.is_over, self._has_erred
        return _episode_again, (self._opponents, self.number, position_of(self.raw_match), state)


def _episode_again(
    opponents: Opponents, number: int, position: Position, state: tuple[list[int], bool, bool]
) -> Episode:
    """Compiled bots cannot be copied, so the episode is played again, which gives them back."""
    episode = Episode(opponents, opponents.task.deal(position[0]), number)
    for code in state[0]:
        episode.step(code)
    if position_of(episode.raw_match) != position:
        # A user's bot has played otherwise, perhaps having learnt since. New bots join late.
        episode = Episode(opponents, opponents.task.resume(position), number)
        episode._steps, episode.is_over, episode._has_erred = state
    return episode
