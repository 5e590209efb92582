"""Group commit: while one transaction is on its way to the disk, the next one gathers."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol, TypeVar

from carnet.server.problem import Problem
from carnet.server.store import Batch, Store

T = TypeVar("T")

log = logging.getLogger(__name__)

# A commit costs as much CPU as several moves, so a busy server lets more of them gather.
_GATHER_SECONDS = 0.008


class Source(Protocol):
    """A table with something to store."""

    def fill(self, batch: Batch) -> None: ...

    def stored(self) -> None: ...

    def not_stored(self) -> None: ...


class Writer:
    """Runs every call to the store in one thread, in order, so a read sees all earlier writes."""

    def __init__(self, store: Store, report: Callable[[Problem], None]) -> None:
        self.store = store
        self._report = report
        self._thread = ThreadPoolExecutor(1, "carnet-store")
        self._waiting: dict[Source, None] = {}
        self._committing: asyncio.Task[None] | None = None
        self._failing = False

    def submit(self, source: Source) -> None:
        self._waiting[source] = None
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_all())

    async def call(self, work: Callable[..., T], *arguments: object) -> T:
        """Raises `Problem`, which is reported once until a write succeeds again."""
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except Problem as problem:
            if not self._failing:
                self._report(problem)
            self._failing = True
            raise

    async def check(self) -> None:
        """Raise `Problem` if moves cannot be stored. The disk is tried only after a failure."""
        if self._failing:
            await self.call(self.store.probe)
            self._failing = False

    async def close(self) -> None:
        if self._committing is not None:
            await self._committing
        self._thread.shutdown()

    async def _commit_all(self) -> None:
        try:
            while self._waiting:
                sources, self._waiting = self._waiting, {}
                await self._commit(list(sources))
                if self._waiting:
                    await asyncio.sleep(_GATHER_SECONDS)
        finally:
            self._committing = None

    async def _commit(self, sources: list[Source]) -> None:
        batch = Batch()
        for source in sources:
            source.fill(batch)
        try:
            if batch.states or batch.moves or batch.games:
                await self.call(self.store.write, batch)
                self._failing = False
        except Exception as error:
            if not isinstance(error, Problem):
                log.exception("A commit failed")
            for source in sources:
                source.not_stored()
        else:
            for source in sources:
                source.stored()
