"""Natural policy gradient for a `Policy`, with a least-squares estimate of a position's worth."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from carnet.bots.policy import Features, Policy
from carnet.engine.rng import Rng

Array = NDArray[np.float64]

# How far a move is credited with what happens many turns later.
_TRACE = 0.85
# How much of what the earlier rounds taught about positions is kept at each round.
_KEPT = 0.7
# Pulls weights towards 0, so that a choice stays uncertain unless certainty pays.
_DECAY = 2e-6


@dataclass
class Episode:
    """One seat's choices in one game."""

    positions: list[list[float]] = field(default_factory=list)
    options: list[list[Features]] = field(default_factory=list)
    chosen: list[int] = field(default_factory=list)
    reward: float = 0.0


class RecordedPolicy(Policy):
    """`position` describes the table to the learner, and may look at hidden cards."""

    def __init__(
        self, weights: dict[str, list[float]], position: Callable[[], list[float]]
    ) -> None:
        super().__init__(weights)
        self.position = position
        self.episode = Episode()

    def pick(self, options: list[Features], players: int, rng: Rng) -> int:
        index = super().pick(options, players, rng)
        if len(options) > 1:
            self.episode.positions.append(self.position())
            self.episode.options.append(options)
            self.episode.chosen.append(index)
        return index


def _matrix(options: list[Features]) -> tuple[list[str], Array]:
    """The names of the features, and a row of their values for each option."""
    alike = defaultdict(list)
    for row, option in enumerate(options):
        alike[tuple(option)].append(row)
    names = sorted({name for keys in alike for name in keys})
    matrix = np.zeros((len(options), len(names)))
    for keys, rows in alike.items():
        columns = [names.index(key) for key in keys]
        matrix[np.ix_(rows, columns)] = [list(options[row].values()) for row in rows]
    return names, matrix


class Learner:
    def __init__(self, weights: dict[str, float]) -> None:
        self.weights = dict(weights)
        self._products: Array | float = 0.0
        self._targets: Array | float = 0.0
        self._worth: Array | None = None

    def learn(self, episodes: list[Episode], distance: float) -> None:
        """Change the weights so that the choices move by about `distance`, in nats."""
        episodes = [episode for episode in episodes if episode.chosen]
        options = [each for episode in episodes for turn in episode.options for each in turn]
        names, features = _matrix(options)
        weights = np.array([self.weights.get(name, 0.0) for name in names])

        counts = np.array([len(turn) for episode in episodes for turn in episode.options])
        starts = np.cumsum(counts) - counts
        scores = features @ weights
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), counts))
        chances = (odds / np.repeat(np.add.reduceat(odds, starts), counts))[:, None]
        centred = features - np.repeat(np.add.reduceat(chances * features, starts), counts, axis=0)
        chosen = starts + np.concatenate([episode.chosen for episode in episodes])

        gradient = self._advantages(episodes) @ centred[chosen] / len(chosen) - _DECAY * weights
        fisher = (chances * centred).T @ centred / len(chosen) + 1e-4 * np.eye(len(names))
        step = np.linalg.solve(fisher, gradient)
        weights += step * np.sqrt(2 * distance / (step @ gradient))
        # Rounded, so that a machine's last bits do not change the next round's games.
        self.weights |= {name: round(float(w), 3) for name, w in zip(names, weights, strict=True)}

    def _advantages(self, episodes: list[Episode]) -> Array:
        """For each choice: how much better things went after it than was expected."""
        plain = np.array([[1.0, *each] for episode in episodes for each in episode.positions])
        rows, columns = np.triu_indices(plain.shape[1])
        inputs = plain[:, rows] * plain[:, columns]
        rewards = np.concatenate([[each.reward] * len(each.chosen) for each in episodes])
        self._products = _KEPT * self._products + inputs.T @ inputs
        self._targets = _KEPT * self._targets + inputs.T @ rewards
        fitted = np.linalg.solve(self._products + 3.0 * np.eye(len(rows)), self._targets)
        # An estimate fitted to these very games would explain away their luck, and their lessons.
        worths = (inputs @ (fitted if self._worth is None else self._worth)).tolist()
        self._worth = fitted

        advantages = []
        for episode in reversed(episodes):
            later, advantage = episode.reward, 0.0
            for _ in episode.chosen:
                worth = worths.pop()
                advantage = later - worth + _TRACE * advantage
                advantages.append(advantage)
                later = worth
        return np.array(advantages[::-1])
