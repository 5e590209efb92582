"""A room with its sockets and its timer. Nothing leaves it before its cause is stored."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from msgspec.json import encode

from carnet.room.frames import Answer, Frame
from carnet.room.protocol import Refused, Request
from carnet.room.room import Room
from carnet.room.saving import MoveRow
from carnet.server.codes import key_of
from carnet.server.limits import Limits, now_ms
from carnet.server.store import Batch
from carnet.server.writer import Writer

log = logging.getLogger(__name__)

# A shorter wait for the disk is within the room's own margin for jitter.
_SLOW_COMMIT_MS = 15


class Client(Protocol):
    """One socket."""

    def send(self, frames: list[bytes]) -> None: ...

    def ping(self) -> None: ...

    def close(self, code: str | None) -> None:
        """A code goes out in a `closed` frame. A client that gets none comes back."""


@dataclass(slots=True)
class _Post:
    """What waits for one transaction: the rows, then the frames, then what follows them."""

    since: int = field(default_factory=now_ms)
    state: bytes | None = None
    moves: list[MoveRow] = field(default_factory=list)
    games: list[tuple[int, str, str]] = field(default_factory=list)
    frames: dict[Client, list[bytes]] = field(default_factory=dict)
    then: list[Callable[[], None]] = field(default_factory=list)

    def deliver(self) -> None:
        for client, frames in self.frames.items():
            client.send(frames)
        for step in self.then:
            step()


class Table:
    def __init__(
        self,
        code: str,
        room: Room,
        writer: Writer,
        limits: Limits,
        on_failure: Callable[["Table", bool], None],
    ) -> None:
        """`on_failure(table, crashed)` must close the table: the room is ahead of the store."""
        self.code = code
        self.room = room
        self._writer = writer
        self._limits = limits
        self._on_failure = on_failure
        self._clients: dict[str, list[Client]] = {}
        self._round_trips: dict[str, int] = {}
        self._gathering: _Post | None = None
        self._writing: _Post | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0
        self._empty_since = now_ms()
        self._closed = False

    def join(self, client: Client, token: str) -> None:
        key = key_of(token)
        try:
            self.room.connect(key, now_ms())
        except Refused as refusal:
            client.close(refusal.code)
            return
        except Exception:
            client.close("table_broken")
            self._crash()
            return
        sockets = self._clients.setdefault(key, [])
        sockets.append(client)
        post = self._post()
        post.frames[client] = [encode({"type": "welcome", "code": self.code, "token": token})]
        post.then.append(client.ping)
        if len(sockets) > self._limits.sockets_per_device:
            sockets.pop(0).close("replaced")
        self._run(self.room.tick, now_ms())

    def leave(self, client: Client, key: str) -> None:
        sockets = self._clients.get(key, [])
        if client in sockets:
            sockets.remove(client)
            self._empty_since = now_ms()
            if not sockets:
                del self._clients[key]
                self._round_trips.pop(key, None)
                self._run(self.room.disconnect, key, now_ms())

    def receive(self, client: Client, key: str, request: Request) -> None:
        sockets = self._clients.get(key, [])
        if client in sockets:
            # The socket that asked last stands last, and gets its device's answers.
            if sockets[-1] is not client:
                sockets.remove(client)
                sockets.append(client)
            self._run(self.room.receive, key, request, now_ms())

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
        busy = self._clients or self._gathering or self._writing
        return -1 if busy else now - self._empty_since

    def close(self, code: str | None) -> None:
        """Stop the room, and forget what was not stored: nobody has seen it."""
        self._closed = True
        if self._timer is not None:
            self._timer.cancel()
        clients = [client for sockets in self._clients.values() for client in sockets]
        for post in filter(None, (self._writing, self._gathering)):
            clients.extend(post.frames)
        self._clients = {}
        self._gathering = self._writing = self._timer = None
        for client in clients:
            client.close(code)

    def fill(self, batch: Batch) -> None:
        post = self._writing = self._gathering
        self._gathering = None
        if post is not None:
            if post.state is not None:
                batch.states[self.code] = post.state
            batch.moves += [(self.code, *move) for move in post.moves]
            batch.games += [(self.code, *game) for game in post.games]

    def stored(self) -> None:
        post, self._writing = self._writing, None
        if post is not None:
            post.deliver()
            waited = now_ms() - post.since
            if post.moves and waited > _SLOW_COMMIT_MS:
                self._run(self._allow_for, waited)

    def not_stored(self) -> None:
        if not self._closed:
            self._on_failure(self, False)

    def _run(self, step: Callable[..., object], *arguments: object) -> None:
        try:
            step(*arguments)
            self._collect()
            self._wind_timer()
        except Exception:
            self._crash()

    def _allow_for(self, waited: int) -> None:
        """A card that waited for the disk reached the screens late. Pings do not see that lag."""
        for key, round_trip in self._round_trips.items():
            self.room.measure(key, round_trip + waited)

    def _crash(self) -> None:
        log.exception("Table %s failed, and goes back to its last stored move", self.code)
        self._on_failure(self, True)

    def _post(self) -> _Post:
        if self._gathering is None:
            self._gathering = _Post()
        return self._gathering

    def _collect(self) -> None:
        out = self.room.drain()
        if self._gathering or out.frames or out.state or out.moves or out.finished or out.dropped:
            post = self._post()
            post.state = out.state or post.state
            post.moves += out.moves
            post.games += out.finished
            for key, frame in out.frames:
                self._address(post, key, frame)
            for key in out.dropped:
                self._empty_since = now_ms()
                self._round_trips.pop(key, None)
                for client in self._clients.pop(key, []):
                    post.frames.setdefault(client, [])
                    post.then.append(partial(client.close, None))
            if post.state or post.moves or post.games or self._writing:
                self._writer.submit(self)
            else:
                self._gathering = None
                post.deliver()

    def _address(self, post: _Post, key: str, frame: Frame) -> None:
        sockets = self._clients.get(key)
        if sockets:
            text = encode(frame)
            for client in sockets[-1:] if isinstance(frame, Answer) else sockets:
                post.frames.setdefault(client, []).append(text)

    def _wind_timer(self) -> None:
        deadline = self.room.deadline()
        # A timer that is too early is left to ring: that is cheaper than moving it at every move.
        if deadline is None or self._closed or (self._timer and self._timer_at <= deadline):
            return
        if self._timer is not None:
            self._timer.cancel()
        self._timer_at = deadline
        delay = max(1, deadline - now_ms()) / 1000
        self._timer = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        self._timer = None
        self._run(self.room.tick, now_ms())
