"""The PettingZoo environment: agents, spaces, steps and rewards."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from carnet.engine.cards import NONE
from carnet.engine.errors import CarnetError
from carnet.engine.match import Match
from carnet.rl.common import FLAG, FLOAT, RENDER_MODES, TaskEnv, checked_render_mode, render
from carnet.rl.core.task import Deals, Task
from carnet.rl.core.turns import Turns


class CardEnv(TaskEnv, AECEnv):  # type: ignore[misc]
    """Made by `carnet.rl.env`. Agent `player_N` sits in seat N."""

    def __init__(self, task: Task, render_mode: str | None) -> None:
        super().__init__(task)
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {
            "name": f"carnet_{task.spec.id}_v{task.spec.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(task.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}
        self.observation_spaces = {agent: self._new_space() for agent in self._seats}
        self._deals = Deals(task)
        self._turns: Turns | None = None

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "_ezpickle_args" in state:
            # Release 0.1.0 pickled only the arguments.
            *settings, render_mode = state["_ezpickle_args"]
            CardEnv.__init__(self, Task(*settings), render_mode)
        else:
            self.__dict__ = state

    def _new_space(self) -> spaces.Dict:
        mask = spaces.Box(0, 1, (len(self.actions),), np.int8)
        return spaces.Dict(observation=self._new_box(), action_mask=mask)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @property
    def match(self) -> Match:
        """The game being played, to read or save. It knows every secret."""
        return Match(self._started().raw_match)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `carnet.new` does with this seed, which also decides the later, unseeded deals.

        `options` is ignored: house rules can change the spaces, so they are given to `env`.
        """
        self._turns = turns = Turns(self._task, self._deals.next(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        turns.ask_next()
        self._select(turns)

    def observe(self, agent: str) -> dict[str, Any]:
        row, mask = self._started().observe(self._seats[agent])
        return {"observation": np.frombuffer(row, FLOAT), "action_mask": np.frombuffer(mask, FLAG)}

    def step(self, action: object) -> None:
        """Raises `IllegalAction`, and changes nothing, if the mask does not allow the action."""
        turns = self._started()
        if not self.agents:
            raise CarnetError("the game is over: call reset()")
        if turns.raw_match.game.outcome is not None:
            self._was_dead_step(action)
            return
        turns.step(action)
        self._select(turns)
        if self.render_mode == "human":
            self.render()

    def _select(self, turns: Turns) -> None:
        self.agent_selection = self.possible_agents[0 if turns.seat == NONE else turns.seat]
        outcome = turns.raw_match.game.outcome
        if outcome is None:
            return
        ended = self.truncations if turns.raw_match.stopped else self.terminations
        for agent, seat in self._seats.items():
            ended[agent] = True
            self.infos[agent] = {"outcome": outcome.to_dict()}
            self.rewards[agent] = self._task.reward(outcome, seat)
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The table as the agent to act sees it."""
        if self.render_mode is None:
            return None
        game = self._started().raw_match.game
        return render(game, self._seats[self.agent_selection], self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _started(self) -> Turns:
        if self._turns is None:
            raise CarnetError("no game has been dealt: call reset() first")
        return self._turns
