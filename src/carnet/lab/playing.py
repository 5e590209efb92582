"""What a worker does: play some of a study's games and add them up."""

import time
import traceback
from typing import NamedTuple

from carnet.bots.bot import Bot
from carnet.bots.driver import Driver
from carnet.engine import record
from carnet.engine.errors import CarnetError
from carnet.engine.options import Options
from carnet.engine.outcome import Outcome
from carnet.engine.referee import Referee
from carnet.engine.rng import Rng
from carnet.engine.spec import Setup
from carnet.games import add_game
from carnet.lab.entrants import is_level, maker_of
from carnet.lab.errors import BotError
from carnet.lab.guard import Fault, Guard
from carnet.lab.study import Study, entrant_at
from carnet.lab.tally import Tally, tally_of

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
    outcomes = [[bench.play(number, options) for number in numbers] for options in study.variants]
    tallies = [tally_of(study, numbers, each) for each in outcomes]
    tallies += [tally_of(study, numbers, each, minus=outcomes[0]) for each in outcomes[1:]]
    played = [
        Played(number, bench.first_seed + number, options, bench.names_in(number), each[i])
        for i, number in enumerate(numbers if keep_games else ())
        for options, each in zip(study.variants, outcomes, strict=True)
    ]
    return Chunk(tallies, played, time.perf_counter() - began)


class _Bench:
    def __init__(self, study: Study) -> None:
        # A new process knows only the package's own games.
        add_game(study.package)
        self.study = study
        self.spec = study.spec
        self.first_seed = study.first_seed()
        self.names = study.names
        self.makers = [maker_of(entrant, study.game, study.folder) for entrant in study.entrants]
        self.trusted = [is_level(entrant) for entrant in study.entrants]

    def names_in(self, number: int) -> list[str]:
        seats = range(self.study.players)
        return [self.names[entrant_at(seat, number, len(self.names))] for seat in seats]

    def play(self, number: int, options: Options) -> Outcome:
        players = self.study.players
        referee = Referee(Setup(self.spec, players, self.first_seed + number, options, 0))
        try:
            return _play_out(referee, [self._bot(referee, number, s) for s in range(players)])
        except Fault as fault:
            raise self._blame(fault, referee, number) from None

    def _bot(self, referee: Referee, number: int, seat: int) -> Bot:
        entrant = entrant_at(seat, number, len(self.makers))
        maker = self.makers[entrant]
        rng = Rng(referee.setup.seed, seat + 1)
        return maker(rng) if self.trusted[entrant] else Guard(maker, rng, referee, seat)

    def _blame(self, fault: Fault, referee: Referee, number: int) -> BotError:
        where = {
            "bot": self.names_in(number)[fault.seat],
            "place": fault.seat,
            "number": number,
            "seed": referee.setup.seed,
            "study_seed": self.study.seed,
            "record": record.write(referee),
        }
        error = BotError(fault.code, {**fault.details, **where})
        if fault.code == "raised":
            # As text, since the bot's own exception may not survive the trip from a worker.
            error.add_note("".join(traceback.format_exception(fault.__cause__)))
        return error


def _play_out(referee: Referee, bots: list[Bot]) -> Outcome:
    try:
        return Driver(referee, bots).play_out(MOST_STEPS)
    except CarnetError:
        # The guards have checked every action, so the table is waiting for a bot that will not act.
        for seat in [*referee.game.awaited(), *range(len(bots))]:
            bot = bots[seat]
            if isinstance(bot, Guard) and referee.legal(seat):
                raise bot.fault("idle") from None
        raise
