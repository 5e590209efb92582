"""What counts for and against an ask, from the odds of where the missing cards are."""

from math import tanh
from typing import Final

from carnet.bots.cardset import rank_set
from carnet.bots.levelled_bot import hand_of, hand_sizes, seat_of
from carnet.bots.policy import Features
from carnet.bots.possible_hands import PossibleHands
from carnet.engine.actions import first_of, second_of
from carnet.engine.cards import count_of_rank
from carnet.engine.view import View

_PACK: Final = 52


class Rank:
    """What is known of one rank that the seat holds. The lists are by seat."""

    def __init__(self, view: View, hands: PossibleHands, rank: int) -> None:
        cards = rank_set(rank)
        seat = seat_of(view)
        self.held = count_of_rank(hand_of(view), rank)
        self.known = [hands.surely(each, cards) for each in range(view.players)]
        self.room = [hands.maybe(each, cards) - self.known[each] for each in range(view.players)]
        # How many the others know the seat to hold.
        self.told = self.known[seat]
        self.known[seat] = self.room[seat] = 0
        self.lost = 4 - self.held - sum(self.known)


class Odds:
    """What comes of asking `target` for a rank."""

    def __init__(self, rank: Rank, target: int, lake: int) -> None:
        self.known_there = rank.known[target]
        self.known_elsewhere = sum(rank.known) - self.known_there
        room = max(sum(rank.room) + lake, 1)
        there = rank.room[target] / room
        elsewhere = (sum(rank.room) - rank.room[target]) / room
        self.success = 1.0 if self.known_there else 1.0 - _all(1.0 - there, rank.lost)
        self.group = 0.0 if self.known_elsewhere else _all(there, rank.lost)
        self.rival = 1.0 if self.known_elsewhere else 1.0 - _all(1.0 - elsewhere, rank.lost)


def features_of_asks(view: View, hands: PossibleHands) -> list[Features]:
    """For each of the view's actions."""
    ranks = {rank: Rank(view, hands, rank) for rank in {second_of(ask) for ask in view.actions}}
    sizes = hand_sizes(view)
    lake = len(view.cards["lake"])
    scores = list(view.scores)
    lead = scores.pop(seat_of(view)) - max(scores)
    options = []
    for ask in view.actions:
        rank, target = ranks[second_of(ask)], first_of(ask)
        odds = Odds(rank, target, lake)
        features = _for_gathering(rank, odds, lake / _PACK)
        # An empty hand ends the game, which suits the leader alone.
        ends = odds.success if sizes[target] == max(odds.known_there, 1) else 0.0
        if rank.held == len(hand_of(view)):
            ends = max(ends, odds.group)
        features["ends the game, by lead"] = ends * tanh(lead + odds.group - 0.25)
        features["shrinks a small hand, by lead"] = odds.success / sizes[target] * tanh(lead)
        options.append(features)
    return options


def _for_gathering(rank: Rank, odds: Odds, lake: float) -> Features:
    gathered = rank.held + odds.known_there
    features = {
        "success": odds.success,
        "success, by cards held": odds.success * rank.held,
        "success, by the lake": odds.success * lake,
        "group": odds.group,
        "holds two": float(rank.held == 2),
        "holds three": float(rank.held == 3),
        "cards held in secret": float(rank.held - rank.told),
        # Cards gathered in plain view go to whoever holds the rest.
        "gathers for a rival": odds.rival * gathered * odds.success,
    }
    if not rank.told:
        features["tells the rank"] = 1.0
        features["tells the rank, by the lake"] = lake
        features["tells the rank, by cards held"] = (1.0 - odds.success) * rank.held
        features["tells the rank to a rival"] = odds.rival * gathered
    if odds.known_there:
        features["sure"] = 1.0
        features["sure, makes three"] = float(gathered == 3)
        features["sure, of a rank told"] = float(rank.told > 0)
        features["sure, with more elsewhere"] = float(odds.known_elsewhere > 0)
        features["sure, with the rest elsewhere"] = float(odds.known_elsewhere > 0 == rank.lost)
    elif odds.known_elsewhere:
        features["known elsewhere"] = 1.0
    return features


def _all(chance: float, cards: int) -> float:
    product = 1.0
    for _ in range(cards):
        product *= chance
    return product
