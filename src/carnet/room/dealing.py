"""How a round begins and what follows its end."""

from carnet.engine.referee import Referee
from carnet.engine.rng import Rng
from carnet.engine.spec import Setup
from carnet.room.gages import GAGES
from carnet.room.guide import script_of
from carnet.room.party import Party
from carnet.room.refused import Refused
from carnet.room.round import Round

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
    round = Round(number, Referee(setup, listening=True), seats, guided=False)
    round.ends_at = party.minutes * MINUTE_MS or None
    return round


def guided_round(number: int, party: Party, key: str) -> Round:
    """The learner is the asking device's first player, or else the table's. Others watch."""
    script = script_of(party.game)
    if script is None:
        raise Refused("no_guide")
    seats = sorted(party.people(), key=lambda person: person.device != key)[:1]
    if not seats:
        raise Refused("nobody_seated")
    seats += [player for player in party.players if not player.is_person][: script.players - 1]
    while len(seats) < script.players:
        seats.append(party.new_bot(party.players + seats))
    return Round(number, Referee(script.setup(party.game), listening=True), seats, guided=True)


def reward(round: Round, with_gages: bool) -> None:
    """Count the wins of a round that has just ended, and offer its gages."""
    outcome = round.referee.game.outcome
    if outcome is None or round.script is not None:
        return
    winners = [round.seats[seat] for seat in outcome.winners]
    for winner in winners:
        winner.wins += 1
    if with_gages and round.spec.gage and outcome.losers:
        gages = list(GAGES)
        Rng(round.referee.setup.seed, _GAGE_STREAM).shuffle(gages)
        round.gages = gages[:_GAGES_ON_OFFER]
        if all(not winner.is_person or winner.stand_in for winner in winners):
            round.gage = round.gages[0]


def pick_gage(round: Round, key: str, gage: str) -> None:
    outcome = round.referee.game.outcome
    if outcome is None or gage not in round.gages or round.gage not in (None, gage):
        raise Refused("no_such_gage")
    if not set(round.seats_of(key)) & set(outcome.winners):
        raise Refused("winners_choose")
    round.gage = gage
