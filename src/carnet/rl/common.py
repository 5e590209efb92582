"""What the three environments share."""

from copy import deepcopy
from typing import Any, Final, Self

import numpy as np
from gymnasium import spaces

from carnet.engine.errors import InvalidSetup, quoted
from carnet.engine.game import Game
from carnet.engine.view import View
from carnet.rl.core.task import Task

RENDER_MODES: Final = ("ansi", "human")
FLOAT: Final = np.dtype(np.float32)
FLAG: Final = np.dtype(np.int8)


class TaskEnv:
    """`actions[i]` is the text of action i, `layout` names the slices of an observation, and
    `words` says what the places of a slice of words stand for.
    """

    def __init__(self, task: Task) -> None:
        self._task = task
        self.actions = task.actions.texts.copy()
        self.layout = task.encoder.layout.copy()
        self.words = task.encoder.words.copy()

    def _new_box(self) -> spaces.Space[Any]:
        return spaces.Box(-1, 1, (self._task.encoder.size,), np.float32)

    def __copy__(self) -> Self:
        """A copy that shared its game would be of no use."""
        return deepcopy(self)


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise InvalidSetup(f"render_mode is None, 'ansi' or 'human', not {quoted(mode)}")
    return mode


def render(game: Game, seat: int, mode: str | None) -> str | None:
    """The table as `seat` sees it: returned for "ansi", and printed for "human"."""
    view = View(game, seat)
    lines = [f"player_{seat} at {view.now} ms"]
    for zone, cards in view.zones.items():
        lines.append(f"  {zone}: {' '.join(card or '??' for card in cards)}".rstrip())
    if mode == "ansi":
        return "\n".join(lines)
    print("\n".join(lines))
    return None
