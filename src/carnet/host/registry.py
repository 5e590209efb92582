"""All the tables: who may open or enter one, and which are in memory."""

from collections.abc import Callable, Generator
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from carnet.engine.errors import CarnetError
from carnet.host import codes
from carnet.host.clock import Clock
from carnet.host.limits import USUAL_LIMITS, Allowances, Limits
from carnet.host.loader import Loader, Then
from carnet.host.outbox import Client
from carnet.host.room_host import RoomHost, Services
from carnet.host.scheduler import Scheduler
from carnet.host.shard import ONLY_SHARD, Shard
from carnet.host.store import Pending, SavedMatch, SavedTable, StorageError, Store, settle
from carnet.host.writer import Writer
from carnet.room.room import Room
from carnet.room.saving import MatchRow

if TYPE_CHECKING:
    from carnet.host.classes import Classes

_SECOND_CRASH_MS = 60_000
_PURGE_EVERY_SWEEPS = 120
_NEARLY_FULL = 0.9


class Place(Protocol):
    """What a client enters: a table or a class."""

    code: str

    @property
    def needs_round_trips(self) -> bool: ...

    def decode(self, message: bytes) -> Any:
        """The request in a message. Raises `BadMessage`."""

    def join(self, client: Client, key: str, token: str) -> None: ...

    def leave(self, client: Client, key: str) -> None: ...

    def receive(self, client: Client, key: str, request: Any) -> None: ...

    def measure(self, key: str, round_trip_ms: int) -> None: ...


# A place, and the token to join it with.
Admission = tuple[Place, str]


class NotAdmitted(CarnetError):
    """`code` is a key under `closed` in the catalogues, or `no_game`."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class Registry:
    """An `address` is what limits count against. It is None for a client on this very device."""

    def __init__(
        self,
        clock: Clock,
        store: Store,
        limits: Limits = USUAL_LIMITS,
        *,
        seed: int | None = None,
        speed: float = 1.0,
        key_of: Callable[[str], str] = codes.key_of,
        shard: Shard = ONLY_SHARD,
    ) -> None:
        """`seed` and `speed` go to each `Room`. `key_of` turns a token into a device's key."""
        self.clock = clock
        self.limits = limits
        self.key_of = key_of
        self.live: dict[str, RoomHost] = {}
        # How many clients are at a table or a class.
        self.seated = 0
        # Set by a front end that offers classes.
        self.classes: Classes | None = None
        self._store = store
        self.scheduler = Scheduler(clock)
        self.writer = Writer(clock, store)
        self.seed = seed
        self._speed = speed
        self.shard = shard
        stored = store.codes()
        self._codes = shard.own(stored)
        # Left by the copy that made this shard. They are neither served nor purged.
        self.foreign_codes = stored - self._codes
        self._most_stored = shard.share_of(limits.stored_tables)
        self._loader = Loader(self.scheduler, store.read_table, self._restore)
        self._crashed_at: dict[str, int] = {}
        self._wrong_codes = Allowances(limits.wrong_codes)
        self._new_tables = Allowances(limits.new_tables)
        self._services = Services(
            clock, self.scheduler, self.writer, limits, self._failed, self._changed
        )
        self._closed = False

    def open(self, address: str | None, initial: str = "") -> tuple[RoomHost, str]:
        """A new table, and its host's token. Raises `NotAdmitted`."""
        if len(self._codes) >= self._most_stored or not self._make_space():
            raise NotAdmitted("too_many_tables")
        code = self.new_code(address, initial)
        self._codes.add(code)
        return self._run(Room(code, self.seed, self._speed)), codes.new_token()

    def new_code(self, address: str | None, initial: str = "") -> str:
        """A code that no table or class has. Raises `NotAdmitted`."""
        taken = self._codes, self.classes.codes if self.classes else ()
        code = codes.new_code(*taken, initials=initial or self.shard.letters)
        if code is None or not self._new_tables.take(address, self.clock.now()):
            raise NotAdmitted("too_many_tables")
        return code

    def must_own(self, code: str) -> None:
        """Raises `NotAdmitted`. It tells nothing of which tables exist, so it is no wrong guess."""
        if self.shard.is_foreign(code):
            raise NotAdmitted("wrong_shard")

    def holds(self, code: str) -> bool:
        return code in self._codes

    def enter(self, typed: str, token: str | None, address: str | None) -> Future[Admission]:
        """A table, once it is in memory. The future may raise `NotAdmitted`."""
        code = codes.read_code(typed)
        admission: Future[Admission] = Future()
        admit = partial(settle, admission, self._admit, code, token, address)
        if token is None and self.guessed_too_often(address):
            admit("too_many_codes")
        else:
            self.load(code, admit)
        return admission

    def finished_match(self, typed: str, number: int, address: str | None) -> Future[SavedMatch]:
        """The future may raise `StorageError`, or `NotAdmitted` as for a wrong code."""

        def check(read: Pending[SavedMatch | None] | None) -> SavedMatch:
            self.must_own(code)
            found = None if read is None else read.result()
            if found is None:
                raise self.wrong_guess(address, "no_game")
            return found

        code = codes.read_code(typed)
        match: Future[SavedMatch] = Future()
        if self.guessed_too_often(address):
            return settle(match, check, None)
        read = self._store.read_match(code, number)
        read.add_done_callback(partial(settle, match, check))
        return match

    def keep_tidy(self, sweeps: int = 0) -> None:
        """From now on, sweep every `limits.sweep_ms`, and purge now and then."""
        if not self._closed:
            self.sweep(self.clock.now())
            if sweeps % _PURGE_EVERY_SWEEPS == 0:
                self.purge()
            self.clock.call_later(self.limits.sweep_ms, partial(self.keep_tidy, sweeps + 1))

    def sweep(self, now: int) -> None:
        """Let idle tables leave memory."""
        if self.classes is not None:
            self.classes.sweep()
        self._unload(self.limits.idle_ms, now)
        self._wrong_codes.forget_full(now)
        self._new_tables.forget_full(now)
        self._crashed_at = {
            code: at for code, at in self._crashed_at.items() if now - at < _SECOND_CRASH_MS
        }

    def purge(self) -> Pending[set[str]]:
        """Delete old tables that never held a match; and the oldest, if codes are running out."""
        limits, keep = self.limits, self.live.keys() | self._loader.waiting.keys()
        # This also frees the codes of tables that were opened but could never be stored.
        candidates = self._codes - keep

        def free_codes(purge: Pending[set[str]]) -> None:
            with suppress(StorageError):
                self._codes -= candidates - purge.result()

        most = int(self._most_stored * _NEARLY_FULL) + len(self.foreign_codes)
        keep |= self.foreign_codes
        purge = self._store.purge(keep, limits.unplayed_ms, limits.forgotten_ms, most)
        purge.add_done_callback(free_codes)
        return purge

    def close(self) -> Future[None]:
        """Store what is waiting, then stop every table and close its clients."""

        def stop_tables() -> None:
            if self.classes is not None:
                self.classes.close()
            while self.live:
                self.live.popitem()[1].close(None)

        self._closed = True
        closed: Future[None] = Future()
        self.writer.when_idle(partial(settle, closed, stop_tables))
        return closed

    def _admit(
        self, code: str, token: str | None, address: str | None, failure: str | None
    ) -> Admission:
        if failure is not None:
            raise NotAdmitted(failure)
        self.must_own(code)
        table = self.live.get(code)
        # No limit keeps out a token that the table knows.
        if table is not None and token is not None and table.room.knows(self.key_of(token)):
            return table, token
        # Past the limit a right code is refused too, or the refusal would tell which are right.
        # A table of a class is open only to the tablets that the class has seated there.
        if table is None or table.room.class_code or self.guessed_too_often(address):
            raise self.wrong_guess(address, "no_table")
        if table.is_empty and len(self.live) > self.limits.live_tables:
            raise NotAdmitted("too_many_tables")
        return table, codes.new_token()

    def guessed_too_often(self, address: str | None) -> bool:
        return self._wrong_codes.spent(address, self.clock.now())

    def wrong_guess(self, address: str | None, code: str) -> NotAdmitted:
        counted = self._wrong_codes.take(address, self.clock.now())
        return NotAdmitted(code if counted else "too_many_codes")

    def _make_space(self) -> bool:
        if len(self.live) >= self.limits.live_tables:
            self._unload(0, self.clock.now())
        return len(self.live) < self.limits.live_tables

    def _unload(self, idle_ms: int, now: int) -> None:
        for table in [table for table in self.live.values() if table.idle_for(now) >= idle_ms]:
            self.live.pop(table.code).close(None)

    def load(self, code: str, then: Then) -> None:
        """Bring a stored table into memory."""
        if code in self.live or code not in self._codes:
            then(None)
        else:
            self._loader.load(code, then)

    def _restore(self, code: str, saved: SavedTable | None) -> Generator[None, None, None]:
        if saved is None:
            self._codes.discard(code)
        else:
            room = yield from Room.restoring(code, *saved, speed=self._speed)
            self._make_space()
            self._run(room)

    def _run(self, room: Room) -> RoomHost:
        table = RoomHost(room, self._services)
        self.live[room.code] = table
        return table

    def _changed(self, class_code: str, finished: list[MatchRow]) -> None:
        if self.classes is not None:
            self.classes.table_changed(class_code, finished)

    def _failed(self, table: RoomHost, crashed: bool) -> None:
        """After one crash, clients come back to the stored table. A second sends them away."""
        if self.live.get(table.code) is table:
            del self.live[table.code]
        if crashed:
            again = table.code in self._crashed_at
            self._crashed_at[table.code] = self.clock.now()
            table.close("table_broken" if again else None)
        else:
            table.close("storage")
