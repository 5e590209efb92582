"""Learning how the other players play."""


class Frequency:
    """How often a player does something, starting from what is usual."""

    def __init__(self, usual: float, weight: float) -> None:
        self._done = usual * weight
        self._chances = weight

    def note(self, done: float, chances: float = 1.0) -> None:
        self._done += done
        self._chances += chances

    def rate(self) -> float:
        return self._done / self._chances
