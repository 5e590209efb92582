"""The host's store, over the IndexedDB calls of worker/database.js."""

from asyncio import Future, ensure_future
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from msgspec.json import decode, encode

from carnet.host import Batch, StorageError
from carnet.host.store import SavedMatch, SavedTable
from carnet.room.saving import MoveRow


class Database(Protocol):
    def __call__(self, operation: str, arguments: str, /) -> Awaitable[str]:
        """Begin one transaction at once. Its list of arguments and its result are JSON."""


class BrowserStore:
    def __init__(self, database: Database, codes: set[str]) -> None:
        self._database = database
        self._codes = codes

    def codes(self) -> set[str]:
        return self._codes

    def read_table(self, code: str) -> Future[SavedTable | None]:
        return self._ask(_saved_table, "readTable", code)

    def read_match(self, code: str, number: int) -> Future[SavedMatch | None]:
        return self._ask(
            lambda text: decode(text, type=SavedMatch | None), "readMatch", code, number
        )

    def write(self, batch: Batch) -> Future[None]:
        states = {code: state.decode() for code, state in batch.states.items()}
        return self._ask(decode, "write", states, batch.moves, batch.matches, batch.erased)

    def purge(
        self, keep: set[str], unplayed_ms: int, forgotten_ms: int, most: int
    ) -> Future[set[str]]:
        return self._ask(
            lambda text: set(decode(text)), "purge", keep, unplayed_ms, forgotten_ms, most
        )

    def _ask(self, read: Callable[[str], Any], operation: str, *arguments: object) -> Future[Any]:
        transaction = self._database(operation, encode(arguments).decode())

        async def result() -> Any:
            try:
                text = await transaction
            except Exception as error:
                raise StorageError(str(error)) from error
            return read(text)

        return ensure_future(result())


def _saved_table(text: str) -> SavedTable | None:
    found = decode(text, type=tuple[str, list[MoveRow]] | None)
    return None if found is None else (found[0].encode(), found[1])
