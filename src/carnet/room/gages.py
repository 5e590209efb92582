"""The forfeits that winners choose from. Each has a text in both languages and a picture."""

from carnet.engine.rng import Rng
from carnet.room.live_match import LiveMatch
from carnet.room.protocol import Refused

_ON_OFFER = 3
# The streams from 1 to the number of seats belong to the bots.
_RNG_STREAM = 100

GAGES: tuple[str, ...] = (
    "roar",
    "meow",
    "robot",
    "statue",
    "funny-face",
    "balance",
    "elephant",
    "fish",
    "hen",
    "compliment",
    "drum",
    "conductor",
    "opera",
    "snore",
    "slow-motion",
    "lemon",
    "candles",
    "bunny",
    "moustache",
    "binoculars",
    "guitar",
    "plane",
    "royal",
    "rocket",
    "howl",
    "magic",
    "pat-and-rub",
    "ice-cream",
    "applause",
    "weightlifter",
    "heart",
    "bee",
    "drive",
    "juggle",
    "butterfly",
    "banana",
    "shiver",
    "dance",
)


def offer_gages(match: LiveMatch) -> None:
    """Draw the gages of a match that has just ended, if it has a loser."""
    if match.spec.gage and match.game.outcome is not None and match.game.outcome.losers:
        gages = list(GAGES)
        Rng(match.raw_match.setup.seed, _RNG_STREAM).shuffle(gages)
        match.gages = gages[:_ON_OFFER]
        pick_gage_for_bots(match)


def pick_gage_for_bots(match: LiveMatch) -> None:
    undecided = match.gages and match.gage is None
    if undecided and not any(winner.plays_in_person for winner in match.winners()):
        match.gage = match.gages[0]


def pick_gage(match: LiveMatch, key: str, gage: str) -> None:
    if gage not in match.gages or match.gage not in (None, gage):
        raise Refused("no_such_gage")
    if not any(winner.device == key for winner in match.winners()):
        raise Refused("winners_choose")
    match.gage = gage
