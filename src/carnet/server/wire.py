"""The WebSocket itself: uvicorn hands over the connection, and `websockets` does the framing.

This stands in for uvicorn's ASGI bridge, through which a server can neither see how much a
client has left unread nor cut it off, and which takes a task and a write for every frame.
"""

import asyncio
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from typing import Any, cast

from starlette.datastructures import Headers
from uvicorn.server import ServerState
from websockets.exceptions import PayloadTooBig
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from carnet.server.door import Door
from carnet.server.hall import Hall
from carnet.server.session import Session

_LINGER_SECONDS = 2.0
_DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)


class Wire(asyncio.Protocol):
    _transport: asyncio.Transport

    def __init__(self, server_state: ServerState, app_state: dict[str, Any], **_: object) -> None:
        self._hall: Hall = app_state["hall"]
        self._door: Door = app_state["door"]
        self._connections = cast(set[object], server_state.connections)
        self._socket = ServerProtocol(max_size=self._hall.limits.message_bytes)
        self._session: Session | None = None
        self._message = b""
        self._linger: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._connections.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        # The parser and its socket refer to each other, and would wait for the garbage collector.
        self._socket.parser.close()
        if self._linger is not None:
            self._linger.cancel()
        if self._session is not None:
            self._session.end()
            self._session = None

    def data_received(self, data: bytes) -> None:
        socket = self._socket
        socket.receive_data(data)
        for event in socket.events_received():
            if isinstance(event, Request):
                self._shake_hands(event)
            elif isinstance(event, Frame) and self._session:
                self._take(event, self._session)
        if socket.state is not State.OPEN:
            if self._session and isinstance(socket.parser_exc, PayloadTooBig):
                self._session.close("too_big")
            self.finish()
        self._flush()

    def shutdown(self) -> None:
        """Called by uvicorn as the server stops."""
        if self._socket.state is State.OPEN:
            self._socket.send_close(CloseCode.SERVICE_RESTART)
            self._flush()
        self.cut()

    def write(self, frames: list[bytes]) -> None:
        self._put(b"".join([_text_header(len(text)) + text for text in frames]))

    def finish(self) -> None:
        if self._linger is not None or self._transport.is_closing():
            return
        # Closing with input unread would reset the link, and the client could miss the reason.
        self._linger = asyncio.get_running_loop().call_later(_LINGER_SECONDS, self.cut)
        if self._socket.state is State.OPEN:
            self._socket.send_close(CloseCode.NORMAL_CLOSURE)
        self._flush()
        if self._session is not None:
            self._session.end()

    def cut(self) -> None:
        self._transport.abort()

    def _take(self, frame: Frame, session: Session) -> None:
        if session.admits_frame() and frame.opcode in _DATA:
            self._message += frame.data
            if frame.fin:
                message, self._message = self._message, b""
                session.receive(message)

    def _shake_hands(self, request: Request) -> None:
        raw = request.headers.raw_items()
        headers = Headers(raw=[(_bytes(name.lower()), _bytes(value)) for name, value in raw])
        if refusal := self._door.refusal(headers):
            response = self._socket.reject(HTTPStatus.FORBIDDEN, f"{refusal}\n")
        elif self._door.route(request.path.partition("?")[0]) != "/ws":
            response = self._socket.reject(HTTPStatus.NOT_FOUND, "not_found\n")
        else:
            response = self._socket.accept(request)
        del response.headers["Date"]
        self._socket.send_response(response)
        self._flush()
        if self._socket.state is State.OPEN:
            peer = self._transport.get_extra_info("peername") or ("",)
            self._session = Session(self, self._hall, self._door.client(peer[0], headers))

    def _flush(self) -> None:
        for data in self._socket.data_to_send():
            if data:
                self._put(data)
            elif not self._transport.is_closing():
                with suppress(OSError):  # The client may have reset the link already.
                    self._transport.write_eof()

    def _put(self, data: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(data)
            if self._transport.get_write_buffer_size() > self._hall.limits.unread_bytes:
                self.cut()


@lru_cache(maxsize=4096)
def _text_header(size: int) -> bytes:
    """A server's frames are not masked, so what comes before the text depends on its size alone."""
    return Frame(Opcode.TEXT, bytes(size)).serialize(mask=False)[:-size]


def _bytes(text: str) -> bytes:
    return text.encode("latin-1", "replace")
