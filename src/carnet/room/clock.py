"""Match time, which a pause stops and a hurry speeds up."""

from math import ceil


class Clock:
    def __init__(self, match_time: int = 0) -> None:
        self.speed = 0.0
        self._match_time = match_time
        # The real time of the last change of speed.
        self.since = 0

    def at(self, now: int) -> int:
        return self._match_time + int((now - self.since) * self.speed)

    def when(self, match_time: int) -> int | None:
        """The first real time at which the clock shows `match_time`; None while it is stopped."""
        if self.speed == 0:
            return None
        real = self.since + ceil((match_time - self._match_time) / self.speed)
        # Rounding in the division can leave it a hair short.
        return real if self.at(real) >= match_time else real + 1

    def set_speed(self, speed: float, now: int) -> None:
        if speed != self.speed:
            self._match_time = self.at(now)
            self.since = now
            self.speed = speed
