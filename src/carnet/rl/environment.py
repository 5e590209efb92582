"""The PettingZoo side: agents, spaces, steps and rewards."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from carnet.engine.cards import NONE
from carnet.engine.errors import CarnetError, IllegalAction, InvalidSetup, quoted
from carnet.engine.journal import Event, events_seen
from carnet.engine.match import Match
from carnet.engine.raw_match import RawMatch
from carnet.engine.rng import Rng
from carnet.engine.spec import Setup, whole_number
from carnet.engine.view import View
from carnet.games import find_game
from carnet.lab.plan import checked_count
from carnet.rl.actions import WAIT, WAIT_TEXT, all_actions
from carnet.rl.observations import Encoder
from carnet.rl.turns import Turns

_RENDER_MODES = ["ansi", "human"]
_SEEDS_STREAM = 1001


class CardEnv(AECEnv, EzPickle):  # type: ignore[misc]
    """Made by `carnet.rl.env`. Agent `player_N` sits in seat N.

    `actions[i]` is the text of action i, `layout` names the slices of an observation, and `words`
    says what the places of a slice of words stand for.
    """

    def __init__(
        self,
        game: str,
        players: int | None,
        options: Mapping[str, object] | None,
        tick_ms: int,
        max_steps: int,
        render_mode: str | None,
    ) -> None:
        AECEnv.__init__(self)
        EzPickle.__init__(self, game, players, options, tick_ms, max_steps, render_mode)
        self._setup = setup = Setup(find_game(game), players, 0, options)
        self._tick_ms = checked_count("tick_ms", tick_ms, 1, 60_000)
        self._max_steps = checked_count("max_steps", max_steps, 1)
        if render_mode not in [None, *_RENDER_MODES]:
            raise InvalidSetup(f"render_mode is None, 'ansi' or 'human', not {quoted(render_mode)}")
        self.render_mode = render_mode
        self.metadata = {
            "name": f"carnet_{game}_v{setup.spec.version}",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self._codes = all_actions(setup)
        self._numbers = {code: number for number, code in enumerate(self._codes)}
        self.actions = [*[setup.spec.verbs.text(code) for code in self._codes[:-1]], WAIT_TEXT]
        self._encoder = Encoder(View(RawMatch(setup).game, 0), setup.verbs_in_use())
        self.layout, self.words = self._encoder.layout, self._encoder.words
        self.possible_agents = [f"player_{seat}" for seat in range(setup.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(len(self._codes)) for agent in self._seats}
        self.observation_spaces = {agent: self._new_space() for agent in self._seats}
        self._seeds: Rng | None = None
        self._raw_match: RawMatch | None = None

    def _new_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(-1, 1, (self._encoder.size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self._codes),), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @property
    def match(self) -> Match:
        """The game being played, to read or save. It knows every secret."""
        return Match(self._started())

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `carnet.new` does with this seed, which also decides the later, unseeded deals.

        `options` is ignored: house rules can change the spaces, so they are given to `env`.
        """
        deal = seed
        if seed is None and self._seeds is not None:
            deal = self._seeds.next32() << 21 | self._seeds.next32() >> 11
        setup = Setup(self._setup.spec, self._setup.players, deal, self._setup.options)
        if seed is not None:
            self._seeds = Rng(setup.seed, _SEEDS_STREAM)
        self._raw_match = RawMatch(setup, True)
        self._turns = Turns(self._raw_match, self._tick_ms)
        self._steps = 0
        self._said: list[dict[int, Event]] = [{} for _ in self._seats]
        self._heard = [0] * setup.players
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on(self._raw_match)

    def observe(self, agent: str) -> dict[str, Any]:
        game, seat = self._started().game, self._seats[agent]
        for event in events_seen(game.table.journal, seat, self._heard[seat]):
            if "seat" in event:
                self._said[seat][event["seat"]] = event
        self._heard[seat] = len(game.table.journal)
        view = View(game, seat)
        mask = np.zeros(len(self._codes), np.int8)
        if agent == self.agent_selection and view.actions:
            mask[[self._numbers[action] for action in view.actions]] = 1
            mask[-1] = self._turns.may_wait(seat)
        return {"observation": self._encoder.encode(view, self._said[seat]), "action_mask": mask}

    def step(self, action: object) -> None:
        """Raises `IllegalAction`, and changes nothing, if the mask does not allow the action."""
        raw_match = self._started()
        if not self.agents:
            raise CarnetError("the game is over: call reset()")
        if raw_match.game.outcome is not None:
            self._was_dead_step(action)
            return
        seat, number = self._seats[self.agent_selection], whole_number(action)
        if number is None or not 0 <= number < len(self._codes):
            why = f"an action is a number from 0 to {len(self._codes) - 1}, not {quoted(action)}"
            raise IllegalAction(why, "unreadable")
        code = self._codes[number]
        if code != WAIT:
            raw_match.check(seat, code)
            raw_match.apply(seat, code)
        elif not self._turns.may_wait(seat):
            raise IllegalAction(f"seat {seat} cannot wait: it is its turn", "not_now")
        self._steps += 1
        if self._steps >= self._max_steps:
            raw_match.stop()
        self._go_on(raw_match)
        if self.render_mode == "human":
            self.render()

    def _go_on(self, raw_match: RawMatch) -> None:
        seat = self._turns.next_seat()
        self.agent_selection = self.possible_agents[0 if seat == NONE else seat]
        outcome = raw_match.game.outcome
        if outcome is None:
            return
        ended = self.truncations if raw_match.stopped else self.terminations
        for agent, seat in self._seats.items():
            ended[agent] = True
            self.infos[agent] = {"outcome": outcome.to_dict()}
            if seat in outcome.winners:
                self.rewards[agent] = self._setup.spec.team_size / len(outcome.winners)
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The table as the agent to act sees it."""
        if self.render_mode is None:
            return None
        view = View(self._started().game, self._seats[self.agent_selection])
        lines = [f"{self.agent_selection} at {view.now} ms"]
        for zone, cards in view.zones.items():
            lines.append(f"  {zone}: {' '.join(card or '??' for card in cards)}".rstrip())
        if self.render_mode == "ansi":
            return "\n".join(lines)
        print("\n".join(lines))
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _started(self) -> RawMatch:
        if self._raw_match is None:
            raise CarnetError("no game has been dealt: call reset() first")
        return self._raw_match
