"""Every TCP connection, from its first byte: each has a deadline, and their number has a limit.

A socket at a table is left to the host, whose pings find out when it is dead.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import cast

from aiohttp import web

from carnet.host import Limits


@dataclass(slots=True)
class _Watch:
    # Counted in checks, so time that the computer spent asleep does not count.
    idle_ms: int = 0
    unsent: int = 0
    request: web.Request | None = None


class Connections:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        # The one that has waited longest comes first.
        self._watched: dict[asyncio.Transport, _Watch] = {}
        self._at_tables: set[asyncio.Transport] = set()

    def protocol_factory(self, server: web.Server) -> Callable[[], asyncio.Protocol]:
        return lambda: _Arrival(self._admit, server)

    async def keep_deadlines(self) -> None:
        while True:
            await asyncio.sleep(self._limits.ping_ms / 1000)
            self.check(self._limits.ping_ms)

    def check(self, elapsed_ms: int) -> None:
        for transport, watch in list(self._watched.items()):
            if transport.is_closing() and not transport.get_write_buffer_size():
                del self._watched[transport]
                continue
            unsent = transport.get_write_buffer_size()
            our_move = watch.request is not None and watch.request.content.is_eof() and not unsent
            watch.idle_ms = 0 if our_move or unsent != watch.unsent else watch.idle_ms + elapsed_ms
            watch.unsent = unsent
            if watch.idle_ms > self._limits.silence_ms:
                self._cut(transport)

    @contextmanager
    def answering(self, request: web.Request) -> Iterator[None]:
        """The deadline waits while the request is whole and the client is taking the answer."""
        transport = request.transport
        self._watch_again(transport, request)
        try:
            yield
        finally:
            self._watch_again(transport, None)

    def sit(self, transport: asyncio.Transport) -> None:
        """The socket is at a table or a class, until its request ends."""
        if self._watched.pop(transport, None) is not None:
            self._at_tables.add(transport)

    def _watch_again(
        self, transport: asyncio.Transport | None, request: web.Request | None
    ) -> None:
        if transport is not None and (
            self._watched.pop(transport, None) is not None or transport in self._at_tables
        ):
            self._at_tables.discard(transport)
            self._watched[transport] = _Watch(request=request)

    def _admit(self, transport: asyncio.Transport) -> None:
        self._watched[transport] = _Watch()
        if len(self._watched) + len(self._at_tables) > self._limits.connections:
            self._cut(next(iter(self._watched)))

    def _cut(self, transport: asyncio.Transport) -> None:
        del self._watched[transport]
        transport.abort()


class _Arrival(asyncio.Protocol):
    """Sees a connection before aiohttp does, which keeps no deadline on a first request."""

    def __init__(self, admit: Callable[[asyncio.Transport], None], server: web.Server) -> None:
        self._admit = admit
        self._server = server

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        handler = self._server()
        transport.set_protocol(handler)
        handler.connection_made(transport)
        self._admit(cast(asyncio.Transport, transport))
