"""What a simulation found. `to_dict` is the JSON of `carnet simulate --json`."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from carnet.engine.options import Options
from carnet.engine.record import seed_text
from carnet.lab import estimates
from carnet.lab.estimates import Estimate
from carnet.lab.plan import Plan
from carnet.lab.totals import WHOLE, Measure, Totals

Interval = tuple[float, float] | None


class Seat(NamedTuple):
    seat: int
    win_rate: float
    win_interval: Interval
    loss_rate: float
    loss_interval: Interval


class Standing(NamedTuple):
    bot: str
    win_rate: float
    win_interval: Interval


class Lengths(NamedTuple):
    mean: float
    mean_interval: Interval
    median: float
    min: int
    max: int
    # (length, games), ascending.
    histogram: list[tuple[int, int]]


@dataclass(frozen=True, repr=False)
class _Figures:
    _plan: Plan
    _totals: Totals

    def _rate(self, measure: Measure) -> Estimate:
        return estimates.rate(self._totals, measure)

    @property
    def seats(self) -> list[Seat]:
        return [
            Seat(seat, *self._rate(("win", seat)), *self._rate(("loss", seat)))
            for seat in range(self._plan.players)
        ]

    @property
    def entrants(self) -> list[Standing]:
        names = self._plan.names
        return [Standing(bot, *self._rate(("entrant", i))) for i, bot in enumerate(names)]

    def _reasons(self, figure: Callable[[Measure], Any]) -> dict[str, Any]:
        found = sorted(str(name) for kind, name in self._totals.sums if kind == "reason")
        return {name: figure(("reason", name)) for name in found}

    def _rates(self) -> dict[str, Any]:
        return {
            "seats": [seat._asdict() for seat in self.seats],
            "entrants": [entrant._asdict() for entrant in self.entrants],
        }


class Results(_Figures):
    """The games of one set of house rules. Rates are shares of 1, and intervals are at 95 %."""

    def __init__(self, plan: Plan, totals: Totals, options: Options) -> None:
        super().__init__(plan, totals)
        self.game = plan.game
        self.players = plan.players
        self.seed = plan.seed
        self.options = options
        self.games = totals.games

    @property
    def reasons(self) -> dict[str, int]:
        return self._reasons(lambda measure: self._totals.sums[measure] // WHOLE)

    @property
    def counts(self) -> dict[str, Lengths]:
        seen = self._totals.lengths
        middle, histogram = estimates.median(seen), sorted(seen.items())
        lengths = Lengths(*estimates.mean(seen), middle, min(seen), max(seen), histogram)
        return {self._plan.spec.counts: lengths}

    def to_dict(self) -> dict[str, Any]:
        figures = {
            "options": self.options,
            "reasons": self.reasons,
            "counts": {name: lengths._asdict() for name, lengths in self.counts.items()},
        }
        return plain({**heading(self._plan, self.games), **figures, **self._rates()})

    def __repr__(self) -> str:
        rates = ", ".join(f"{each.bot} {each.win_rate:.1%}" for each in self.entrants)
        return f"<Results of {self.games} games of {self.game}: {rates}>"


class Difference(_Figures):
    """The figures under one value of an option, less those under the first, deal by deal."""

    def _rate(self, measure: Measure) -> Estimate:
        return estimates.rate_difference(self._totals, measure)

    @property
    def reasons(self) -> dict[str, Estimate]:
        return self._reasons(self._rate)

    @property
    def counts(self) -> dict[str, Estimate]:
        return {self._plan.spec.counts: estimates.mean(self._totals.lengths)}

    def to_dict(self) -> dict[str, Any]:
        reasons = {k: {"rate": v.value, "interval": v.interval} for k, v in self.reasons.items()}
        counts = {k: {"mean": v.value, "mean_interval": v.interval} for k, v in self.counts.items()}
        return plain({"reasons": reasons, "counts": counts, **self._rates()})


class Comparison:
    """`results[i]` is for `values[i]`, and `differences[i]` is `results[i + 1] - results[0]`."""

    def __init__(self, plan: Plan, totals: list[Totals]) -> None:
        assert plan.compared is not None
        self._plan = plan
        self.option = plan.compared
        self.values = [options[self.option] for options in plan.variants]
        self.games = totals[0].games
        self.results = [Results(plan, totals[i], each) for i, each in enumerate(plan.variants)]
        self.differences = [Difference(plan, each) for each in totals[len(self.values) :]]

    def to_dict(self) -> dict[str, Any]:
        figures = {
            "option": self.option,
            "values": self.values,
            "results": [each.to_dict() for each in self.results],
            "differences": [each.to_dict() for each in self.differences],
        }
        return plain({**heading(self._plan, self.games), **figures})

    def __repr__(self) -> str:
        return f"<Comparison of {self.option} in {self.values} over {self.games} deals>"


def heading(plan: Plan, games: int) -> dict[str, Any]:
    return {
        "game": plan.game,
        "players": plan.players,
        "seed": plan.seed,
        **({"seed_text": text} if (text := seed_text(plan.seed)) else {}),
        "start": plan.numbers.start,
        "games": games,
        "interrupted": games < len(plan.numbers),
    }


def plain(figures: dict[str, Any]) -> dict[str, Any]:
    """A copy with lists for tuples, equal to what JSON gives back."""
    copy: dict[str, Any] = json.loads(json.dumps(figures))
    return copy
