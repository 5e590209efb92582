"""Sums over games. They are integers, so no way of sharing out the games can change them."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Final

from carnet.engine.journal import SPECTATOR
from carnet.lab.plan import Plan, entrant_at

# One win, in parts that any number of winners can share.
WHOLE: Final = math.lcm(*range(1, SPECTATOR + 1))

# ("win", seat), ("loss", seat), ("entrant", index) or ("reason", name).
Measure = tuple[str, int | str]
# Winners, losers and reason.
Ending = tuple[tuple[int, ...], tuple[int, ...], str]
# Games by (rotation of the seats, ending, ending to subtract when comparing variants).
EndingCounts = dict[tuple[int, Ending, Ending | None], int]


@dataclass(frozen=True)
class Totals:
    games: int = 0
    sums: Counter[Measure] = field(default_factory=Counter)
    squares: Counter[Measure] = field(default_factory=Counter)
    # How many games had each length.
    lengths: Counter[int] = field(default_factory=Counter)

    def __add__(self, other: "Totals") -> "Totals":
        # Counter's own + would drop the negative sums of a difference.
        sums = self.sums.copy()
        sums.update(other.sums)
        return Totals(
            self.games + other.games,
            sums,
            self.squares + other.squares,
            self.lengths + other.lengths,
        )


def totals_of(plan: Plan, endings: EndingCounts, lengths: dict[int, int]) -> Totals:
    totals = Totals(sum(lengths.values()), lengths=Counter(lengths))
    for (turn, ending, subtracted), games in endings.items():
        values = _measures(plan, turn, ending)
        if subtracted:
            values.subtract(_measures(plan, turn, subtracted))
        for measure, value in values.items():
            totals.sums[measure] += games * value
            totals.squares[measure] += games * value * value
    return totals


def _measures(plan: Plan, turn: int, ending: Ending) -> Counter[Measure]:
    winners, losers, reason = ending
    entrants = len(plan.entrants)
    winning = {entrant_at(seat, turn, entrants) for seat in winners}
    values: Counter[Measure] = Counter({("reason", reason): WHOLE})
    for entrant in winning:
        values["entrant", entrant] = WHOLE // len(winning)
    for seat in winners:
        values["win", seat] = WHOLE // len(winning)
    for seat in losers:
        values["loss", seat] = WHOLE
    return values
