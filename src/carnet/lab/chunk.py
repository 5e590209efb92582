"""What a worker does: play some of a simulation's games and add them up."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from carnet.bots.bot import Bot
from carnet.engine.options import Options
from carnet.engine.outcome import Outcome
from carnet.engine.raw_match import RawMatch
from carnet.engine.spec import Setup
from carnet.games import add_game
from carnet.lab.bot_loading import is_level, maker_of
from carnet.lab.checked_bot import BotFailure, new_bot, play_out_checked
from carnet.lab.plan import Plan, entrant_at
from carnet.lab.totals import Ending, EndingCounts, Totals, totals_of

# Moves, waits and timers after which a game is stopped, since some bots would never end it.
MOST_STEPS = 200_000


class Played(NamedTuple):
    """One game. `bots` names the bot in each seat."""

    number: int
    seed: int
    options: Options
    bots: list[str]
    outcome: Outcome


class Chunk(NamedTuple):
    # One for each variant, then one for each later variant's difference from the first.
    totals: list[Totals]
    played: list[Played]
    seconds: float


def play_chunk(plan: Plan, numbers: range, keep_games: bool) -> Chunk:
    began = time.perf_counter()
    simulator = _Simulator(plan)
    counts = [_EndingCounter(plan) for _ in range(2 * len(simulator.setups) - 1)]
    played = []
    for number in numbers:
        outcomes = [simulator.play(number, setup) for setup in simulator.setups]
        for i, outcome in enumerate(outcomes):
            counts[i].add(number, outcome, None)
            if i:
                counts[len(outcomes) + i - 1].add(number, outcome, outcomes[0])
            if keep_games:
                played.append(simulator.described(number, i, outcome))
    totals = [totals_of(plan, count.endings, count.lengths) for count in counts]
    return Chunk(totals, played, time.perf_counter() - began)


def play_games(plan: Plan, numbers: range) -> Iterator[list[Played]]:
    """Each game under every variant, for as long as more are asked for."""
    simulator = _Simulator(plan)
    for number in numbers:
        outcomes = [simulator.play(number, setup) for setup in simulator.setups]
        yield [simulator.described(number, i, outcome) for i, outcome in enumerate(outcomes)]


class _EndingCounter:
    """Counts the games with the same ending, so that each ending is measured once."""

    def __init__(self, plan: Plan) -> None:
        self.endings: EndingCounts = {}
        self.lengths: dict[int, int] = {}
        self._unit: str = plan.spec.counts
        self._entrants = len(plan.entrants)

    def add(self, number: int, outcome: Outcome, minus: Outcome | None) -> None:
        length = outcome.counts[self._unit] - (0 if minus is None else minus.counts[self._unit])
        self.lengths[length] = self.lengths.get(length, 0) + 1
        key = number % self._entrants, _ending(outcome), None if minus is None else _ending(minus)
        self.endings[key] = self.endings.get(key, 0) + 1


def _ending(outcome: Outcome) -> Ending:
    return tuple(outcome.winners), tuple(outcome.losers), outcome.reason


class _Simulator:
    def __init__(self, plan: Plan) -> None:
        # A new process knows only the package's own games.
        add_game(plan.package)
        self.plan = plan
        # One for each variant. Only the seed changes from game to game, so they are checked once.
        self.setups = [Setup(plan.spec, plan.players, 0, each, 0) for each in plan.variants]
        self.first_seed = plan.first_seed()
        self.games_a_deal: int = plan.games_a_deal
        self.names = plan.names
        self.makers = [maker_of(entrant, plan.game, plan.folder) for entrant in plan.entrants]
        self.trusted = [is_level(entrant) for entrant in plan.entrants]
        entrants = len(plan.entrants)
        self.seatings = [
            [entrant_at(seat, number, entrants) for seat in range(plan.players)]
            for number in range(entrants)
        ]

    def names_in(self, number: int) -> list[str]:
        return [self.names[entrant] for entrant in self.seatings[number % len(self.seatings)]]

    def described(self, number: int, variant: int, outcome: Outcome) -> Played:
        options = self.plan.variants[variant]
        return Played(number, self._seed_of(number), options, self.names_in(number), outcome)

    def play(self, number: int, setup: Setup) -> Outcome:
        setup.seed = self._seed_of(number)
        raw_match = RawMatch(setup)
        try:
            bots = [self._bot(raw_match, number, seat) for seat in range(setup.players)]
            return play_out_checked(raw_match, bots, MOST_STEPS)
        except BotFailure as failure:
            bot, seed = self.names_in(number)[failure.seat], self.plan.seed
            deal = number // self.games_a_deal
            raise failure.as_error(raw_match, bot=bot, number=deal, plan_seed=seed) from None

    def _seed_of(self, number: int) -> int:
        return self.first_seed + number // self.games_a_deal

    def _bot(self, raw_match: RawMatch, number: int, seat: int) -> Bot:
        entrant = self.seatings[number % len(self.seatings)][seat]
        return new_bot(self.makers[entrant], self.trusted[entrant], raw_match, seat)
