"""The devices at a table: which are here, how slow their links are, and which is the host."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter

from carnet.room.protocol import Refused

MAX_DEVICES = 80
MAX_LAG_MS = 500
# Long enough for a reload, so that the host keeps the role.
HOST_GRACE_MS = 10_000

_ROUND_TRIPS_KEPT = 8
# The next round trip may be slower than any measured so far.
_JITTER_FACTOR = 1.25
_JITTER_MS = 30
_IS_CONNECTED = attrgetter("connected")


@dataclass(slots=True)
class Device:
    key: str
    connected: bool = False
    # None until the room is first told the time, as after a restart.
    left_at: int | None = None
    face_sent_at: int | None = None
    round_trips: tuple[float, ...] = ()

    def measure(self, round_trip_ms: float) -> None:
        self.round_trips = (*self.round_trips[1 - _ROUND_TRIPS_KEPT :], round_trip_ms)

    def lag_allowance(self) -> int:
        """The most lag that this device may claim."""
        if not self.round_trips:
            return 0
        return min(int(max(self.round_trips) * _JITTER_FACTOR) + _JITTER_MS, MAX_LAG_MS)

    def grace_end(self, now: int) -> int | None:
        """For a device that has only just left, the time at which it loses the host role."""
        if self.connected or self.left_at is None:
            return None
        end = self.left_at + HOST_GRACE_MS
        return end if end > now else None


class Devices:
    """In order of arrival."""

    def __init__(self, keys: list[str], founder: str | None) -> None:
        self.founder = founder
        self._by_key = {key: Device(key) for key in keys}

    def __iter__(self) -> Iterator[Device]:
        return iter(self._by_key.values())

    def __contains__(self, key: str) -> bool:
        return key in self._by_key

    def __getitem__(self, key: str) -> Device:
        return self._by_key[key]

    def is_here(self, key: str | None) -> bool:
        return key in self._by_key and self._by_key[key].connected

    def may_erase(self, key: str, host: str | None) -> bool:
        """A guest who is host only while the founder's phone sleeps may not erase their table."""
        return key == self.founder or (key == host and self.founder not in self._by_key)

    def here(self) -> list[Device]:
        return [device for device in self if device.connected]

    def anyone_here(self) -> bool:
        return any(map(_IS_CONNECTED, self._by_key.values()))

    def admit(self, key: str, with_claims: set[str]) -> None:
        """At a full table, an absent device with no claim to a seat makes way."""
        if not self._by_key:
            self.founder = key
        if key not in self._by_key and len(self._by_key) >= MAX_DEVICES:
            kept = with_claims | {self.founder}
            idle = [device for device in self if not device.connected and device.key not in kept]
            if not idle:
                raise Refused("table_full")
            self.forget(idle[0].key)
        self._by_key.setdefault(key, Device(key)).connected = True

    def expect(self, key: str) -> None:
        """Let a device in when it comes."""
        self._by_key.setdefault(key, Device(key))

    def forget(self, key: str) -> None:
        del self._by_key[key]

    def host(self, with_players: set[str], now: int) -> str | None:
        """The founder; in their absence the first device with a player, or else any other."""
        for device in self:
            if device.left_at is None:
                device.left_at = now
        for device in sorted(
            self, key=lambda d: (d.key != self.founder, d.key not in with_players)
        ):
            if device.connected or device.grace_end(now) is not None:
                return device.key
        return None
