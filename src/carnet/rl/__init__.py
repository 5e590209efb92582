"""Every game as a PettingZoo environment. See docs/reinforcement-learning.md."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from carnet.lab.extras import require as _require

if TYPE_CHECKING:
    from carnet.rl.environment import CardEnv

__all__ = ["env"]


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

    return CardEnv(game, players, options, tick_ms, max_steps, render_mode)
