"""All the tables: who may open or enter one, and which are in memory."""

import asyncio
import logging
from contextlib import suppress

from carnet.room.room import Room
from carnet.server.codes import key_of, new_code, new_token, read_code
from carnet.server.limits import Allowances, now_ms
from carnet.server.problem import Problem
from carnet.server.settings import Settings
from carnet.server.table import Table
from carnet.server.writer import Writer

log = logging.getLogger(__name__)

_SECOND_CRASH_MS = 60_000
_PURGE_EVERY_SWEEPS = 120
_NEARLY_FULL = 0.9


class TurnedAway(Exception):
    """`code` is a key under `closed` in the catalogues."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class Hall:
    def __init__(self, writer: Writer, settings: Settings) -> None:
        self.writer = writer
        self.limits = settings.limits
        self.live: dict[str, Table] = {}
        self._settings = settings
        self._codes = writer.store.codes()
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._crashed_at: dict[str, int] = {}
        self._wrong_codes = Allowances(self.limits.wrong_codes)
        self._new_tables = Allowances(self.limits.new_tables)

    def open(self, address: str) -> tuple[Table, str]:
        """A new table, and its host's token."""
        room_left = len(self._codes) < self.limits.stored_tables and self._make_room()
        if not room_left or not self._new_tables.take(address, now_ms()):
            raise TurnedAway("too_many_tables")
        code = new_code(self._codes)
        self._codes.add(code)
        room = Room(code, seed=self._settings.seed, speed=self._settings.speed)
        return self._host(code, room), new_token()

    async def enter(self, typed: str, token: str | None, address: str) -> tuple[Table, str]:
        """A table, and the token to join it with. No limit keeps out a token that it knows."""
        code = read_code(typed)
        if token is None:
            self._check_guesses(address)
        table = await self._find(code)
        if table is not None and token is not None and table.room.knows(key_of(token)):
            return table, token
        # Past the limit a right code is refused too, or the refusal would tell which are right.
        self._check_guesses(address)
        if table is None:
            raise self._wrong_guess(address, "no_table")
        if table.is_empty and len(self.live) > self.limits.live_tables:
            raise TurnedAway("too_many_tables")
        return table, new_token()

    async def finished_game(self, typed: str, number: int, address: str) -> tuple[str, str]:
        """A record and its seats. A wrong code and an unfinished game are refused alike."""
        self._check_guesses(address)
        found = await self.writer.call(self.writer.store.game, read_code(typed), number)
        if found is None:
            raise self._wrong_guess(address, "no_game")
        return found

    async def keep_tidy(self) -> None:
        while True:
            with suppress(Problem):  # The writer has reported it.
                await self.purge()
            for _ in range(_PURGE_EVERY_SWEEPS):
                await asyncio.sleep(self.limits.sweep_ms / 1000)
                self.sweep(now_ms())

    def sweep(self, now: int) -> None:
        """Let idle tables leave memory."""
        self._unload(self.limits.idle_ms, now)
        self._wrong_codes.forget_rested(now)
        self._new_tables.forget_rested(now)
        self._crashed_at = {
            code: at for code, at in self._crashed_at.items() if now - at < _SECOND_CRASH_MS
        }

    async def purge(self) -> None:
        """Delete old tables that never held a game; and the oldest, if codes are running out."""
        store, call = self.writer.store, self.writer.call
        await self._delete(await call(store.unplayed, self.limits.unplayed_ms))
        excess = len(self._codes) - int(self.limits.stored_tables * _NEARLY_FULL)
        await self._delete(await call(store.forgotten, self.limits.forgotten_ms, excess))

    def close(self) -> None:
        for table in self.live.values():
            table.close(None)
        self.live.clear()

    async def _delete(self, codes: set[str]) -> None:
        codes -= self.live.keys() | self._loading.keys()
        if codes:
            await self.writer.call(self.writer.store.delete, codes)
        # This also frees the codes of tables that were opened but could never be stored.
        self._codes = await self.writer.call(self.writer.store.codes) | self.live.keys()

    def _check_guesses(self, address: str) -> None:
        if self._wrong_codes.spent(address, now_ms()):
            raise TurnedAway("too_many_codes")

    def _wrong_guess(self, address: str, code: str) -> TurnedAway:
        counted = self._wrong_codes.take(address, now_ms())
        return TurnedAway(code if counted else "too_many_codes")

    def _make_room(self) -> bool:
        if len(self.live) >= self.limits.live_tables:
            self._unload(0, now_ms())
        return len(self.live) < self.limits.live_tables

    def _unload(self, idle_ms: int, now: int) -> None:
        for table in [table for table in self.live.values() if table.idle_for(now) >= idle_ms]:
            self.live.pop(table.code).close(None)

    async def _find(self, code: str) -> Table | None:
        while code in self._codes and code not in self.live:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            await asyncio.shield(self._loading[code])
        return self.live.get(code)

    async def _load(self, code: str) -> None:
        try:
            saved = await self.writer.call(self.writer.store.table, code)
            if saved is None:
                self._codes.discard(code)
            else:
                self._make_room()
                self._host(code, Room.restore(code, *saved, speed=self._settings.speed))
        except Problem:
            raise TurnedAway("storage") from None
        except Exception:
            log.exception("Table %s cannot be restored, and is left as it is", code)
            raise TurnedAway("table_broken") from None
        finally:
            del self._loading[code]

    def _host(self, code: str, room: Room) -> Table:
        table = self.live[code] = Table(code, room, self.writer, self.limits, self._failed)
        return table

    def _failed(self, table: Table, crashed: bool) -> None:
        """After one crash, clients come back to the stored table. A second sends them away."""
        if self.live.get(table.code) is table:
            del self.live[table.code]
        if crashed:
            again = table.code in self._crashed_at
            self._crashed_at[table.code] = now_ms()
            table.close("table_broken" if again else None)
        else:
            table.close("storage")
