"""How the `strong` bot weighs an accusation or a bluff.

The weights were fitted by policy gradient, and win more games than searching by playouts does.
"""

from math import exp, log, tanh

from carnet.bots.levelled_bot import hand_of, hand_sizes, seat_of
from carnet.engine.cards import suit_of
from carnet.engine.view import View
from carnet.games.menteur.memory import Memory


class Position:
    """A turn with a suit to follow, while nobody is out."""

    def __init__(self, view: View, memory: Memory) -> None:
        seat = seat_of(view)
        sizes = hand_sizes(view)
        suits = [suit_of(card) for card in hand_of(view)]
        before = (seat - 1) % view.players
        pile = len(view.cards["pile"])
        self.memory = memory
        self.cards = len(suits)
        self.true = suits.count(memory.suit)
        self.longest_other = max([suits.count(suit) for suit in range(4) if suit != memory.suit])
        self.suspect_cards = sizes[before]
        rivals = [size for other, size in enumerate(sizes) if other not in (seat, before)]
        self.leader_cards = min(rivals or [self.suspect_cards])
        self.stake = log(1.0 + pile) - 2.0
        self.risk = memory.accusing_odds(
            (seat + 1) % view.players, max(self.cards - 1, 1), pile + 1
        )

    def urge_to_accuse(self) -> float:
        score = -4.8 + 15.0 * (self.memory.lie_odds() - 0.75)
        score -= 4.9 * self.stake
        # Stop a player who is nearly out, and take no chance when nearly out oneself.
        score += 17.6 / self.suspect_cards - 10.3 / self.cards
        score -= 2.3 * float(self.suspect_cards <= min(self.cards, self.leader_cards))
        score += 2.1 * self._behind(self.suspect_cards) - 5.8 * self._behind(self.leader_cards)
        # An accusation changes the suit, which spares a lie and wastes true cards.
        score -= (7.7 * self.true + 2.1 * self.longest_other) / self.cards
        if not self.true:
            score += 97.2 * self.risk - 1.4 + 22.7 * float(self.cards == 1)
        return _chance_of(score)

    def urge_to_bluff(self) -> float:
        score = 2.9 - 47.2 * self.risk - 8.5 * self.stake - 4.5 * self._behind(self.leader_cards)
        # The last card is always accused, so it had better be true.
        score += (7.5 - 3.7 * self.true) / self.cards
        score += 2.0 * float(self.true == 1) + 7.1 * float(self.cards == 2)
        return _chance_of(score)

    def _behind(self, cards: int) -> float:
        return tanh((self.cards - cards) / 3.0)


def _chance_of(score: float) -> float:
    return 1.0 / (1.0 + exp(-score))
