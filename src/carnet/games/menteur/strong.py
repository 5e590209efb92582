"""What counts for and against a lead, an accusation or a bluff, while nobody is out."""

from math import exp, log, tanh
from typing import Final

from carnet.bots.policy import Features
from carnet.engine.cards import NONE, SUITS
from carnet.games.menteur.memory import Memory

# The plainest move is a true card, or a lie for want of one. The others are weighed against it.
PLAIN: Final = "plain"
BLUFF: Final = "bluff"
ACCUSATION: Final = "accusation"


def leads(memory: Memory) -> dict[str, Features]:
    """By suit, for those that the seat holds."""
    seat, sizes = memory.seat, memory.sizes
    own = memory.suits[seat]
    before, after = (seat - 1) % len(sizes), memory.next_seat()
    nearest = min([(sizes[other], other) for other in memory.rivals])[1]
    options: dict[str, Features] = {}
    for suit, name in enumerate(SUITS):
        if own[suit]:
            shares = [memory.suits[each][suit] / size for each, size in enumerate(sizes)]
            options[name] = {
                "lead: length": log(own[suit]),
                "lead: share of the hand": shares[seat],
                "lead: longest": float(own[suit] == max(own)),
                "lead: single card": float(own[suit] == 1.0),
                "lead: share of the next hand": shares[after],
                "lead: share of the hand before": shares[before],
                "lead: share of a hand nearly out": shares[nearest] / sizes[nearest],
            }
    return options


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
        self.judge = memory.next_seat()
        others = [(sizes[other], other) for other in memory.rivals if other != self.before]
        # The smallest hand that the seat cannot accuse.
        self.third_cards, self.third = min(others or [(self.suspect_cards, self.before)])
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
        # What pays against careful players may not against the careless, so each counts twice.
        careless = self.memory.careless_odds()
        for features in options.values():
            for name, value in list(features.items()):
                features[f"{name}; careless table"] = value * careless
        return options

    def _for_accusation(self) -> Features:
        memory = self.memory
        suspect = memory.rivals[self.before]
        lie = memory.claim().lie_odds
        now = self._standing(memory.seat, -1)
        caught = self._standing(self.before, self.pile)
        wrong = self._standing(memory.seat, self.pile)
        gain = lie * caught + (1.0 - lie) * wrong - now
        suspect_leads = float(self.suspect_cards < min(self.cards, self.third_cards + 1))
        true_share = memory.claim().true_cards / (self.suspect_cards + 1)
        third_share = memory.rivals[self.third].true_cards() / self.third_cards
        features = {
            "accuse": 1.0,
            "accuse: lie odds": lie - 0.75,
            "accuse: sure of a lie": max(10.0 * lie - 9.0, 0.0),
            "accuse: suspect's share of true cards": true_share,
            "accuse: suspect lies more than was thought": suspect.surprise(),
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
            "accuse: a third player nearly out": 1.0 / self.third_cards,
            "accuse: a third player nearly out, with true cards": third_share / self.third_cards,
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
            features["accuse: must lie, by high risk"] = self.risk
            features["accuse: must lie, by stake"] = self.stake
            features["accuse: must lie, nearly out"] = 1.0 / self.cards
            features["accuse: must lie, last card"] = float(self.cards == 1)
        return features

    def _for_bluff(self) -> Features:
        seat = self.memory.seat
        now = self._standing(seat, -1)
        loss = now - self._standing(seat, self.pile)
        gain = self._standing(self.judge, self.pile) - now
        return {
            "bluff": 1.0,
            "bluff: risk": log(self.risk) + 2.0,
            "bluff: high risk": self.risk,
            "bluff: risk, by loss": self.risk * loss / now,
            # A judge who accuses a true card takes the pile.
            "bluff: risk, by the gain forgone": self.risk * gain / now,
            "bluff: stake": self.stake,
            "bluff: tiny pile": 1.0 / self.pile,
            "bluff: judge nearly out": 1.0 / self.memory.sizes[self.judge],
            "bluff: standing": now,
            "bluff: behind a third player": self._behind(self.third_cards),
            "bluff: near the limit": self.ending,
            "bluff: share of true cards": self.true / self.cards,
            # A last card is always accused, so it had better be true.
            "bluff: nearly out": 1.0 / self.cards,
            "bluff: one true card": float(self.true == 1),
            "bluff: one true card, nearly out": float(self.true == 1) / self.cards,
            "bluff: one true card of two": float(self.true == 1 and self.cards == 2),
            "bluff: two true cards": float(self.true == 2),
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

    def _behind(self, cards: int) -> float:
        return tanh((self.cards - cards) / 3.0)
