"""How a game ended."""

from typing import Any


class Outcome:
    """`winners` and `losers` are ascending seats; `scores` is by seat."""

    def __init__(
        self,
        winners: list[int],
        losers: list[int],
        scores: list[int],
        reason: str,
        counts: dict[str, int],
    ) -> None:
        self.winners = winners
        self.losers = losers
        self.scores = scores
        self.reason = reason
        self.counts = counts

    def to_dict(self) -> dict[str, Any]:
        return {
            "winners": list(self.winners),
            "losers": list(self.losers),
            "scores": list(self.scores),
            "reason": self.reason,
            "counts": dict(self.counts),
        }

    def copy(self) -> "Outcome":
        return Outcome(**self.to_dict())

    def __reduce__(self) -> tuple[Any, ...]:
        return Outcome, (self.winners, self.losers, self.scores, self.reason, self.counts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outcome) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        fields = ", ".join([f"{name}={value!r}" for name, value in self.to_dict().items()])
        return f"Outcome({fields})"


def highest(values: list[int]) -> list[int]:
    """The seats that share the highest value."""
    best = max(values)
    return [seat for seat, value in enumerate(values) if value == best]


def lowest(values: list[int]) -> list[int]:
    return highest([-value for value in values])
