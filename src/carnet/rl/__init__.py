"""Every game as a PettingZoo or Gymnasium environment. See docs/reinforcement-learning.md."""

import re as _re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from carnet.lab.bot_loading import Entrant as _Entrant
from carnet.lab.extras import require as _require
from carnet.rl.core.opponents import Opponents as _Opponents
from carnet.rl.core.task import Task as _Task

if TYPE_CHECKING:
    from carnet.rl.environment import CardEnv
    from carnet.rl.single_env import SingleEnv
    from carnet.rl.vector_env import VectorCardEnv

__all__ = ["env", "single", "vector"]


def env(
    game: str,
    players: int | None = None,
    *,
    options: Mapping[str, object] | None = None,
    tick_ms: int = 250,
    max_steps: int = 100_000,
    render_mode: str | None = None,
) -> "CardEnv":
    """An AEC environment with action masks. Raises `InvalidSetup`.

    In a real-time game every seat gets one step in each `tick_ms`. After `max_steps` the game is
    truncated, and decided by its standing. `render_mode` is None, "ansi" or "human".
    """
    _require("pettingzoo", "rl")
    from carnet.rl.environment import CardEnv

    return CardEnv(_Task(game, players, options, tick_ms, max_steps), render_mode)


def single(
    game: str,
    players: int | None = None,
    *,
    opponents: _Entrant | Sequence[_Entrant] = "random",
    seat: int = 0,
    options: Mapping[str, object] | None = None,
    tick_ms: int = 250,
    max_steps: int = 100_000,
    render_mode: str | None = None,
) -> "SingleEnv":
    """A Gymnasium environment in which the learner plays `seat`. Raises `InvalidSetup`.

    `opponents` has a level, "module:Class" or class for each other seat, a partner's included, and
    a short list repeats its last entry. `info["action_mask"]` is the mask. The rest is as in `env`.
    """
    _require("gymnasium", "rl")
    from gymnasium.envs.registration import EnvSpec

    from carnet.rl.single_env import SingleEnv

    task = _Task(game, players, options, tick_ms, max_steps)
    made = SingleEnv(_Opponents(task, seat, opponents), render_mode)
    # With a spec, `gymnasium.make(made.spec)` makes another, and `check_env` runs all its checks.
    made.spec = EnvSpec(
        "carnet/" + _re.sub(r"\W", "_", game) + f"-v{task.spec.version}",
        "carnet.rl:single",
        kwargs={
            "game": game,
            "players": task.players,
            "opponents": opponents,
            "seat": seat,
            "options": task.options,
            "tick_ms": tick_ms,
            "max_steps": max_steps,
            "render_mode": render_mode,
        },
    )
    return made


def vector(
    game: str,
    num_envs: int,
    players: int | None = None,
    *,
    opponents: _Entrant | Sequence[_Entrant] = "random",
    seat: int = 0,
    options: Mapping[str, object] | None = None,
    tick_ms: int = 250,
    max_steps: int = 100_000,
) -> "VectorCardEnv":
    """A Gymnasium vector environment of `num_envs` tables, each as `single` makes it."""
    _require("gymnasium", "rl")
    from carnet.rl.vector_env import VectorCardEnv

    task = _Task(game, players, options, tick_ms, max_steps)
    return VectorCardEnv(_Opponents(task, seat, opponents), num_envs)
