"""What an environment plays: a game, its table and house rules, and the limits of an episode."""

from collections.abc import Mapping
from typing import Any, Final

from carnet.engine.outcome import Outcome
from carnet.engine.raw_match import RawMatch
from carnet.engine.rng import Rng
from carnet.engine.spec import Setup
from carnet.games import add_game, find_game, package_of
from carnet.lab.plan import checked_count
from carnet.rl.core.actions import Actions
from carnet.rl.core.observations import Encoder

_SEEDS_STREAM: Final = 1001

# A match as plain data: its seed, its moves, its time, and whether it was stopped.
Position = tuple[int, list[tuple[int, int, int]], int, bool]


class Task:
    """It never changes, so the tables of a vector share one. Raises `InvalidSetup`."""

    def __init__(
        self, game: object, players: object, options: object, tick_ms: object, max_steps: object
    ) -> None:
        self.spec = find_game(game)
        setup = Setup(self.spec, players, 0, options)
        self.players = setup.players
        # Only those given, since they are checked again at each deal.
        self.options = (
            {name: setup.options[name] for name in options}
            if isinstance(options, Mapping)
            else None
        )
        self.tick_ms = checked_count("tick_ms", tick_ms, 1, 60_000)
        self.max_steps = checked_count("max_steps", max_steps, 1)
        self.actions = Actions(setup)
        self.encoder = Encoder(RawMatch(setup).game)

    def deal(self, seed: object) -> RawMatch:
        setup = Setup(self.spec, self.players, seed, self.options)
        setup.keeps_last_said = True
        return RawMatch(setup)

    def resume(self, position: Position) -> RawMatch:
        seed, moves, now, stopped = position
        raw_match = self.deal(seed)
        raw_match.follow(moves, now, stopped)
        return raw_match

    def may_wait(self, is_awaited: bool) -> bool:
        return self.spec.real_time or not is_awaited

    def reward(self, outcome: Outcome, seat: int) -> float:
        """The seat's share of the win."""
        return self.spec.team_size / len(outcome.winners) if seat in outcome.winners else 0.0

    def __reduce__(self) -> tuple[Any, ...]:
        settings = self.spec.id, self.players, self.options, self.tick_ms, self.max_steps
        return _task_again, (package_of(self.spec.id), *settings)


def _task_again(package: str, *settings: object) -> Task:
    # Another process knows only the package's own games.
    add_game(package)
    return Task(*settings)


def position_of(raw_match: RawMatch) -> Position:
    moves = raw_match.moves.copy()
    return raw_match.setup.seed, moves, raw_match.game.table.now, raw_match.stopped


class Deals:
    """The successive deals of one table. A seed decides its own deal and all the later ones."""

    def __init__(self, task: Task, seeds: Rng | None = None) -> None:
        self._task = task
        self._seeds = seeds

    def next(self, seed: object) -> RawMatch:
        seeds = self._seeds
        if seed is None and seeds is not None:
            return self._task.deal(seeds.next32() << 21 | seeds.next32() >> 11)
        raw_match = self._task.deal(seed)
        if seed is not None:
            self._seeds = Rng(raw_match.setup.seed, _SEEDS_STREAM)
        return raw_match

    def __reduce__(self) -> tuple[Any, ...]:
        return Deals, (self._task, self._seeds)
