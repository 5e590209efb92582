"""Plays a match between bots, in simulated time."""

from carnet.bots.bot import Bot
from carnet.bots.pilot import Pilot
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
