"""What a bot learns of one rival: how they lie, how they accuse, and what they have of the suit."""

from math import comb, fsum
from typing import Final

from carnet.engine.cards import NONE

TRUE: Final = 0
LIE: Final = 1

_SMALL_PILE: Final = 5
# A style is the chance of lying by choice: on a small pile, on a large one, and to keep a last
# true card. One more style lays any card, as a small child does.
_STYLES: Final = [
    (0.03, 0.03, 0.03),
    (0.03, 0.03, 0.95),
    (0.35, 0.35, 0.6),
    (0.7, 0.1, 0.7),
    (0.1, 0.8, 0.9),
    (0.97, 0.97, 0.97),
]
_AT_RANDOM: Final = len(_STYLES)
_USUAL_STYLES: Final = [0.15, 0.1, 0.15, 0.1, 0.05, 0.15, 0.3]
# The chance that a player changes style between two piles.
_CHANGE: Final = 0.12

# Players accuse more or less readily on a small pile, on a large one, and a player nearly out.
_SITUATIONS: Final = 3
_USUAL_ACCUSING: Final = 0.12
# What was expected counts for so many turns, and each turn makes earlier ones count less.
_EXPECTED_TURNS: Final = 3.0
_FADING: Final = 0.95


class Frequency:
    """How often a player has done something lately."""

    def __init__(self) -> None:
        self._done = 0.0
        self._chances = 0.0

    def note(self, done: bool) -> None:
        self._done = _FADING * self._done + float(done)
        self._chances = _FADING * self._chances + 1.0

    def rate(self, expected: float) -> float:
        return (self._done + expected * _EXPECTED_TURNS) / (self._chances + _EXPECTED_TURNS)


class Claim:
    """A face-down card, laid from a hand of `cards` on a pile of `pile`."""

    def __init__(self, cards: int, pile: int) -> None:
        self.cards = cards
        self.pile = pile
        # TRUE or LIE, once the card has been seen.
        self.was = NONE

    def lie_chance(self, style: int, true: int) -> float:
        """For a player of that style, who holds so many cards of the suit."""
        if style == _AT_RANDOM or true == 0 or true >= self.cards:
            return max(1.0 - true / self.cards, 0.0)
        small, large, last = _STYLES[style]
        return last if true == 1 else small if self.pile <= _SMALL_PILE else large


class Rival:
    """Bayes' rule, over the player's style and the number of cards of the suit in their hand."""

    def __init__(self) -> None:
        self.claims: list[Claim] = []
        self._styles = list(_USUAL_STYLES)
        self._accusing = Frequency()
        self._accusing_when = [Frequency() for _ in range(_SITUATIONS)]
        # By number of cards of the suit: its chance at the lead, then by style after some claims.
        self._at_lead = [1.0]
        self._holding: list[list[float]] = []
        self._claims_counted = 0

    def start_pile(self, cards: int, unseen: int, share: float, leads: bool) -> None:
        """Each of the suit's `unseen` cards is among their `cards` with a chance of `share`."""
        chances = [
            comb(unseen, true) * share**true * (1.0 - share) ** (unseen - true)
            for true in range(min(unseen, cards) + 1)
        ]
        if leads:
            # Players lead from a long suit.
            chances = [chances[true] * true * true for true in range(1, len(chances))]
        self._at_lead = _scaled(chances)
        self.claims = []
        self.recount()

    def recount(self) -> None:
        """Call when an earlier claim has been seen."""
        self._holding = [list(self._at_lead) for _ in self._styles]
        self._claims_counted = 0

    def end_pile(self) -> float:
        """Learn from the pile's claims. Returns how many cards of the suit they likely kept."""
        self._count(len(self.claims))
        kept = self._expected_true()
        styles = _scaled([self._styles[i] * fsum(row) for i, row in enumerate(self._holding)])
        self._styles = [
            (1.0 - _CHANGE) * styles[i] + _CHANGE * usual for i, usual in enumerate(_USUAL_STYLES)
        ]
        return kept

    def lie_odds(self) -> float:
        """The chance that their latest claim is a lie."""
        self._count(len(self.claims) - 1)
        claim = self.claims[-1]
        lie = total = 0.0
        for style, row in enumerate(self._holding):
            for true, chance in enumerate(row):
                weight = self._styles[style] * chance
                lie += weight * claim.lie_chance(style, true)
                total += weight
        return lie / total

    def true_cards(self) -> float:
        """How many cards of the suit they likely held, before their latest claim."""
        self._count(len(self.claims) - 1)
        return self._expected_true()

    def random_odds(self) -> float:
        """The chance that they play at random."""
        return self._styles[_AT_RANDOM] / fsum(self._styles)

    def accusing_odds(self, cards: int, suspect_cards: int, pile: int) -> float:
        """The chance that they accuse, holding `cards`, a player who is not laying a last card."""
        at_random = self.random_odds()
        return at_random / (cards + 1) + (1.0 - at_random) * self._rate(suspect_cards, pile)

    def note_answer(self, accused: bool, cards: int, suspect_cards: int, pile: int) -> None:
        if suspect_cards:
            at_random, with_care = 1.0 / (cards + 1), self._rate(suspect_cards, pile)
            self._accusing.note(accused)
            self._accusing_when[_situation(suspect_cards, pile)].note(accused)
        else:
            at_random, with_care = 0.5, 0.95
        ratio = at_random / with_care if accused else (1.0 - at_random) / (1.0 - with_care)
        self._styles[_AT_RANDOM] *= ratio

    def _rate(self, suspect_cards: int, pile: int) -> float:
        overall = self._accusing.rate(_USUAL_ACCUSING)
        return self._accusing_when[_situation(suspect_cards, pile)].rate(overall)

    def _expected_true(self) -> float:
        cards = total = 0.0
        for style, row in enumerate(self._holding):
            for true, chance in enumerate(row):
                cards += self._styles[style] * chance * true
                total += self._styles[style] * chance
        return cards / total

    def _count(self, claims: int) -> None:
        """Bring `_holding` up to so many claims. What was seen of each rules out the rest."""
        while self._claims_counted < claims:
            claim = self.claims[self._claims_counted]
            self._claims_counted += 1
            for style, row in enumerate(self._holding):
                for true in range(len(row)):
                    chance = row[true]
                    if chance:
                        lie = chance * claim.lie_chance(style, true)
                        row[true] = 0.0 if claim.was == TRUE else lie
                        if true and claim.was != LIE:
                            row[true - 1] += chance - lie


def _situation(suspect_cards: int, pile: int) -> int:
    return 2 if suspect_cards <= 2 else 1 if pile > 8 else 0


def _scaled(chances: list[float]) -> list[float]:
    total = fsum(chances)
    return [chance / total for chance in chances]
