"""The `random` bot of every game: the yardstick for all the others."""

from typing import Final

from carnet.bots.bot import Bot, Move
from carnet.engine.rng import Rng
from carnet.engine.view import View

# Inside the shortest wait that any rule allows for a chore.
_CHORE_MS: Final = 400


class RandomBot(Bot):
    """Chooses uniformly among the legal actions, but never forgets a chore."""

    def __init__(self, rng: Rng) -> None:
        super().__init__(rng)
        self._rested = False

    def act(self, view: View) -> Move | str | None:
        verbs = view.spec.verbs
        if view.spec.real_time:
            # It waits first and chooses then, so that the choice is among what is legal by then.
            self._rested = not self._rested
            if self._rested:
                return Move(None, self.rng.between(500, 1500))
            return Move(verbs.text(self.rng.choice(view.actions)), 0)
        chores = [action for action in view.actions if verbs.of(action).chore]
        if chores:
            return Move(verbs.text(self.rng.choice(chores)), _CHORE_MS)
        return Move(verbs.text(self.rng.choice(view.actions)))

    def listens(self) -> bool:
        return False
