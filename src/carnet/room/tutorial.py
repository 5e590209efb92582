"""A tutorial: a stacked deal and a script, played through the real rules."""

from functools import cache

from msgspec import Struct

from carnet.bots.bot import Bot, Move
from carnet.engine.options import Options
from carnet.engine.raw_match import RawMatch
from carnet.engine.rng import Rng
from carnet.engine.spec import Setup
from carnet.engine.view import View
from carnet.games import find_game
from carnet.games.settings import read_section

LEARNER = 0


class Step(Struct, forbid_unknown_fields=True):
    seat: int
    action: str
    # A key under `games.GAME.guide`, shown until the step is made.
    say: str
    # How long one of the other players waits before making it.
    delay_ms: int = 1800


class Script(Struct, forbid_unknown_fields=True):
    """A tutorial's section of a game.toml."""

    players: int
    deck: str
    steps: list[Step]
    seed: int = 0
    dealer: int = 0
    options: Options = {}

    def setup(self, game: str) -> Setup:
        spec = find_game(game)
        return Setup(spec, self.players, self.seed, self.options, self.dealer, self.deck.split())

    def step(self, raw_match: RawMatch) -> Step | None:
        done = len(raw_match.moves)
        over = raw_match.game.outcome is not None or done >= len(self.steps)
        return None if over else self.steps[done]

    def ready_action(self, raw_match: RawMatch, seat: int) -> str | None:
        """The script's next action, if it is this seat's and the rules allow it by now."""
        step = self.step(raw_match)
        if step is None or step.seat != seat:
            return None
        ready = raw_match.setup.spec.verbs.parse(step.action) in raw_match.legal(seat)
        return step.action if ready else None


@cache
def script_of(game: str, small_children: bool = False) -> Script | None:
    """A game may have another tutorial for the rules that it gives small children."""
    own = read_section(game, "small_children_tutorial", Script) if small_children else None
    return own or read_section(game, "tutorial", Script)


class ScriptedBot(Bot):
    def __init__(self, script: Script, raw_match: RawMatch, seat: int) -> None:
        super().__init__(Rng(0))
        self._script = script
        self._raw_match = raw_match
        self._seat = seat

    def act(self, view: View) -> Move | None:
        step = self._script.step(self._raw_match)
        action = self._script.ready_action(self._raw_match, self._seat)
        return None if step is None or action is None else Move(action, step.delay_ms)

    def listens(self) -> bool:
        return False
