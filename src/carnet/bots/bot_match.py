"""Plays a match between bots, in simulated time."""

from collections.abc import Sequence

from carnet.bots.bot import Bot
from carnet.bots.random_bot import RandomBot
from carnet.bots.seated_bot import SeatedBot
from carnet.engine.cards import NONE
from carnet.engine.errors import CarnetError
from carnet.engine.outcome import Outcome
from carnet.engine.raw_match import RawMatch


class BotMatch:
    """`bots` is by seat. A seat with None is played by the caller, between steps."""

    def __init__(self, raw_match: RawMatch, bots: Sequence[Bot | None]) -> None:
        self.raw_match = raw_match
        self.seated_bots = [
            SeatedBot(raw_match, seat, bot) for seat, bot in enumerate(bots) if bot is not None
        ]

    def next_time(self) -> int:
        """When the next step happens, or NONE if there is none to make."""
        first, deadline = self._first_due(), self.raw_match.game.deadline()
        return deadline if first is None or NONE < deadline <= first.due else first.due

    def has_moves_under_way(self) -> bool:
        return any(seated_bot.due != NONE for seated_bot in self.seated_bots)

    def _first_due(self) -> SeatedBot | None:
        first: SeatedBot | None = None
        for seated_bot in self.seated_bots:
            seated_bot.think()
            if seated_bot.due != NONE and (first is None or seated_bot.due < first.due):
                first = seated_bot
        return first

    def step(self) -> None:
        """Go on to the next timer or the next move that is due, whichever comes first."""
        raw_match = self.raw_match
        first = self._first_due()
        deadline = raw_match.game.deadline()
        if deadline != NONE and (first is None or deadline <= first.due):
            raw_match.run_to(deadline)
        elif first is None:
            raise CarnetError("the game cannot go on: no bot is willing to act")
        else:
            raw_match.run_to(first.due)
            action = first.take()
            if action != NONE:
                raw_match.apply(first.seat, action)

    def play_out(self, most_steps: int = NONE) -> Outcome:
        """After `most_steps`, if given, the game is stopped and its standing decides."""
        steps = 0
        while True:
            if steps == most_steps:
                self.raw_match.stop()
            outcome = self.raw_match.game.outcome
            if outcome is not None:
                return outcome
            self.step()
            steps += 1


def play_out(raw_match: RawMatch, bots: list[Bot], most_steps: int = NONE) -> Outcome:
    """Plays the same match as `BotMatch.play_out`, but faster if every bot is `random`."""
    random_bots: list[RandomBot | None] = [bot for bot in bots if type(bot) is RandomBot]
    all_random = len(random_bots) == len(bots)
    steps = play_random_bots(raw_match, random_bots, most_steps) if all_random else 0
    if raw_match.game.outcome is not None:
        return raw_match.game.outcome
    return BotMatch(raw_match, bots).play_out(NONE if most_steps == NONE else most_steps - steps)


def play_random_bots(raw_match: RawMatch, bots: list[RandomBot | None], most_steps: int) -> int:
    """Skip `SeatedBot` while only one bot may act and no timer runs. Returns the moves made."""
    spec, game = raw_match.setup.spec, raw_match.game
    if spec.real_time:
        return 0
    steps = 0
    while game.outcome is None and steps != most_steps and not game.timers:
        seat = game.sole_actor()
        bot = None if seat == NONE else bots[seat]
        if bot is None:
            break
        action, delay = bot.pick(spec, game.choices(seat))
        game.table.now += delay
        raw_match.apply(seat, action)
        steps += 1
    return steps
