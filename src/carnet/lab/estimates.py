"""Figures and their 95 % intervals, from exact sums. docs/simulation.md gives the methods."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from carnet.lab.totals import WHOLE, Measure, Totals

_Z = 1.959964
# With fewer games than this, the normal interval of a mean is too narrow to be honest.
_ENOUGH_FOR_A_MEAN = 30


class Estimate(NamedTuple):
    value: float
    interval: tuple[float, float] | None

    def excludes_zero(self) -> bool:
        return self.interval is not None and not self.interval[0] <= 0 <= self.interval[1]


def rate(totals: Totals, measure: Measure) -> Estimate:
    """Wilson's interval. Split wins vary less than whole ones, which counts as more games."""
    games, total = totals.games, totals.sums[measure]
    share = total / (games * WHOLE)
    spread = games * totals.squares[measure] - total * total
    size = games * total * (games * WHOLE - total) / spread if spread else games
    return Estimate(share, wilson(share, size))


def wilson(share: float, games: float) -> tuple[float, float]:
    pull = _Z * _Z / games
    centre = (share + pull / 2) / (1 + pull)
    half = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    low, high = max(centre - half, 0.0), min(centre + half, 1.0)
    return min(low, share), max(high, share)


def cautious_rate(totals: Totals, measure: Measure) -> Estimate:
    """As `rate`, but a few games that happen to be alike do not narrow the interval."""
    if totals.games < _ENOUGH_FOR_A_MEAN:
        totals = replace(totals, squares=Counter({measure: totals.sums[measure] * WHOLE}))
    return rate(totals, measure)


def rate_difference(differences: Totals, measure: Measure) -> Estimate:
    """Agresti and Min's interval for matched pairs: Wald's, with two imaginary games added."""
    total = differences.sums[measure] / WHOLE
    squares = differences.squares[measure] / WHOLE**2
    size = differences.games + 2
    half = _Z * sqrt(squares + 1 - total * total / size) / size
    centre = total / size
    return Estimate(total / differences.games, (max(centre - half, -1.0), min(centre + half, 1.0)))


def mean(histogram: Mapping[int, int]) -> Estimate:
    games = sum(histogram.values())
    total = sum(value * count for value, count in histogram.items())
    average = total / games
    if games < _ENOUGH_FOR_A_MEAN:
        return Estimate(average, None)
    squares = sum(value * value * count for value, count in histogram.items())
    half = _Z * sqrt((games * squares - total * total) / (games - 1)) / games
    return Estimate(average, (average - half, average + half))


def median(histogram: Mapping[int, int]) -> float:
    games = sum(histogram.values())
    return (nth(histogram, (games - 1) // 2) + nth(histogram, games // 2)) / 2


def nth(histogram: Mapping[int, int], place: int) -> int:
    """The value at this place, from 0, among the games in ascending order."""
    for value in sorted(histogram):
        place -= histogram[value]
        if place < 0:
            return value
    raise IndexError("there are not so many games")
