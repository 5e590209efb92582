"""Runs one room: it takes requests, stores their effects, sends frames, and wakes on time.

No frame is sent before the rows that it shows are stored.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from msgspec.json import encode

from carnet.host.clock import Clock, Timer
from carnet.host.limits import Limits
from carnet.host.store import Batch
from carnet.host.writer import Writer
from carnet.room.frames import Answer, Frame, WelcomeFrame
from carnet.room.protocol import Refused, Request, decode_request
from carnet.room.room import Room
from carnet.room.saving import MatchRow, MoveRow

log = logging.getLogger(__name__)

# A shorter wait for the disk is within the room's own margin for jitter.
_SLOW_COMMIT_MS = 15


class Client(Protocol):
    """One `Connection`."""

    address: str | None

    def send(self, frames: list[bytes]) -> None: ...

    def ping(self) -> None: ...

    def close(self, code: str | None) -> None:
        """A code is sent in a `closed` frame. Without one, the client will reconnect."""


@dataclass(slots=True)
class _Outbox:
    """What waits for one transaction: the rows, then the frames, then what follows them."""

    since: int
    state: bytes | None = None
    moves: list[MoveRow] = field(default_factory=list)
    matches: list[MatchRow] = field(default_factory=list)
    erased: bool = False
    frames: dict[Client, list[bytes]] = field(default_factory=dict)
    then: list[Callable[[], None]] = field(default_factory=list)

    def deliver(self) -> None:
        for client, frames in self.frames.items():
            client.send(frames)
        for step in self.then:
            step()


class RoomHost:
    def __init__(
        self,
        room: Room,
        clock: Clock,
        writer: Writer,
        limits: Limits,
        on_failure: Callable[["RoomHost", bool], None],
        tell_class: Callable[[str, list[MatchRow]], None],
    ) -> None:
        """`on_failure(table, crashed)` must close the table: the room is ahead of the store."""
        # Its class keeps the table in memory.
        self.pinned = False
        self._tell_class = tell_class
        self.code = room.code
        self.room = room
        self._clock = clock
        self._writer = writer
        self._limits = limits
        self._on_failure = on_failure
        self._clients: dict[str, list[Client]] = {}
        self._round_trips: dict[str, int] = {}
        self._gathering: _Outbox | None = None
        self._writing: _Outbox | None = None
        self._timer: Timer | None = None
        self._timer_at = 0
        self._empty_since = self._clock.now()
        self._closed = False

    def decode(self, message: bytes) -> Request:
        return decode_request(message)

    def change(self, step: Callable[[int], object]) -> Refused | None:
        """Call a method of the room with the time, as a class does. Returns its refusal."""
        try:
            step(self._clock.now())
        except Refused as refused:
            return refused
        finally:
            self._run(self.room.tick, self._clock.now())
        return None

    def join(self, client: Client, key: str, token: str) -> None:
        try:
            self.room.connect(key, self._clock.now())
        except Refused as refusal:
            client.close(refusal.code)
            return
        except Exception:
            client.close("table_broken")
            self._crash()
            return
        sockets = self._clients.setdefault(key, [])
        sockets.append(client)
        outbox = self._outbox()
        outbox.frames[client] = [encode(WelcomeFrame(self.code, token))]
        outbox.then.append(client.ping)
        if len(sockets) > self._limits.sockets_per_device:
            sockets.pop(0).close("replaced")
        self._run(self.room.tick, self._clock.now())

    def leave(self, client: Client, key: str) -> None:
        sockets = self._clients.get(key, [])
        if client in sockets:
            sockets.remove(client)
            self._empty_since = self._clock.now()
            if not sockets:
                del self._clients[key]
                self._round_trips.pop(key, None)
                self._run(self.room.disconnect, key, self._clock.now())

    def receive(self, client: Client, key: str, request: Request) -> None:
        sockets = self._clients.get(key, [])
        if client in sockets:
            # Answers go to a device's last socket, so the one that asks is moved there.
            if sockets[-1] is not client:
                sockets.remove(client)
                sockets.append(client)
            self._run(self.room.receive, key, request, self._clock.now())

    def measure(self, key: str, round_trip_ms: int) -> None:
        if key in self._clients:
            self._round_trips[key] = round_trip_ms
            # This shows and stores nothing, so there is nothing to collect.
            self.room.measure(key, round_trip_ms)

    @property
    def is_empty(self) -> bool:
        return not self._clients

    def idle_for(self, now: int) -> int:
        """How long nobody has been here, or -1 while the table cannot leave memory."""
        busy = self.pinned or self._clients or self._gathering or self._writing
        return -1 if busy else now - self._empty_since

    def close(self, code: str | None) -> None:
        """Stop the room, and forget what was not stored: nobody has seen it."""
        self._closed = True
        if self._timer is not None:
            self._timer.cancel()
        clients = [client for sockets in self._clients.values() for client in sockets]
        for outbox in filter(None, (self._writing, self._gathering)):
            clients.extend(outbox.frames)
        self._clients = {}
        self._gathering = self._writing = self._timer = None
        for client in clients:
            client.close(code)

    def fill(self, batch: Batch) -> None:
        outbox = self._writing = self._gathering
        self._gathering = None
        if outbox is not None:
            if outbox.state is not None:
                batch.states[self.code] = outbox.state
            batch.moves += [(self.code, *move) for move in outbox.moves]
            batch.matches += [(self.code, *match) for match in outbox.matches]
            if outbox.erased:
                batch.erased.add(self.code)

    def stored(self) -> None:
        outbox, self._writing = self._writing, None
        if outbox is not None:
            outbox.deliver()
            if self.room.class_code is not None:
                self._tell_class(self.room.class_code, outbox.matches)
            waited = self._clock.now() - outbox.since
            if outbox.moves and waited > _SLOW_COMMIT_MS:
                self._run(self._allow_for, waited)

    def not_stored(self) -> None:
        if not self._closed:
            self._on_failure(self, False)

    def _run(self, step: Callable[..., object], *arguments: object) -> None:
        try:
            step(*arguments)
            self._collect()
            self._set_timer()
        except Exception:
            self._crash()

    def _allow_for(self, waited: int) -> None:
        """A card that waited for the disk reached the screens late. Pings do not see that lag."""
        for key, round_trip in self._round_trips.items():
            self.room.measure(key, round_trip + waited)

    def _crash(self) -> None:
        log.exception("Table %s failed, and goes back to its last stored move", self.code)
        self._on_failure(self, True)

    def _outbox(self) -> _Outbox:
        if self._gathering is None:
            self._gathering = _Outbox(self._clock.now())
        return self._gathering

    def _collect(self) -> None:
        out = self.room.drain()
        if self._gathering or out.frames or out.state or out.moves or out.finished or out.dropped:
            outbox = self._outbox()
            outbox.state = out.state or outbox.state
            outbox.erased |= out.erased
            outbox.moves += out.moves
            outbox.matches += out.finished
            for key, frame in out.frames:
                self._queue(outbox, key, frame)
            for key in out.dropped:
                self._empty_since = self._clock.now()
                self._round_trips.pop(key, None)
                for client in self._clients.pop(key, []):
                    outbox.frames.setdefault(client, [])
                    outbox.then.append(partial(client.close, None))
            if outbox.state or outbox.moves or outbox.matches or outbox.erased or self._writing:
                self._writer.submit(self)
            else:
                self._gathering = None
                outbox.deliver()

    def _queue(self, outbox: _Outbox, key: str, frame: Frame) -> None:
        sockets = self._clients.get(key)
        if sockets:
            text = encode(frame)
            for client in sockets[-1:] if isinstance(frame, Answer) else sockets:
                outbox.frames.setdefault(client, []).append(text)

    def _set_timer(self) -> None:
        deadline = self.room.deadline()
        # A timer that is too early is left to fire: that is cheaper than moving it at every move.
        if deadline is None or self._closed or (self._timer and self._timer_at <= deadline):
            return
        if self._timer is not None:
            self._timer.cancel()
        self._timer_at = deadline
        self._timer = self._clock.call_later(max(1, deadline - self._clock.now()), self._wake)

    def _wake(self) -> None:
        self._timer = None
        self._run(self.room.tick, self._clock.now())
