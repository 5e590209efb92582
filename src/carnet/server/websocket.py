"""The `ws` route: passes a socket's messages to the host, and the host's frames to the socket."""

import asyncio
import sys
from contextlib import suppress
from typing import Any, Literal

from aiohttp import WebSocketError, WSCloseCode, WSMsgType, web

from carnet.host import Connection, Registry
from carnet.server.garbage import Collector
from carnet.server.listeners import Listeners
from carnet.server.origin_checks import OriginChecks

_CLOSE_SECONDS = 2.0
_DISCARD_SECONDS = 0.5
_MESSAGES_A_TURN = 16


class _Response(web.WebSocketResponse[Literal[False]]):
    async def close(self, *, code: int = WSCloseCode.OK, **options: Any) -> bool:
        # aiohttp closes as soon as a message is too big, but the client must be told why first.
        return code != WSCloseCode.MESSAGE_TOO_BIG and await super().close(code=code, **options)


class WebSockets:
    """Every open socket. One task sends for all of them, so a move wakes no task per socket."""

    def __init__(self, registry: Registry, checks: OriginChecks, listeners: Listeners) -> None:
        self._registry = registry
        self._checks = checks
        self.listeners = listeners
        self._open: set[_Response] = set()
        self._unsent: list[tuple[_Link, list[bytes]]] = []
        self._sending: asyncio.Task[None] | None = None
        self._collector = Collector()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        response = _Response(
            timeout=_CLOSE_SECONDS,
            autoping=False,  # Pings count against the limit on messages.
            compress=False,
            decode_text=False,
            max_msg_size=self._registry.limits.message_bytes + 1,  # The first size refused.
            writer_limit=sys.maxsize,  # A send never waits: `_send_all` cuts a slow reader off.
        )
        transport = request.transport
        if transport is None or not response.can_prepare(request):
            raise web.HTTPNotFound
        link = _Link(self, response, transport)
        self._open.add(response)
        with suppress(ConnectionError):
            try:
                await response.prepare(request)
                await link.read(self._registry, self._checks.client_address(request))
                if self._sending is not None:
                    await asyncio.shield(self._sending)
                await link.close()
            finally:
                self._open.discard(response)
        return response

    def send(self, link: "_Link", frames: list[bytes]) -> None:
        self._unsent.append((link, frames))
        if self._sending is None:
            self._sending = asyncio.create_task(self._send_all())

    async def close_all(self, _: web.Application) -> None:
        """The server is stopping. Clients will reconnect, as they are given no `closed` frame."""
        for response in [response for response in self._open if response.prepared]:
            await response.close(code=WSCloseCode.SERVICE_RESTART, drain=False)

    async def _send_all(self) -> None:
        most_unread = self._registry.limits.unread_bytes
        try:
            for link, frames in self._unsent:
                try:
                    for frame in frames:
                        await link.response.send_frame(frame, WSMsgType.TEXT)
                except ConnectionError:
                    continue
                if link.transport.get_write_buffer_size() > most_unread:
                    link.cut()
            self._collector.note_sent(len(self._unsent))
        finally:
            self._unsent, self._sending = [], None


class _Link:
    """One socket, as the host sees it. No call from the host waits."""

    def __init__(
        self, sockets: WebSockets, response: _Response, transport: asyncio.Transport
    ) -> None:
        self.response = response
        self.transport = transport
        self._sockets = sockets
        self._reading: asyncio.Timeout | None = None
        self._too_big = False
        self._not_yet_in: Connection | None = None

    def write(self, frames: list[bytes]) -> None:
        if self._not_yet_in is not None and (code := self._not_yet_in.table_code):
            self._not_yet_in = None
            self._sockets.listeners.connections.sit(self.transport)
            own_address, *_ = self.transport.get_extra_info("sockname") or [""]
            self._sockets.listeners.remember_invitation(code, own_address)
        self._sockets.send(self, frames)

    def finish(self) -> None:
        if self._reading is not None:
            self._reading.reschedule(0)
            self._reading = None

    def cut(self) -> None:
        self.transport.abort()

    async def read(self, registry: Registry, address: str) -> None:
        """Until the client goes, or the host calls `finish`."""
        connection = self._not_yet_in = Connection(registry, self, address)
        count = 0
        try:
            async with asyncio.timeout(None) as self._reading:
                async for kind, data, _ in self.response:
                    if isinstance(data, WebSocketError):
                        self._too_big = data.code == WSCloseCode.MESSAGE_TOO_BIG
                    if kind is WSMsgType.ERROR or not connection.count_frame():
                        break
                    if kind is WSMsgType.PING:
                        await self.response.pong(data)
                        self.write([])  # Unread pongs count as unread output too.
                    elif kind is not WSMsgType.PONG:
                        connection.receive(data)
                    # Messages that are already here would be read with no break for other sockets.
                    count += 1
                    if count % _MESSAGES_A_TURN == 0:
                        await asyncio.sleep(0)
        except TimeoutError:
            pass
        finally:
            self._reading = None
            connection.close("too_big" if self._too_big else None)

    async def close(self) -> None:
        # Closing with input unread resets the link, and the client could miss its `closed` frame.
        # aiohttp waits for the client's own close, except after a message that it could not read.
        if self._too_big:
            await asyncio.sleep(_DISCARD_SECONDS)
        await self.response.close(drain=False)
        if self.transport.get_write_buffer_size():
            self.cut()
