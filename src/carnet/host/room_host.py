"""Runs one room: it takes requests, stores their effects, sends frames, and wakes on time.

No frame is sent before the rows that it shows are stored.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from msgspec.json import encode

from carnet.host.clock import Clock, Timer
from carnet.host.limits import Limits
from carnet.host.outbox import Client, Outbox
from carnet.host.scheduler import TURN_MS, Scheduler, Task
from carnet.host.store import Batch
from carnet.host.writer import Writer
from carnet.room.frames import Answer, WelcomeFrame
from carnet.room.protocol import BackToLobby, Play, Refused, Request, Start, decode_request
from carnet.room.room import Room
from carnet.room.saving import MatchRow

log = logging.getLogger(__name__)

# A shorter wait for the disk is within the room's own margin for jitter.
_SLOW_COMMIT_MS = 15
# The steps of one turn share their frames.
STEPS_A_TURN = 16


@dataclass(frozen=True)
class Services:
    """What all the tables of a registry share."""

    clock: Clock
    scheduler: Scheduler
    writer: Writer
    limits: Limits
    # It is told whether the table crashed, and must close it: the room is ahead of the store.
    on_failure: Callable[["RoomHost", bool], None]
    tell_class: Callable[[str, list[MatchRow]], None]


class RoomHost:
    def __init__(self, room: Room, services: Services) -> None:
        # Its class keeps the table in memory.
        self.pinned = False
        self.code = room.code
        self.room = room
        self._services = services
        self._clock = services.clock
        self._clients: dict[str, list[Client]] = {}
        self._round_trips: dict[str, int] = {}
        # What clients have asked, in order, until the table's turn.
        self._steps: list[tuple[Client, Callable[[], None]]] = []
        self._turn = Task(self._take_turn)
        self._thinking = Task(self._think, background=True)
        self._gathering: Outbox | None = None
        self._writing: Outbox | None = None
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
        self._in_turn(client, partial(self._join, client, key, token))

    def leave(self, client: Client, key: str) -> None:
        self._in_turn(client, partial(self._leave, client, key))

    def receive(self, client: Client, key: str, request: Request) -> None:
        self._in_turn(client, partial(self._receive, client, key, request), type(request) is Play)

    def measure(self, key: str, round_trip_ms: int) -> None:
        if key in self._clients:
            self._round_trips[key] = round_trip_ms
            # This shows and stores nothing, so there is nothing to collect.
            self.room.measure(key, round_trip_ms)

    @property
    def needs_round_trips(self) -> bool:
        return self.room.may_race

    @property
    def is_empty(self) -> bool:
        return not (self._clients or self._steps)

    def idle_for(self, now: int) -> int:
        """How long nobody has been here, or -1 while the table cannot leave memory."""
        busy = self.pinned or not self.is_empty or self._gathering or self._writing
        return -1 if busy else now - self._empty_since

    def close(self, code: str | None) -> None:
        """Stop the room, and forget what was not stored: nobody has seen it."""
        self._closed = True
        if self._timer is not None:
            self._timer.cancel()
        clients = [client for sockets in self._clients.values() for client in sockets]
        clients += [client for client, _ in self._steps]
        for outbox in filter(None, (self._writing, self._gathering)):
            clients.extend(outbox.frames)
        self._clients, self._steps = {}, []
        self._gathering = self._writing = self._timer = None
        for client in clients:
            client.close(code)

    def fill(self, batch: Batch) -> None:
        outbox = self._writing = self._gathering
        self._gathering = None
        if outbox is not None:
            outbox.fill(batch, self.code)

    def stored(self) -> None:
        outbox, self._writing = self._writing, None
        if outbox is not None:
            outbox.deliver()
            if self.room.class_code is not None:
                self._services.tell_class(self.room.class_code, outbox.matches)
            waited = self._clock.now() - outbox.since
            if outbox.moves and waited > _SLOW_COMMIT_MS:
                self._allow_for(waited)

    def not_stored(self) -> None:
        if not self._closed:
            self._services.on_failure(self, False)

    def _in_turn(self, client: Client, step: Callable[[], None], is_a_move: bool = False) -> None:
        if not self._closed:
            client.waiting += 1
            self._steps.append((client, step))
            self._services.scheduler.wake(self._turn, is_a_move)

    def _take_turn(self) -> bool:
        self._run(self._do_steps)
        return bool(self._steps)

    def _do_steps(self) -> None:
        start = self._clock.now()
        # Should the steps not tick the room, a deadline that has passed sets the timer again.
        if not self._steps:
            self.room.tick(start)
        for _ in range(min(len(self._steps), STEPS_A_TURN)):
            client, step = self._steps[0]
            step()
            # Only now, so that a crash closes the client that was joining.
            del self._steps[0]
            client.waiting -= 1
            if self._steps and self._clock.now() - start >= TURN_MS:
                break

    def _think(self) -> bool:
        self._run(self.room.think, self._clock.now())
        return False

    def _join(self, client: Client, key: str, token: str) -> None:
        if key in self._clients:
            # What the device's other sockets are owed is not for this one.
            self._collect()
        try:
            self.room.connect(key, self._clock.now())
        except Refused as refusal:
            client.close(refusal.code)
            return
        sockets = self._clients.setdefault(key, [])
        sockets.append(client)
        outbox = self._outbox()
        outbox.frames[client] = [encode(WelcomeFrame(self.code, token))]
        outbox.then.append(client.ping)
        if len(sockets) > self._services.limits.sockets_per_device:
            sockets.pop(0).close("replaced")

    def _leave(self, client: Client, key: str) -> None:
        sockets = self._clients.get(key, [])
        if client in sockets:
            sockets.remove(client)
            self._empty_since = self._clock.now()
            if not sockets:
                del self._clients[key]
                self._round_trips.pop(key, None)
                self.room.disconnect(key, self._clock.now())

    def _receive(self, client: Client, key: str, request: Request) -> None:
        sockets = self._clients.get(key, [])
        if client not in sockets:
            return
        # An ending is shown before it is cleared away, and earlier answers keep their socket.
        if sockets[-1] is not client or isinstance(request, Start | BackToLobby):
            self._collect()
            # Answers go to a device's last socket.
            sockets.remove(client)
            sockets.append(client)
        self.room.receive(key, request, self._clock.now())

    def _run(self, step: Callable[..., object], *arguments: object) -> None:
        if self._closed:
            return
        try:
            step(*arguments)
            self._collect()
            self._plan()
        except Exception:
            log.exception("Table %s failed, and goes back to its last stored move", self.code)
            self._services.on_failure(self, True)

    def _allow_for(self, waited: int) -> None:
        """A card that waited for the disk reached the screens late. Pings do not see that lag."""
        for key, round_trip in self._round_trips.items():
            self.room.measure(key, round_trip + waited)

    def _outbox(self) -> Outbox:
        if self._gathering is None:
            self._gathering = Outbox(self._clock.now())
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
                if sockets := self._clients.get(key):
                    text = encode(frame)
                    if len(sockets) > 1 and isinstance(frame, Answer):
                        sockets = sockets[-1:]
                    for client in sockets:
                        outbox.add(client, frame, text)
            for key in out.dropped:
                self._empty_since = self._clock.now()
                self._round_trips.pop(key, None)
                for client in self._clients.pop(key, []):
                    outbox.frames.setdefault(client, [])
                    outbox.then.append(partial(client.close, None))
            if outbox.has_rows or self._writing:
                self._services.writer.submit(self)
            else:
                self._gathering = None
                outbox.deliver()

    def _plan(self) -> None:
        if self.room.is_thinking:
            self._services.scheduler.wake(self._thinking)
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
        self._services.scheduler.wake(self._turn)
