"""The bots that a learner plays against, and what is raised when a user's bot fails."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from carnet.bots.bot import Bot
from carnet.engine.errors import InvalidSetup
from carnet.engine.raw_match import RawMatch
from carnet.lab.bot_loading import is_level, maker_of, name_of
from carnet.lab.checked_bot import BotFailure, new_bot
from carnet.lab.errors import BotError
from carnet.lab.plan import checked_count
from carnet.rl.core.task import Task


class Opponents:
    """`given` has a bot for each seat but the learner's, and a short list repeats its last."""

    def __init__(self, task: Task, seat: object, given: Any, folder: str = "") -> None:
        self.task = task
        self.seat = checked_count("seat", seat, 0, task.players - 1)
        self._folder = folder or str(Path.cwd())
        self._given: list[Any]
        if isinstance(given, str):
            self._given = [name.strip() for name in given.split(",")]
        else:
            self._given = list(given) if isinstance(given, Sequence) else [given]
        most = max(task.players - 1, 1)
        if not 1 <= len(self._given) <= most:
            why = f"give 1 to {most} opponents, one for each other seat, not {len(self._given)}"
            raise InvalidSetup(why)
        self._makers = [maker_of(each, task.spec.id, self._folder) for each in self._given]
        self._trusted = [is_level(each) for each in self._given]

    def _index(self, seat: int) -> int:
        return min(seat - 1 if seat > self.seat else seat, len(self._given) - 1)

    def new_bots(self, raw_match: RawMatch) -> list[Bot | None]:
        """By seat, with None for the learner. Raises `BotFailure`."""
        return [
            None if seat == self.seat else self._new_bot(raw_match, seat)
            for seat in range(self.task.players)
        ]

    def _new_bot(self, raw_match: RawMatch, seat: int) -> Bot:
        index = self._index(seat)
        return new_bot(self._makers[index], self._trusted[index], raw_match, seat)

    def error(self, failure: BotFailure, raw_match: RawMatch, number: int) -> BotError:
        bot = name_of(self._given[self._index(failure.seat)])
        return failure.as_error(raw_match, bot=bot, number=number)

    def __reduce__(self) -> tuple[Any, ...]:
        return Opponents, (self.task, self.seat, self._given, self._folder)
