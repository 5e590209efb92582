"""The host's store: the database, in a thread of its own so that no table waits for the disk."""

from asyncio import AbstractEventLoop, Future
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from carnet.host.store import Batch, SavedMatch, SavedTable, StorageError
from carnet.server.database import Database
from carnet.server.errors import Report, ServerError

_MOVES_A_READ = 2000


class ThreadedStore:
    def __init__(
        self,
        database: Database,
        loop: AbstractEventLoop,
        report: Report,
        on_write: Callable[[], None],
    ) -> None:
        self.codes = database.codes
        self.class_codes = database.class_codes
        self._database = database
        self._loop = loop
        self._report = report
        self._on_write = on_write
        self._thread = ThreadPoolExecutor(1, "carnet-store")
        self._failing = False

    def read_table(self, code: str) -> Future[SavedTable | None]:
        return self._loop.create_task(self._read_table(code))

    def read_match(self, code: str, number: int) -> Future[SavedMatch | None]:
        return self._call(self._database.read_match, code, number)

    def read_class(self, code: str) -> Future[bytes | None]:
        return self._call(self._database.read_class, code)

    def write(self, batch: Batch) -> Future[None]:
        self._on_write()
        return self._call(self._database.write, batch, proves_health=True)

    def purge(self, keep: set[str], *limits: int) -> Future[set[str]]:
        return self._call(self._database.purge, keep, *limits)

    async def check_health(self) -> None:
        """Raise `StorageError` if moves cannot be stored. It writes only after a failure."""
        if self._failing:
            await self._call(self._database.try_writing, proves_health=True)

    def close(self) -> None:
        self._thread.shutdown()

    async def _read_table(self, code: str) -> SavedTable | None:
        """A long match is read in several calls, so that other tables' commits come in between."""
        saved: SavedTable | None = await self._call(self._database.read_table, code, _MOVES_A_READ)
        moves = more = [] if saved is None else saved[1]
        while len(more) == _MOVES_A_READ:
            more = await self._call(self._database.read_moves, code, moves[-1][:2], _MOVES_A_READ)
            moves += more
        return saved

    def _call(
        self, work: Callable[..., Any], *arguments: object, proves_health: bool = False
    ) -> Future[Any]:
        def run() -> Any:
            try:
                result = work(*arguments)
            except ServerError as error:
                if not self._failing:  # One message is enough until a write succeeds again.
                    self._report(error)
                self._failing = True
                raise StorageError(str(error)) from error
            self._failing &= not proves_health
            return result

        return self._loop.run_in_executor(self._thread, run)
