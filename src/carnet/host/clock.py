"""Time as the host needs it, in milliseconds: from an event loop, or moved on by hand."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> int: ...

    def call_later(self, delay_ms: int, callback: Callable[[], None]) -> Timer:
        """With no delay, the callback still waits until the current call has returned."""


class LoopClock:
    def __init__(self, loop: "AbstractEventLoop") -> None:
        self._loop = loop

    def now(self) -> int:
        return time.monotonic_ns() // 1_000_000

    def call_later(self, delay_ms: int, callback: Callable[[], None]) -> Timer:
        loop = self._loop
        return loop.call_later(delay_ms / 1000, callback) if delay_ms else loop.call_soon(callback)


@dataclass(eq=False)
class _ManualTimer:
    at: int
    callback: Callable[[], None]
    pending: list["_ManualTimer"]

    def cancel(self) -> None:
        if self in self.pending:
            self.pending.remove(self)


class ManualClock:
    """Time passes only in `advance`. Call `advance(0)` after passing on a client's message."""

    def __init__(self) -> None:
        self._now = 0
        self._timers: list[_ManualTimer] = []

    def now(self) -> int:
        return self._now

    def call_later(self, delay_ms: int, callback: Callable[[], None]) -> Timer:
        self._timers.append(_ManualTimer(self._now + delay_ms, callback, self._timers))
        return self._timers[-1]

    def due_in(self) -> int | None:
        return min((timer.at - self._now for timer in self._timers), default=None)

    def advance(self, duration_ms: int) -> None:
        end = self._now + duration_ms
        while self._timers and (timer := min(self._timers, key=lambda each: each.at)).at <= end:
            timer.cancel()
            self._now = timer.at
            timer.callback()
        self._now = end
