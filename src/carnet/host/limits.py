"""The limits that docs/hosting.md states, and the means to count against them."""

from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network

DAY_MS = 24 * 3600 * 1000


@dataclass(frozen=True)
class Rate:
    """`burst` at once, then one more `every_ms`."""

    burst: int
    every_ms: int


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 4096
    messages: Rate = Rate(300, 10)
    unread_bytes: int = 1 << 20
    connections: int = 10_000
    sockets_per_device: int = 8
    wrong_codes: Rate = Rate(200, 5000)
    new_tables: Rate = Rate(1000, 60_000)
    live_tables: int = 2000
    stored_tables: int = 20_000
    stored_classes: int = 1000
    ping_ms: int = 2000
    silence_ms: int = 8000
    idle_ms: int = 120_000
    unplayed_ms: int = 7 * DAY_MS
    forgotten_ms: int = 30 * DAY_MS
    sweep_ms: int = 30_000

    def most_seated(self, with_token: bool) -> int:
        """The last tenth is for pages and getting in, and the one before for coming back."""
        return self.connections * (9 if with_token else 8) // 10


USUAL_LIMITS = Limits()


class Allowance:
    """A token bucket, kept as the time at which it will be full again."""

    __slots__ = ("full_at", "rate")

    def __init__(self, rate: Rate) -> None:
        self.rate = rate
        self.full_at = 0

    def spent(self, now: int) -> bool:
        return self.full_at - now > (self.rate.burst - 1) * self.rate.every_ms

    def take(self, now: int) -> bool:
        if self.spent(now):
            return False
        self.full_at = max(self.full_at, now) + self.rate.every_ms
        return True


class Allowances:
    """One allowance for each client address. A client with no address has no limit."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._of: dict[str, Allowance] = {}

    def spent(self, address: str | None, now: int) -> bool:
        allowance = None if address is None else self._of.get(_network_of(address))
        return allowance is not None and allowance.spent(now)

    def take(self, address: str | None, now: int) -> bool:
        if address is None:
            return True
        return self._of.setdefault(_network_of(address), Allowance(self._rate)).take(now)

    def forget_full(self, now: int) -> None:
        self._of = {address: one for address, one in self._of.items() if one.full_at > now}


def _network_of(address: str) -> str:
    """An IPv6 client has a whole /64 to pick addresses from, so it counts as one."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
