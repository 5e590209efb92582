"""Choosing among options by weighted features. benchmarks/fit_bots.py fits the weights."""

from math import exp

from mypy_extensions import mypyc_attr

from carnet.engine.rng import Rng

# What is true of one option, by name. A feature that is left out is 0.
Features = dict[str, float]


@mypyc_attr(allow_interpreted_subclasses=True)
class Policy:
    """Better options are likelier, but not certain, so that a rival cannot foresee the choice."""

    def __init__(self, weights: dict[str, list[float]]) -> None:
        """A feature has a weight for two players, one for three, and so on. The last repeats."""
        self._weights = weights

    def scores(self, options: list[Features], players: int) -> list[float]:
        scores = []
        for features in options:
            score = 0.0
            for name, value in features.items():
                weights = self._weights[name]
                score += weights[min(players - 2, len(weights) - 1)] * value
            scores.append(score)
        return scores

    def best(self, options: list[Features], players: int) -> int:
        scores = self.scores(options, players)
        return scores.index(max(scores))

    def pick(self, options: list[Features], players: int, rng: Rng) -> int:
        scores = self.scores(options, players)
        highest = max(scores)
        # Whole numbers, so that the last bit of `exp`, which differs by machine, does not count.
        tickets = [round(10_000 * exp(score - highest)) for score in scores]
        drawn = rng.below(sum(tickets))
        index = 0
        while drawn >= tickets[index]:
            drawn -= tickets[index]
            index += 1
        return index
