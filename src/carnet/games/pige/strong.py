"""How the `strong` bot weighs an ask, from the odds of where the missing cards are.

The weights were fitted by policy gradient, and win more games than searching by playouts does.
"""

from math import tanh

from carnet.bots.cardset import rank_set
from carnet.bots.levelled_bot import hand_of, hand_sizes, seat_of
from carnet.bots.possible_hands import PossibleHands
from carnet.engine.actions import first_of, second_of
from carnet.engine.cards import of_rank
from carnet.engine.view import View


class Odds:
    """Where the cards of one rank are, for a seat that asks `target` for them."""

    def __init__(self, view: View, hands: PossibleHands, target: int, rank: int) -> None:
        cards = rank_set(rank)
        third = [seat for seat in range(view.players) if seat not in (seat_of(view), target)]
        self.held = len(of_rank(hand_of(view), rank))
        self.known_there = hands.surely(target, cards)
        self.known_elsewhere = sum([hands.surely(seat, cards) for seat in third])
        self.lost = 4 - self.held - self.known_there - self.known_elsewhere
        room_there = hands.maybe(target, cards) - self.known_there
        room_elsewhere = sum([hands.maybe(seat, cards) for seat in third]) - self.known_elsewhere
        room = max(room_there + room_elsewhere + len(view.cards["lake"]), 1)
        self.success = 1.0 if self.known_there else 1.0 - _all(1.0 - room_there / room, self.lost)
        self.group = 0.0 if self.known_elsewhere else _all(room_there / room, self.lost)
        none_elsewhere = _all(1.0 - room_elsewhere / room, self.lost)
        self.rival = 1.0 if self.known_elsewhere else 1.0 - none_elsewhere


def worth_of(view: View, hands: PossibleHands, ask: int, told: int) -> float:
    """`told` is how many cards of the rank the others know the seat to hold."""
    target = first_of(ask)
    odds = Odds(view, hands, target, second_of(ask))
    gathered = odds.held + odds.known_there
    worth = (2.6 + 3.1 * odds.held) * odds.success + 29.0 * odds.group
    worth += [0.0, 2.9, 7.3][odds.held - 1] + 1.3 * (odds.held - told) + 0.8 * float(told > 0)
    # Cards gathered in plain view go to whoever holds the rest.
    worth -= odds.rival * gathered * (5.2 * odds.success + (0.0 if told else 1.4))
    if odds.known_there:
        worth += 6.1 * float(gathered == 3) - 3.9 * float(told > 0)
        if odds.known_elsewhere:
            worth += 3.3 + 6.7 * float(odds.lost == 0)
    elif odds.known_elsewhere:
        worth -= 5.0
    return worth + _worth_of_ending(view, odds, hand_sizes(view)[target])


def _worth_of_ending(view: View, odds: Odds, their_cards: int) -> float:
    """An empty hand ends the game, which suits the leader alone."""
    scores = list(view.scores)
    lead = scores.pop(seat_of(view)) - max(scores)
    ends = odds.success if their_cards == max(odds.known_there, 1) else 0.0
    if odds.held == len(hand_of(view)):
        ends = max(ends, odds.group)
    nearer = odds.success / their_cards
    return 21.8 * ends * tanh(lead + odds.group - 0.25) + 16.7 * nearer * tanh(lead)


def _all(chance: float, cards: int) -> float:
    product = 1.0
    for _ in range(cards):
        product *= chance
    return product
