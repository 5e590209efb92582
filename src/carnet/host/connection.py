"""One client's side of docs/protocol.md: getting in, pings, and the limit on its messages."""

import secrets
from concurrent.futures import Future
from functools import partial
from typing import Protocol

from msgspec.json import encode

from carnet.host.clock import Timer
from carnet.host.limits import Allowance
from carnet.host.registry import Admission, NotAdmitted, Place, Registry
from carnet.host.store import settle
from carnet.room import protocol
from carnet.room.frames import ClosedFrame, PingFrame, RefusedFrame

_PINGS_REMEMBERED = 4


class Link(Protocol):
    """A front end's way to reach one client. No call may wait for the client."""

    def write(self, frames: list[bytes]) -> None:
        """Send each frame, a JSON text, as one message."""

    def finish(self) -> None:
        """Close after what was written."""

    def cut(self) -> None:
        """Close at once."""


class Connection:
    def __init__(self, registry: Registry, link: Link, address: str | None = None) -> None:
        """A client with no `address` is on this very device: it gets no pings and no limits."""
        self._registry = registry
        self._clock = registry.clock
        self._link = link
        self.address = address
        self.waiting = 0
        self._allowance = Allowance(registry.limits.messages)
        self._table: Place | None = None
        self._key = ""
        self._token: str | None = None
        # Messages that came while the client was getting in. None before its first message.
        self._early: list[bytes] | None = None
        self._pings: dict[int, int] = {}
        self._silent_ms = 0
        self._sent_since_beat = False
        self._over = False
        self._heartbeat: Timer | None = None
        if address is not None:
            self._wait_for_heartbeat()

    @property
    def table_code(self) -> str | None:
        return None if self._table is None else self._table.code

    def count_frame(self) -> bool:
        """Call for each frame of any kind that comes over a network. False if it is too many."""
        # Until its first message, nothing that a client sends buys it more time.
        if self._early is not None:
            self._silent_ms = 0
        backlog = self.waiting + len(self._early or ())
        if not self._over and (
            backlog >= self._allowance.rate.burst or not self._allowance.take(self._clock.now())
        ):
            self.close("too_fast")
        return not self._over

    def receive(self, message: bytes) -> None:
        if self._table is not None:
            self._handle(self._table, message)
        elif self._over:
            return
        elif self._early is not None:
            self._early.append(message)
        else:
            self._early, self._silent_ms = [], 0
            self._ask_admission(message).add_done_callback(self._join)

    def send(self, frames: list[bytes]) -> None:
        if not self._over:
            self._sent_since_beat = True
            self._link.write(frames)

    def ping(self) -> None:
        if self.address is None:
            return
        # With a random number, a client cannot answer ahead of time and seem to have no lag.
        number = secrets.randbits(30)
        self._pings[number] = self._clock.now()
        if len(self._pings) > _PINGS_REMEMBERED:
            del self._pings[next(iter(self._pings))]
        self.send([encode(PingFrame(number))])

    def close(self, code: str | None) -> None:
        if code is not None:
            self.send([encode(ClosedFrame(code))])
        self._link.finish()
        self.end()

    def end(self) -> None:
        """Call when the link is gone, or going."""
        if not self._over:
            self._over = True
            if self._heartbeat is not None:
                self._heartbeat.cancel()
            table, self._table = self._table, None
            if table is not None:
                self._registry.seated -= 1
                # Not at once: the table may be in the middle of sending.
                self._clock.call_later(0, partial(table.leave, self, self._key))

    def _ask_admission(self, message: bytes) -> Future[Admission]:
        first = protocol.decode_host_message(message)
        if isinstance(first, protocol.Enter | protocol.EnterClass):
            self._token = first.token
        if isinstance(first, protocol.Enter):
            return self._registry.enter(first.code, first.token or None, self.address)
        if isinstance(first, protocol.EnterClass) and self._registry.classes is not None:
            return self._registry.classes.enter(first, self.address)
        return settle(Future(), self._open, first)

    def _open(self, first: protocol.HostMessage | None) -> Admission:
        if isinstance(first, protocol.OpenClass) and self._registry.classes is not None:
            return self._registry.classes.open(self.address)
        if not isinstance(first, protocol.Open):
            raise NotAdmitted("bad_message")
        return self._registry.open(self.address)

    def _join(self, admission: Future[Admission]) -> None:
        try:
            table, token = admission.result()
        except NotAdmitted as refusal:
            self.close(refusal.code)
            return
        registry = self._registry
        if registry.seated >= registry.limits.most_seated(with_token=token == self._token):
            self.close("server_full")
        elif not self._over:
            registry.seated += 1
            self._table, self._key = table, self._registry.key_of(token)
            table.join(self, self._key, token)
            while self._early and not self._over:
                self._handle(table, self._early.pop(0))

    def _handle(self, table: Place, message: bytes) -> None:
        pong = protocol.decode_host_message(message) if b'"pong"' in message else None
        if isinstance(pong, protocol.Pong):
            sent_at = self._pings.pop(pong.n, None)
            if sent_at is not None:
                table.measure(self._key, self._clock.now() - sent_at)
            return
        try:
            request = table.decode(message)
        except protocol.BadMessage as error:
            self.send([encode(RefusedFrame(error.id, "bad_message", {"why": str(error)}))])
        else:
            table.receive(self, self._key, request)

    def _wait_for_heartbeat(self) -> None:
        self._heartbeat = self._clock.call_later(self._registry.limits.ping_ms, self._beat)

    def _beat(self) -> None:
        # Silence is counted in heartbeats, so time that the computer spent asleep does not count.
        self._silent_ms += self._registry.limits.ping_ms
        if self._silent_ms >= self._registry.limits.silence_ms:
            self._link.cut()
            return
        self._wait_for_heartbeat()
        # With many tables, pings cost as much as moves. Moves too show that a link is alive.
        lively = self._sent_since_beat and self._silent_ms <= self._registry.limits.ping_ms
        if self._table is not None and (not lively or self._table.needs_round_trips):
            self.ping()
        self._sent_since_beat = False
