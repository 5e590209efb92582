"""Splits a simulation into chunks, and adds them up in order as they come back."""

import pickle
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, wait

from carnet.engine.errors import InvalidSetup, quoted
from carnet.lab.chunk import Chunk, Played, play_chunk
from carnet.lab.errors import Interrupted, LabError
from carnet.lab.plan import Plan, checked_count
from carnet.lab.process_pool import MOST_JOBS, ProcessPool
from carnet.lab.results import Comparison, Results
from carnet.lab.totals import Totals

# Long enough to hide the cost of sending a chunk, short enough for a lively progress bar.
_CHUNK_SECONDS = 0.2
_LARGEST_CHUNK = 10_000
_CHUNKS_PER_JOB = 3
# An executor does not say how many workers it has.
_ASSUMED_JOBS = 16


class Runner:
    """Chunks are taken in order, so the games counted are always the first ones, with no gap."""

    def __init__(
        self,
        plan: Plan,
        progress: Callable[[int], object] | None = None,
        on_game: Callable[[Played], object] | None = None,
        work: Callable[[Plan, range, bool], Chunk] = play_chunk,
    ) -> None:
        self.plan = plan
        self.totals = [Totals()] * (2 * len(plan.variants) - 1)
        self._progress = progress
        self._on_game = on_game
        self._work = work
        self._left = plan.numbers
        self._size = 1
        self._in_flight: deque[Future[Chunk]] = deque()

    def play(self, jobs: int | None, executor: Executor | None) -> None:
        """Raises `Interrupted` on Ctrl-C, once no worker of its own is left."""
        try:
            if executor is not None:
                self._play_on_given_executor(executor, _ASSUMED_JOBS if jobs is None else jobs)
            else:
                self._play_locally(checked_count("jobs", 1 if jobs is None else jobs, 1, MOST_JOBS))
        except KeyboardInterrupt:
            raise Interrupted(self.results() if self.totals[0].games else None) from None

    def results(self) -> Results | Comparison:
        if self.plan.compared is None:
            return Results(self.plan, self.totals[0], self.plan.variants[0])
        return Comparison(self.plan, self.totals)

    def _play_locally(self, jobs: int) -> None:
        jobs = min(jobs, len(self._left))
        if jobs == 1:
            while self._left:
                self._add(self._work(self.plan, self._next(jobs), self._on_game is not None))
            return
        _check_sendable(self.plan)
        try:
            with ProcessPool(jobs) as workers:
                self._play_on(workers, jobs)
        except BrokenExecutor as error:
            raise LabError("worker_died", {}) from error

    def _play_on_given_executor(self, executor: Executor, jobs: int) -> None:
        if not isinstance(executor, Executor):
            raise InvalidSetup(
                "executor must be a concurrent.futures.Executor, such as a Dask client's "
                f"get_executor(), not {quoted(executor)}"
            )
        try:
            self._play_on(executor, checked_count("jobs", jobs, 1, 100_000))
        finally:
            for future in self._in_flight:
                future.cancel()

    def _play_on(self, executor: Executor, jobs: int) -> None:
        in_flight, keep_games = self._in_flight, self._on_game is not None
        while self._left or in_flight:
            while self._left and len(in_flight) < jobs * _CHUNKS_PER_JOB:
                numbers = self._next(jobs)
                in_flight.append(executor.submit(self._work, self.plan, numbers, keep_games))
            # On Windows, Ctrl-C cannot break a wait that has no timeout.
            if wait([in_flight[0]], timeout=_CHUNK_SECONDS).done or in_flight[0].cancelled():
                self._add(in_flight.popleft().result())

    def _next(self, jobs: int) -> range:
        # The last chunks shrink, so that all the workers finish together.
        size = self._size if jobs == 1 else min(self._size, len(self._left) // (2 * jobs) + 1)
        numbers, self._left = self._left[:size], self._left[size:]
        return numbers

    def _add(self, chunk: Chunk) -> None:
        if self._on_game is not None:
            for played in chunk.played:
                self._on_game(played)
        # In one assignment, so that Ctrl-C finds a chunk either counted or not.
        self.totals = [a + b for a, b in zip(self.totals, chunk.totals, strict=True)]
        games = chunk.totals[0].games
        fitting = int(games * _CHUNK_SECONDS / max(chunk.seconds, 1e-6))
        self._size = max(min(fitting, 8 * games, _LARGEST_CHUNK), 1)
        if self._progress is not None:
            self._progress(self.totals[0].games)


def _check_sendable(plan: Plan) -> None:
    typed_in = not hasattr(sys.modules["__main__"], "__file__")
    for entrant, name in zip(plan.entrants, plan.names, strict=True):
        try:
            pickle.dumps(entrant)
        except (pickle.PicklingError, AttributeError, TypeError):
            pass
        else:
            if not typed_in or getattr(entrant, "__module__", None) != "__main__":
                continue
        raise InvalidSetup(
            f"the bot {quoted(name)} cannot be sent to other processes: "
            "define it at the top level of a file, or use jobs=1"
        )
