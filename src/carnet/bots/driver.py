"""Plays a match between bots, in simulated time."""

from carnet.bots.bot import Bot
from carnet.bots.pilot import Pilot
from carnet.bots.uniform import RandomBot
from carnet.engine.cards import NONE
from carnet.engine.errors import CarnetError
from carnet.engine.outcome import Outcome
from carnet.engine.referee import Referee


class Driver:
    def __init__(self, referee: Referee, bots: list[Bot]) -> None:
        self.referee = referee
        self.pilots = [Pilot(referee, seat, bot) for seat, bot in enumerate(bots)]

    def step(self) -> None:
        """Go on to the next timer or the next move that is due, whichever comes first."""
        referee = self.referee
        first: Pilot | None = None
        for pilot in self.pilots:
            pilot.think()
            if pilot.due != NONE and (first is None or pilot.due < first.due):
                first = pilot
        deadline = referee.game.deadline()
        if deadline != NONE and (first is None or deadline <= first.due):
            referee.run_to(deadline)
        elif first is None:
            raise CarnetError("the game cannot go on: no bot is willing to act")
        else:
            referee.run_to(first.due)
            action = first.take()
            if action != NONE:
                referee.apply(first.seat, action)

    def play_out(self, most_steps: int = NONE) -> Outcome:
        """After `most_steps`, if given, the game is stopped and its standing decides."""
        steps = 0
        while True:
            if steps == most_steps:
                self.referee.stop()
            outcome = self.referee.game.outcome
            if outcome is not None:
                return outcome
            self.step()
            steps += 1


def play_out(referee: Referee, bots: list[Bot], most_steps: int = NONE) -> Outcome:
    """The very game that `Driver.play_out` plays, and sooner if every bot is `random`."""
    steps = _play_blind(referee, bots, most_steps)
    if referee.game.outcome is not None:
        return referee.game.outcome
    return Driver(referee, bots).play_out(NONE if most_steps == NONE else most_steps - steps)


def _play_blind(referee: Referee, bots: list[Bot], most_steps: int) -> int:
    """Move without pilots for as long as nothing can come between a choice and its move.

    That is while one seat alone may act and no timer runs. Returns the number of moves.
    """
    spec, game = referee.setup.spec, referee.game
    blind = [bot for bot in bots if type(bot) is RandomBot]
    if spec.real_time or len(blind) < len(bots):
        return 0
    steps = 0
    while game.outcome is None and steps != most_steps and not game.timers:
        seat = game.sole_actor()
        if seat == NONE:
            break
        action, delay = blind[seat].pick(spec, game.choices(seat))
        game.table.now += delay
        referee.apply(seat, action)
        steps += 1
    return steps
