"""The laboratory: many games between bots, and what they show. See docs/simulation.md."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor

from carnet.lab.bot_loading import Entrant as _Entrant
from carnet.lab.chunk import Played
from carnet.lab.errors import BotError, Interrupted
from carnet.lab.plan import make_plan as _make_plan
from carnet.lab.results import Comparison, Results

__all__ = ["BotError", "Comparison", "Interrupted", "Played", "Results", "compare", "simulate"]


def simulate(
    game: str,
    games: int = 1000,
    *,
    players: int | None = None,
    bots: _Entrant | Sequence[_Entrant] = "random",
    options: Mapping[str, object] | None = None,
    seed: int | None = None,
    start: int = 0,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
    on_game: Callable[[Played], object] | None = None,
) -> Results:
    """Play games number `start` and on, seat 0 dealing and the bots changing seats each time.

    `bots` has a level, "module:Class" or class for each seat or team, and a short list repeats its
    last entry. The games run in this process, or in `jobs` new ones, or on `executor`, of which
    `jobs` is then the size. `progress` is told how many are done, and `on_game` gets each in order.

    Raises `InvalidSetup`, `BotError`, and on Ctrl-C `Interrupted`, which holds the results so far.
    """
    # Not at the top: it brings in multiprocessing, which the pocket edition does without.
    from carnet.lab.runner import Runner

    plan = _make_plan(game, games, players, bots, options, seed, start)
    runner = Runner(plan, progress, on_game)
    runner.play(jobs, executor)
    return Results(plan, runner.totals[0], plan.variants[0])


def compare(
    game: str,
    option: str,
    values: Sequence[object],
    games: int = 1000,
    *,
    players: int | None = None,
    bots: _Entrant | Sequence[_Entrant] = "random",
    options: Mapping[str, object] | None = None,
    seed: int | None = None,
    start: int = 0,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
    on_game: Callable[[Played], object] | None = None,
) -> Comparison:
    """As `simulate`, but each game is played once for each of the `values` of a house rule."""
    from carnet.lab.runner import Runner

    plan = _make_plan(game, games, players, bots, options, seed, start, (option, values))
    runner = Runner(plan, progress, on_game)
    runner.play(jobs, executor)
    return Comparison(plan, runner.totals)
