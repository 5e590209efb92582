"""The `random` bot of every game: the baseline for all the others."""

from typing import Final

from carnet.bots.bot import USUAL_DELAY_MS, Bot, Move
from carnet.engine.cards import NONE
from carnet.engine.choices import ActionBuffer, Choices, Every, listed
from carnet.engine.rng import Rng
from carnet.engine.spec import GameSpec
from carnet.engine.view import View

# Shorter than the shortest time that any rule allows for a chore.
_CHORE_MS: Final = 400


class RandomBot(Bot):
    """Chooses uniformly among the legal actions, but never forgets a chore."""

    def __init__(self, rng: Rng) -> None:
        super().__init__(rng)
        self._has_waited = False

    def act(self, view: View) -> Move | str | None:
        action, delay = self.pick(view.spec, view.actions)
        return Move(None if action == NONE else view.spec.verbs.text(action), delay)

    def pick(self, spec: GameSpec, choices: Choices) -> tuple[int, int]:
        """An action, or NONE to wait, and its delay. Unlike `act`, it needs no view."""
        if spec.real_time:
            # It waits first and chooses then, so that the choice is among what is legal by then.
            self._has_waited = not self._has_waited
            if self._has_waited:
                return NONE, self.rng.between(500, 1500)
            return self.rng.choice(listed(choices)), 0
        if isinstance(choices, Every):
            action = choices.choice(self.rng)
            return action, _CHORE_MS if spec.verbs.is_chore(action) else USUAL_DELAY_MS
        if isinstance(choices, ActionBuffer):
            if spec.verbs.has_chore_up_to(choices.highest):
                return self._pick_in(spec, choices.listed())
            return choices.choice(self.rng), USUAL_DELAY_MS
        return self._pick_in(spec, choices)

    def _pick_in(self, spec: GameSpec, actions: list[int]) -> tuple[int, int]:
        if spec.verbs.has_chore(actions):
            chores = [action for action in actions if spec.verbs.is_chore(action)]
            return self.rng.choice(chores), _CHORE_MS
        return self.rng.choice(actions), USUAL_DELAY_MS

    def listens(self) -> bool:
        return False
