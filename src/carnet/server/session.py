"""One socket's side of docs/protocol.md: getting in, pings, and the limit on its messages."""

import asyncio
import secrets
from typing import Protocol

import msgspec
from msgspec.json import encode

from carnet.room.frames import answer
from carnet.room.protocol import BadMessage, Refused, decode_request
from carnet.server.codes import key_of
from carnet.server.hall import Hall, TurnedAway
from carnet.server.limits import Allowance, now_ms
from carnet.server.table import Table

_PINGS_REMEMBERED = 4


class Open(msgspec.Struct, tag="open"):
    pass


class Enter(msgspec.Struct, tag="enter"):
    code: str
    token: str | None = None


class Pong(msgspec.Struct, tag="pong"):
    n: int


_DECODER: msgspec.json.Decoder[Open | Enter | Pong] = msgspec.json.Decoder(Open | Enter | Pong)


def decode_own(data: bytes) -> Open | Enter | Pong | None:
    """One of the messages that the server answers itself, or None."""
    try:
        return _DECODER.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


class Link(Protocol):
    def write(self, frames: list[bytes]) -> None: ...

    def finish(self) -> None:
        """Close after what was written."""

    def cut(self) -> None:
        """Close at once."""


class Session:
    def __init__(self, link: Link, hall: Hall, address: str) -> None:
        self._link = link
        self._hall = hall
        self._address = address
        self._allowance = Allowance(hall.limits.messages)
        self._table: Table | None = None
        self._key = ""
        self._entering: asyncio.Task[None] | None = None
        self._early: list[bytes] = []
        self._pings: dict[int, int] = {}
        self._silent_ms = 0
        self._over = False
        self._wait_for_beat()

    def admits_frame(self) -> bool:
        """Count a frame of any kind against the limit on their rate."""
        self._silent_ms = 0
        if not self._over and not self._allowance.take(now_ms()):
            self.close("too_fast")
        return not self._over

    def receive(self, data: bytes) -> None:
        if self._table is not None:
            self._handle(self._table, data)
        elif self._entering is not None:
            self._early.append(data)
        else:
            self._entering = asyncio.create_task(self._get_in(data))

    def send(self, frames: list[bytes]) -> None:
        if not self._over:
            self._link.write(frames)

    def ping(self) -> None:
        # A number that cannot be foreseen cannot be answered ahead of time.
        number = secrets.randbits(30)
        self._pings[number] = now_ms()
        if len(self._pings) > _PINGS_REMEMBERED:
            del self._pings[next(iter(self._pings))]
        self.send([b'{"type":"ping","n":%d}' % number])

    def close(self, code: str | None) -> None:
        if code is not None:
            self.send([encode({"type": "closed", "code": code})])
        self._link.finish()
        self.end()

    def end(self) -> None:
        """The socket is gone, or going."""
        if not self._over:
            self._over = True
            self._heart.cancel()
            table, self._table = self._table, None
            if table is not None:
                # Not at once: the table may be in the middle of sending.
                asyncio.get_running_loop().call_soon(table.leave, self, self._key)

    async def _get_in(self, data: bytes) -> None:
        try:
            match decode_own(data):
                case Open():
                    table, token = self._hall.open(self._address)
                case Enter(code=code, token=claimed):
                    table, token = await self._hall.enter(code, claimed or None, self._address)
                case _:
                    raise TurnedAway("bad_message")
        except TurnedAway as refusal:
            self.close(refusal.code)
            return
        if not self._over:
            self._table, self._key = table, key_of(token)
            table.join(self, token)
            while self._early and not self._over:
                self._handle(table, self._early.pop(0))

    def _handle(self, table: Table, data: bytes) -> None:
        if b'"pong"' in data and isinstance(pong := decode_own(data), Pong):
            sent_at = self._pings.pop(pong.n, None)
            if sent_at is not None:
                table.measure(self._key, now_ms() - sent_at)
            return
        try:
            request = decode_request(data)
        except BadMessage as error:
            self.send([encode(answer(error.id, Refused("bad_message", why=str(error))))])
        else:
            table.receive(self, self._key, request)

    def _wait_for_beat(self) -> None:
        delay = self._hall.limits.ping_ms / 1000
        self._heart = asyncio.get_running_loop().call_later(delay, self._beat)

    def _beat(self) -> None:
        # Silence is counted in beats, so a server that was itself asleep blames nobody.
        self._silent_ms += self._hall.limits.ping_ms
        if self._silent_ms >= self._hall.limits.silence_ms:
            self._link.cut()
            return
        self._wait_for_beat()
        if self._table is not None:
            self.ping()
