"""What a worker does: play some of a study's games and add them up."""

import time
import traceback
from typing import NamedTuple

from carnet.bots.bot import Bot
from carnet.bots.driver import play_out
from carnet.engine import record
from carnet.engine.errors import CarnetError
from carnet.engine.options import Options
from carnet.engine.outcome import Outcome
from carnet.engine.raw_match import RawMatch
from carnet.engine.rng import Rng
from carnet.engine.spec import Setup
from carnet.games import add_game
from carnet.lab.entrants import is_level, maker_of
from carnet.lab.errors import BotError
from carnet.lab.guard import Fault, Guard
from carnet.lab.study import Study, entrant_at
from carnet.lab.tally import Alike, Ending, Tally, tally_of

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
    tallies: list[Tally]
    played: list[Played]
    seconds: float


def play_chunk(study: Study, numbers: range, keep_games: bool) -> Chunk:
    began = time.perf_counter()
    bench = _Bench(study)
    counts = [_Count(study) for _ in range(2 * len(bench.setups) - 1)]
    played = []
    for number in numbers:
        outcomes = [bench.play(number, setup) for setup in bench.setups]
        for i, outcome in enumerate(outcomes):
            counts[i].add(number, outcome, None)
            if i:
                counts[len(outcomes) + i - 1].add(number, outcome, outcomes[0])
            if keep_games:
                seed, names = bench.first_seed + number, bench.names_in(number)
                played.append(Played(number, seed, study.variants[i], names, outcome))
    tallies = [tally_of(study, count.alike, count.lengths) for count in counts]
    return Chunk(tallies, played, time.perf_counter() - began)


class _Count:
    """Few games end differently, so like endings are counted here and measured once."""

    def __init__(self, study: Study) -> None:
        self.alike: Alike = {}
        self.lengths: dict[int, int] = {}
        self._unit: str = study.spec.counts
        self._entrants = len(study.entrants)

    def add(self, number: int, outcome: Outcome, minus: Outcome | None) -> None:
        length = outcome.counts[self._unit] - (0 if minus is None else minus.counts[self._unit])
        self.lengths[length] = self.lengths.get(length, 0) + 1
        key = number % self._entrants, _ending(outcome), None if minus is None else _ending(minus)
        self.alike[key] = self.alike.get(key, 0) + 1


def _ending(outcome: Outcome) -> Ending:
    return tuple(outcome.winners), tuple(outcome.losers), outcome.reason


class _Bench:
    def __init__(self, study: Study) -> None:
        # A new process knows only the package's own games.
        add_game(study.package)
        self.study = study
        # One for each variant. Only the seed changes from game to game, so they are checked once.
        self.setups = [Setup(study.spec, study.players, 0, each, 0) for each in study.variants]
        self.first_seed = study.first_seed()
        self.names = study.names
        self.makers = [maker_of(entrant, study.game, study.folder) for entrant in study.entrants]
        self.trusted = [is_level(entrant) for entrant in study.entrants]
        entrants = len(study.entrants)
        self.seatings = [
            [entrant_at(seat, number, entrants) for seat in range(study.players)]
            for number in range(entrants)
        ]

    def names_in(self, number: int) -> list[str]:
        return [self.names[entrant] for entrant in self.seatings[number % len(self.seatings)]]

    def play(self, number: int, setup: Setup) -> Outcome:
        setup.seed = self.first_seed + number
        raw_match = RawMatch(setup)
        try:
            return _play_out(
                raw_match, [self._bot(raw_match, number, s) for s in range(setup.players)]
            )
        except Fault as fault:
            raise self._blame(fault, raw_match, number) from None

    def _bot(self, raw_match: RawMatch, number: int, seat: int) -> Bot:
        entrant = self.seatings[number % len(self.seatings)][seat]
        maker = self.makers[entrant]
        rng = Rng(raw_match.setup.seed, seat + 1)
        return maker(rng) if self.trusted[entrant] else Guard(maker, rng, raw_match, seat)

    def _blame(self, fault: Fault, raw_match: RawMatch, number: int) -> BotError:
        where = {
            "bot": self.names_in(number)[fault.seat],
            "place": fault.seat,
            "number": number,
            "seed": raw_match.setup.seed,
            "study_seed": self.study.seed,
            "record": record.write(raw_match),
        }
        error = BotError(fault.code, {**fault.details, **where})
        if fault.code == "raised":
            # As text, since the bot's own exception may not survive the trip from a worker.
            error.add_note("".join(traceback.format_exception(fault.__cause__)))
        return error


def _play_out(raw_match: RawMatch, bots: list[Bot]) -> Outcome:
    try:
        return play_out(raw_match, bots, MOST_STEPS)
    except CarnetError:
        # The guards have checked every action, so the table is waiting for a bot that will not act.
        for seat in [*raw_match.game.awaited(), *range(len(bots))]:
            bot = bots[seat]
            if isinstance(bot, Guard) and raw_match.legal(seat):
                raise bot.fault("idle") from None
        raise
