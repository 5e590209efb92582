"""What the host needs of a front end's storage."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from carnet.engine.errors import CarnetError
from carnet.room.saving import MoveRow

T_co = TypeVar("T_co", covariant=True)
T = TypeVar("T")

# A room's state, and the moves of its unfinished match in order.
SavedTable = tuple[bytes, list[MoveRow]]
# A finished match's record and seats, as JSON.
SavedMatch = tuple[str, str]


class StorageError(CarnetError):
    """A store could not read or write. The store itself tells its user why."""


class Pending(Protocol[T_co]):
    """A future, from asyncio or concurrent.futures, that calls back in the host's thread."""

    def add_done_callback(self, callback: Callable[[Any], object], /) -> None: ...

    def result(self) -> T_co: ...


@dataclass
class Batch:
    """What one transaction writes. Each row is a `MoveRow` or a `MatchRow`, after a code."""

    states: dict[str, bytes] = field(default_factory=dict)
    moves: list[tuple[str, int, int, int, int, str]] = field(default_factory=list)
    matches: list[tuple[str, int, str, str]] = field(default_factory=list)
    # By code: the state of a class, and the codes of its tables.
    classes: dict[str, tuple[bytes, list[str]]] = field(default_factory=dict)
    # Tables and classes to delete with all that they hold, after the rows above are written.
    erased: set[str] = field(default_factory=set)


class Store(Protocol):
    """It carries out calls in order, so a read sees all earlier writes. See `StorageError`."""

    def codes(self) -> set[str]:
        """The codes of the stored tables. The host asks once, as it starts."""

    def read_table(self, code: str) -> Pending[SavedTable | None]: ...

    def read_match(self, code: str, number: int) -> Pending[SavedMatch | None]: ...

    def write(self, batch: Batch) -> Pending[None]:
        """Store all of it or none. A finished match replaces its moves."""

    def purge(
        self, keep: set[str], unplayed_ms: int, forgotten_ms: int, most: int
    ) -> Pending[set[str]]:
        """Delete old tables, except those in `keep`, and give the codes that are left.

        A table that never saw a move goes after `unplayed_ms` unused. While more than `most`
        remain, so do the oldest of those unused for `forgotten_ms`.
        """


def settle(future: Future[T], work: Callable[..., T], *arguments: object) -> Future[T]:
    """Do `work` now, and give `future` its result or its error."""
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work(*arguments))
        except Exception as error:
            future.set_exception(error)
    return future
