"""A learner's tables, one for `single` and many for `vector`, and what a step of them gives."""

from typing import Any

from carnet.engine.errors import CarnetError
from carnet.rl.core.episode import Episode
from carnet.rl.core.floats import Floats
from carnet.rl.core.opponents import Opponents
from carnet.rl.core.task import Deals, Task


def _no_game() -> CarnetError:
    return CarnetError("no game is in play: call reset() first")


class Batch:
    """The observations and the masks, a row for each table. `rows` is memory to write over."""

    def __init__(self, task: Task, tables: int, rows: memoryview) -> None:
        self._rows = rows.cast("B")
        # Scattered writes are slow in a large array, so each row is made here and copied whole.
        self._row = Floats(task.encoder.size)
        self._row_bytes = memoryview(self._row.data)
        self._zeros = bytes(self._row.data)
        self.masks = bytearray(tables * task.actions.size)
        # The tables whose episode has just ended, and those whose action was forbidden.
        self.ended: list[int] = []
        self.forbidden: list[int] = []

    def write(self, table: int, episode: Episode) -> None:
        episode.write(self._row, self.masks, table)
        size = len(self._zeros)
        self._rows[table * size : (table + 1) * size] = self._row_bytes
        self._row_bytes[:] = self._zeros


class Tables:
    def __init__(
        self, opponents: Opponents, deals: list[Deals], episodes: list[Episode | None]
    ) -> None:
        self._opponents = opponents
        self._deals = deals
        # None before the first deal, and after a bot has failed.
        self._episodes = episodes

    def episode(self, table: int) -> Episode:
        episode = self._episodes[table]
        if episode is None:
            raise _no_game()
        return episode

    def reset(self, table: int, seed: object) -> None:
        before = self._episodes[table]
        raw_match = self._deals[table].next(seed)
        number = 0 if before is None else before.number + 1
        self._episodes[table] = None
        self._episodes[table] = Episode(self._opponents, raw_match, number)

    def observe(self, rows: memoryview) -> Batch:
        batch = Batch(self._opponents.task, len(self._episodes), rows)
        for table in range(len(self._episodes)):
            batch.write(table, self.episode(table))
        return batch

    def step(self, actions: list[Any], rows: memoryview) -> Batch:
        """A table whose episode had ended before is dealt again instead."""
        task = self._opponents.task
        # Both are checked first, so that a wrong call changes no table.
        if any(episode is None for episode in self._episodes):
            raise _no_game()
        codes = [task.actions.code_of(action) for action in actions]
        batch = Batch(task, len(codes), rows)
        for table, code in enumerate(codes):
            episode = self.episode(table)
            if episode.is_over:
                self.reset(table, None)
                episode = self.episode(table)
            else:
                self._episodes[table] = None
                if not episode.step(code):
                    batch.forbidden.append(table)
                self._episodes[table] = episode
                if episode.is_over:
                    batch.ended.append(table)
            # At once, while the table is still in the processor's cache.
            batch.write(table, episode)
        return batch

    def __reduce__(self) -> tuple[Any, ...]:
        return Tables, (self._opponents, self._deals, self._episodes)


def new_tables(opponents: Opponents, count: int) -> Tables:
    return Tables(opponents, [Deals(opponents.task) for _ in range(count)], [None] * count)
