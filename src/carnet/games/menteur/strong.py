"""What counts for and against an accusation or a bluff, while nobody is out."""

from math import exp, log, tanh
from typing import Final

from carnet.bots.policy import Features
from carnet.engine.cards import NONE
from carnet.games.menteur.memory import Memory

# The plainest move is a true card, or a lie for want of one. The others are weighed against it.
PLAIN: Final = "plain"
BLUFF: Final = "bluff"
ACCUSATION: Final = "accusation"


class Position:
    """A turn with a suit to follow."""

    def __init__(self, memory: Memory, pile: int, plays_left: int | None) -> None:
        self.memory = memory
        self.pile = pile
        seat, sizes = memory.seat, memory.sizes
        own = memory.suits[seat]
        self.before = (seat - 1) % len(sizes)
        self.cards = sizes[seat]
        self.true = round(own[memory.suit])
        self.longest_other = max([own[suit] for suit in range(4) if suit != memory.suit])
        self.suspect_cards = sizes[self.before]
        others = [size for other, size in enumerate(sizes) if other not in (seat, self.before)]
        # The smallest hand that the seat can do nothing about.
        self.third_cards = min(others or [self.suspect_cards])
        self.stake = log(1.0 + pile) - 2.0
        self.risk = memory.risk()
        # From 0 to 1 as the limit nears, when the smallest hand will win.
        self.ending = 0.0 if plays_left is None else exp(-plays_left / (4.0 * len(sizes)))

    def options(self) -> dict[str, Features]:
        options: dict[str, Features] = {PLAIN: {}}
        if 0 < self.true < self.cards:
            options[BLUFF] = self._for_bluff()
        # A last card that is true wins.
        if self.memory.suspect != NONE and not self.true == self.cards == 1:
            options[ACCUSATION] = self._for_accusation()
        return options

    def _for_accusation(self) -> Features:
        memory = self.memory
        suspect = memory.rivals[self.before]
        lie = suspect.lie_odds()
        now = self._standing(memory.seat, -1)
        caught = self._standing(self.before, self.pile)
        wrong = self._standing(memory.seat, self.pile)
        gain = lie * caught + (1.0 - lie) * wrong - now
        suspect_leads = float(self.suspect_cards < min(self.cards, self.third_cards + 1))
        true_share = suspect.true_cards() / (self.suspect_cards + 1)
        features = {
            "accuse": 1.0,
            "accuse: lie odds": lie - 0.75,
            "accuse: sure of a lie": max(10.0 * lie - 9.0, 0.0),
            "accuse: suspect's share of true cards": true_share,
            "accuse: suspect plays at random": suspect.random_odds(),
            "accuse: stake": self.stake,
            "accuse: stake, by lie odds": self.stake * (lie - 0.75),
            "accuse: tiny pile": 1.0 / self.pile,
            "accuse: gain": gain,
            "accuse: gain, for the standing": tanh(gain / now),
            "accuse: gain, near the limit": gain * self.ending,
            "accuse: standing": now,
            "accuse: suspect nearly out": 1.0 / self.suspect_cards,
            "accuse: suspect goes out first": suspect_leads,
            "accuse: suspect goes out first, and soon": suspect_leads / self.suspect_cards,
            "accuse: nearly out": 1.0 / self.cards,
            "accuse: behind the suspect": self._behind(self.suspect_cards),
            "accuse: behind a third player": self._behind(self.third_cards),
            # An accusation changes the suit, which spares a lie and wastes true cards.
            "accuse: share of true cards": self.true / self.cards,
            "accuse: longest other suit": self.longest_other / self.cards,
            "accuse: risk": self.risk,
        }
        if self.true == 1:
            features["accuse: one true card"] = 1.0
        elif not self.true:
            features["accuse: must lie"] = 1.0
            features["accuse: must lie, by risk"] = log(self.risk) + 2.0
            features["accuse: must lie, by stake"] = self.stake
            features["accuse: must lie, nearly out"] = 1.0 / self.cards
            features["accuse: must lie, to a random player"] = self._judge_is_random()
        return features

    def _for_bluff(self) -> Features:
        seat = self.memory.seat
        now = self._standing(seat, -1)
        loss = now - self._standing(seat, self.pile)
        return {
            "bluff": 1.0,
            "bluff: risk": log(self.risk) + 2.0,
            "bluff: risk, by loss": self.risk * loss / now,
            "bluff: stake": self.stake,
            "bluff: tiny pile": 1.0 / self.pile,
            "bluff: to a random player": self._judge_is_random(),
            "bluff: standing": now,
            "bluff: behind a third player": self._behind(self.third_cards),
            "bluff: near the limit": self.ending,
            "bluff: share of true cards": self.true / self.cards,
            # A last card is always accused, so it had better be true.
            "bluff: nearly out": 1.0 / self.cards,
            "bluff: one true card": float(self.true == 1),
            "bluff: one true card, nearly out": float(self.true == 1) / self.cards,
        }

    def _standing(self, taker: int, taken: int) -> float:
        """A rough chance of winning, by the sizes of the hands, once `taker` has more cards."""
        own = total = 0.0
        for seat, size in enumerate(self.memory.sizes):
            cards = 4.0 + size + (taken if seat == taker else 0)
            chance = 1.0 / (cards * cards * cards)
            total += chance
            if seat == self.memory.seat:
                own = chance
        return own / total

    def _judge_is_random(self) -> float:
        return self.memory.rivals[self.memory.next_seat()].random_odds()

    def _behind(self, cards: int) -> float:
        return tanh((self.cards - cards) / 3.0)
