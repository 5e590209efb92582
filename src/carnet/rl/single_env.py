"""The Gymnasium environment for one seat against bots."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from carnet.engine.errors import CarnetError
from carnet.engine.match import Match
from carnet.rl.common import FLAG, FLOAT, RENDER_MODES, TaskEnv, checked_render_mode, render
from carnet.rl.core.opponents import Opponents
from carnet.rl.core.tables import Batch, new_tables

Observation = NDArray[np.float32]


class SingleEnv(TaskEnv, gymnasium.Env[Observation, Any]):
    """Made by `carnet.rl.single`."""

    def __init__(self, opponents: Opponents, render_mode: str | None) -> None:
        super().__init__(opponents.task)
        self.render_mode = checked_render_mode(render_mode)
        fps = max(1000 // self._task.tick_ms, 1)
        self.metadata = {"render_modes": list(RENDER_MODES), "render_fps": fps}
        self.observation_space = self._new_box()
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self._seat = opponents.seat
        self._tables = new_tables(opponents, 1)

    @property
    def match(self) -> Match:
        """The game being played, to read or save. It knows every secret."""
        return Match(self._tables.episode(0).raw_match)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal as `carnet.new` does with this seed, which also decides the later, unseeded deals.

        `options` is ignored: house rules can change the spaces, so they are given to `single`.
        """
        self._tables.reset(0, seed)
        super().reset(seed=None if seed is None else abs(int(seed)))
        observation = self._new_observation()
        return observation, self._info(self._tables.observe(observation.data))

    def step(self, action: object) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action that the mask forbids is not played, and sets `info["illegal_action"]`."""
        episode = self._tables.episode(0)
        if episode.is_over:
            raise CarnetError("the game is over: call reset()")
        observation = self._new_observation()
        info = self._info(self._tables.step([action], observation.data))
        outcome, stopped = episode.raw_match.game.outcome, episode.raw_match.stopped
        if outcome is None:
            return observation, 0.0, False, False, info
        info["outcome"] = outcome.to_dict()
        return observation, episode.reward(), not stopped, stopped, info

    def _new_observation(self) -> Observation:
        return np.empty(self._task.encoder.size, FLOAT)

    def _info(self, batch: Batch) -> dict[str, Any]:
        if self.render_mode == "human":
            self.render()
        mask = np.frombuffer(batch.masks, FLAG)
        return {"action_mask": mask, "illegal_action": bool(batch.forbidden)}

    def render(self) -> Any:
        """The table as the learner sees it."""
        if self.render_mode is None:
            return None
        return render(self._tables.episode(0).raw_match.game, self._seat, self.render_mode)
