"""The Gymnasium vector environment: one seat against bots, at many tables, in this process."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from carnet.engine.errors import IllegalAction, InvalidSetup, quoted
from carnet.engine.match import Match
from carnet.engine.spec import Setup
from carnet.lab.plan import checked_count
from carnet.rl.common import FLAG, FLOAT, TaskEnv
from carnet.rl.core.opponents import Opponents
from carnet.rl.core.tables import Batch, new_tables

Array = NDArray[Any]

_MOST_TABLES = 100_000


class VectorCardEnv(TaskEnv, VectorEnv[Array, Any, Array]):
    """Made by `carnet.rl.vector`. Each table plays as a `carnet.rl.single` does."""

    def __init__(self, opponents: Opponents, num_envs: int) -> None:
        super().__init__(opponents.task)
        self.num_envs = checked_count("num_envs", num_envs, 1, _MOST_TABLES)
        self.metadata = {"render_modes": [], "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.single_observation_space = self._new_box()
        self.single_action_space = spaces.Discrete(len(self.actions))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._tables = new_tables(opponents, self.num_envs)

    @property
    def matches(self) -> list[Match]:
        """The game at each table, to read or save. They know every secret."""
        return [Match(self._tables.episode(table).raw_match) for table in range(self.num_envs)]

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """Table N is dealt from `seed + N`, or from `seed[N]`.

        Of `options`, only Gymnasium's `reset_mask` is read: the tables to deal again.
        """
        seeds = self._seeds(seed)
        chosen = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs))
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise InvalidSetup(f"reset_mask must be {self.num_envs} booleans, not {quoted(chosen)}")
        for table in np.flatnonzero(chosen).tolist():
            self._tables.reset(table, seeds[table])
        super().reset(seed=None if seeds[0] is None else abs(seeds[0]))
        observations = self._new_observations()
        return observations, self._info(self._tables.observe(observations.data))

    def _seeds(self, seed: object) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, list | tuple) and np.ndim(seed) == 0:  # type: ignore[arg-type]
            first = self._checked_seed(seed)
            return list(range(first, first + self.num_envs))
        seeds = list(seed)  # type: ignore[call-overload]
        if len(seeds) != self.num_envs:
            raise InvalidSetup(f"give one seed, or {self.num_envs} of them, not {len(seeds)}")
        return [None if each is None else self._checked_seed(each) for each in seeds]

    def _checked_seed(self, seed: object) -> int:
        return Setup(self._task.spec, self._task.players, seed, self._task.options).seed

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        """A table whose game ended at the last step ignores its action, and is dealt again."""
        numbers = actions.tolist() if hasattr(actions, "tolist") else actions
        if not isinstance(numbers, list | tuple) or len(numbers) != self.num_envs:
            why = f"give {self.num_envs} actions, one for each table, not {quoted(actions)}"
            raise IllegalAction(why, "unreadable")
        observations = self._new_observations()
        batch = self._tables.step(list(numbers), observations.data)
        info = self._info(batch)
        rewards = np.zeros(self.num_envs)
        terminated, truncated = np.zeros(self.num_envs, bool), np.zeros(self.num_envs, bool)
        outcomes = np.full(self.num_envs, None)
        for table in batch.ended:
            episode = self._tables.episode(table)
            rewards[table] = episode.reward()
            (truncated if episode.raw_match.stopped else terminated)[table] = True
            assert episode.raw_match.game.outcome is not None
            outcomes[table] = episode.raw_match.game.outcome.to_dict()
        info |= {"outcome": outcomes, "_outcome": terminated | truncated}
        return observations, rewards, terminated, truncated, info

    def _new_observations(self) -> Array:
        return np.empty((self.num_envs, self._task.encoder.size), FLOAT)

    def _info(self, batch: Batch) -> dict[str, Any]:
        illegal = np.zeros(self.num_envs, bool)
        illegal[batch.forbidden] = True
        # In Gymnasium, `_KEY` says which tables have `KEY`.
        return {
            "action_mask": np.frombuffer(batch.masks, FLAG).reshape(self.num_envs, -1),
            "_action_mask": np.ones(self.num_envs, bool),
            "illegal_action": illegal,
            "_illegal_action": np.ones(self.num_envs, bool),
        }
