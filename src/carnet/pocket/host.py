"""The host as worker/worker.js sees it. Only strings, numbers and functions cross over."""

from asyncio import get_event_loop, wrap_future
from collections.abc import Callable
from dataclasses import dataclass

from msgspec.json import encode

from carnet.host import Connection, Limits, LoopClock, Registry, api
from carnet.pocket.store import BrowserStore, Database

# Each game begun from the home page is a table. Near the limit, the oldest go whatever their age.
_LIMITS = Limits(stored_tables=1000, forgotten_ms=0)


@dataclass
class _PageLink:
    channel: int
    post: Callable[[str], object]

    def write(self, frames: list[bytes]) -> None:
        listed = b",".join(frames).decode()
        self.post(f'{{"type":"frames","channel":{self.channel},"frames":[{listed}]}}')

    def finish(self) -> None:
        self.post(f'{{"type":"closed","channel":{self.channel}}}')

    cut = finish


class PocketHost:
    def __init__(
        self,
        post: Callable[[str], object],
        database: Database,
        codes: list[str],
        seed: int | None = None,
        speed: float = 1.0,
    ) -> None:
        """`post` sends JSON to the page. `codes` are those of the stored tables."""
        self._post = post
        self._connections: dict[int, Connection] = {}
        self._registry = Registry(
            LoopClock(get_event_loop()),
            BrowserStore(database, set(codes)),
            _LIMITS,
            seed=seed,
            speed=speed,
            # There is one device, so a lost token loses no seat.
            key_of=lambda _: "pocket",
        )
        self._registry.keep_tidy()

    def receive(self, channel: int, message: str) -> None:
        if channel not in self._connections:
            self._connections[channel] = Connection(self._registry, _PageLink(channel, self._post))
        self._connections[channel].receive(message.encode())

    def close(self, channel: int) -> None:
        if connection := self._connections.pop(channel, None):
            connection.end()

    async def answer(self, code: str, number: str, part: str) -> str:
        """To api/tables/CODE/games/NUMBER/PART: a status, a body and a file name, as JSON."""
        try:
            found = self._registry.finished_match(code, api.match_number(number), None)
            match = await wrap_future(found)
            body = match[0] if part == "record" else api.replay(match).decode()
        except api.FAILURES as error:
            return encode((api.ApiError.of(error).status, "", "")).decode()
        return encode((200, body, api.record_file_name(code, int(number)))).decode()
