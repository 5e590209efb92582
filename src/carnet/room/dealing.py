"""How a round begins and what follows its end."""

from carnet.engine.raw_match import RawMatch
from carnet.engine.rng import Rng
from carnet.engine.spec import Setup
from carnet.room.gages import GAGES
from carnet.room.live_match import Round
from carnet.room.lobby import Party
from carnet.room.protocol import Refused
from carnet.room.tutorial import script_of

MINUTE_MS = 60_000
_GAGES_ON_OFFER = 3
# Streams 1 and up to the number of seats are the bots'.
_GAGE_STREAM = 100


def deal_round(number: int, party: Party, seed: int | None, deck: list[str] | None) -> Round:
    problem = party.problem()
    if problem is not None:
        raise problem
    spec = party.spec
    seats = party.seated()
    slow = [player.helps.more_time for player in seats]
    options = {
        name: option.with_more_time(party.options.get(name, option.default), slow)
        for name, option in spec.options.items()
    }
    setup = Setup(spec, len(seats), seed, options, deck=deck)
    round = Round(number, RawMatch(setup, listening=True), seats, guided=False)
    round.ends_at = party.minutes * MINUTE_MS or None
    return round


def guided_round(number: int, party: Party, key: str, present: set[str]) -> Round:
    """The learner is the asking device's first player, or else the first here. Others watch."""
    script = script_of(party.game)
    if script is None:
        raise Refused("no_guide")
    seats = sorted(party.people(), key=lambda p: (p.device != key, p.device not in present))[:1]
    if not seats:
        raise Refused("nobody_seated")
    seats += [player for player in party.players if not player.is_person][: script.players - 1]
    while len(seats) < script.players:
        seats.append(party.new_bot(party.players + seats))
    return Round(number, RawMatch(script.setup(party.game), listening=True), seats, guided=True)


def reward(round: Round, with_gages: bool) -> None:
    """Count the wins of a round that has just ended, and offer its gages."""
    outcome = round.raw_match.game.outcome
    if outcome is None or round.script is not None:
        return
    for seat in outcome.winners:
        round.seats[seat].wins += 1
    if with_gages and round.spec.gage and outcome.losers:
        gages = list(GAGES)
        Rng(round.raw_match.setup.seed, _GAGE_STREAM).shuffle(gages)
        round.gages = gages[:_GAGES_ON_OFFER]
        pick_gage_for_bots(round)


def pick_gage_for_bots(round: Round) -> None:
    outcome = round.raw_match.game.outcome
    if outcome is None or not round.gages or round.gage is not None:
        return
    if not any(round.seats[seat].plays_in_person for seat in outcome.winners):
        round.gage = round.gages[0]


def pick_gage(round: Round, key: str, gage: str) -> None:
    outcome = round.raw_match.game.outcome
    if outcome is None or gage not in round.gages or round.gage not in (None, gage):
        raise Refused("no_such_gage")
    if not set(round.seats_of(key)) & set(outcome.winners):
        raise Refused("winners_choose")
    round.gage = gage
