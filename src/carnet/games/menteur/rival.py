"""What a bot learns of one rival: how they lie, how they accuse, and what they have of the suit."""

from math import comb, fsum
from typing import Final

from carnet.engine.cards import NONE

TRUE: Final = 0
LIE: Final = 1
ACCUSED: Final = 2

_SMALL_PILE: Final = 5
# How usual a way of lying is, then its chance of lying by choice: on a small pile, on a large
# one, and to keep a last true card.
_LYING: Final = [
    (0.15, 0.03, 0.03, 0.03),
    (0.1, 0.03, 0.03, 0.95),
    (0.15, 0.35, 0.35, 0.6),
    (0.1, 0.8, 0.05, 0.7),
    (0.05, 0.1, 0.8, 0.9),
    (0.15, 0.97, 0.97, 0.97),
]
# The chance that a player changes style between two piles.
_CHANGE: Final = 0.08

# Players accuse more or less readily on a small pile, on a large one, and a player nearly out.
_SITUATIONS: Final = 3
_USUAL_ACCUSING: Final = 0.1
# What was expected counts for so many turns, and each turn makes earlier ones count less.
_EXPECTED_TURNS: Final = 3.0
_FADING: Final = 0.95


class Average:
    """Of what a player has done lately."""

    def __init__(self) -> None:
        self._total = 0.0
        self._turns = 0.0

    def note(self, value: float, turns: float = 1.0) -> None:
        self._total = _FADING * self._total + value * turns
        self._turns = _FADING * self._turns + turns

    def value(self, expected: float) -> float:
        return (self._total + expected * _EXPECTED_TURNS) / (self._turns + _EXPECTED_TURNS)


class Turn:
    """A turn with a suit to follow, from a hand of `cards`, on a pile of `pile`."""

    def __init__(self, cards: int, pile: int, suspect_cards: int, readiness: float) -> None:
        self.cards = cards
        self.pile = pile
        # NONE if there is nobody to accuse.
        self.suspect_cards = suspect_cards
        # The chance that the player accuses by choice.
        self.readiness = readiness
        # ACCUSED; or TRUE or LIE, once the card has been seen.
        self.was = NONE
        # What was thought at the time: that the card is a lie, and how many true ones they held.
        self.lie_odds = 0.0
        self.true_cards = 0.0


class Style:
    """`avoids` is the chance of accusing sooner than lie, for want of a true card."""

    def __init__(
        self, usual: float, small: float, large: float, last: float, avoids: float
    ) -> None:
        self.usual = usual
        self.avoids = avoids
        self._small = small
        self._large = large
        self._last = last

    def lead_weight(self, cards: int) -> float:
        """How readily the player leads a suit of so many cards."""
        return float(cards * cards)

    def accusing_chance(self, turn: Turn, true: int) -> float:
        """For a player who holds `true` cards of the suit."""
        return turn.readiness if true else self.avoids + (1.0 - self.avoids) * turn.readiness

    def lie_chance(self, turn: Turn, true: int) -> float:
        if true == 0 or true >= turn.cards:
            return 0.0 if true else 1.0
        return self._last if true == 1 else self._small if turn.pile <= _SMALL_PILE else self._large


class AtRandom(Style):
    """Any move at all, as a small child plays."""

    def lead_weight(self, cards: int) -> float:
        return float(cards)

    def accusing_chance(self, turn: Turn, true: int) -> float:
        return 1.0 / (turn.cards + 1)

    def lie_chance(self, turn: Turn, true: int) -> float:
        return max(1.0 - true / turn.cards, 0.0)


_STYLES: Final[list[Style]] = [
    AtRandom(0.3, 0.0, 0.0, 0.0, 0.0),
    *[
        Style(usual * share, small, large, last, avoids)
        for share, avoids in [(0.65, 0.0), (0.35, 0.9)]
        for usual, small, large, last in _LYING
    ],
]
_AT_RANDOM: Final = 0


class Rival:
    """Bayes' rule, over the player's style and the number of cards of the suit in their hand."""

    def __init__(self) -> None:
        self.turns: list[Turn] = []
        self._styles = [style.usual for style in _STYLES]
        self._accusing = Average()
        self._accusing_when = [Average() for _ in range(_SITUATIONS)]
        self._surprise = Average()
        # By style, then number of cards of the suit: its chance at the lead, and now.
        self._at_lead = [[chance] for chance in self._styles]
        self._holding = [[chance] for chance in self._styles]

    def start_pile(self, cards: int, unseen: int, share: float, leads: bool) -> None:
        """Each of the suit's `unseen` cards is among their `cards` with a chance of `share`."""
        chances = [
            comb(unseen, true) * share**true * (1.0 - share) ** (unseen - true)
            for true in range(min(unseen, cards) + 1)
        ]
        self._at_lead = []
        for index, style in enumerate(_STYLES):
            row = chances
            if leads:
                row = [chances[true] * style.lead_weight(true) for true in range(1, len(chances))]
            self._at_lead.append(_scaled(row, self._styles[index]))
        self._holding = [row.copy() for row in self._at_lead]
        self.turns = []

    def note_turn(self, cards: int, pile: int, suspect_cards: int, accused: bool) -> Turn:
        turn = self._turn(cards, pile, suspect_cards)
        if suspect_cards != NONE:
            # An accusation for want of a true card says little of their readiness.
            by_choice = min(turn.readiness / self._accusing_odds(turn), 1.0) if accused else 1.0
            self._accusing.note(float(accused), by_choice)
            self._accusing_when[_situation(suspect_cards, pile)].note(float(accused), by_choice)
        if accused:
            turn.was = ACCUSED
        turn.true_cards = self.true_cards()
        turn.lie_odds = self._follow(turn)
        self.turns.append(turn)
        return turn

    def note_last_card_answer(self, accused: bool) -> None:
        ratio = 0.5 / (0.95 if accused else 0.05)
        for rows in (self._at_lead, self._holding):
            rows[_AT_RANDOM] = [chance * ratio for chance in rows[_AT_RANDOM]]

    def end_pile(self) -> float:
        """Learn from the cards that were seen. Returns how many of the suit they likely kept."""
        seen = [turn for turn in self.turns if turn.was in (TRUE, LIE)]
        if seen:
            self._holding = [row.copy() for row in self._at_lead]
            for turn in self.turns:
                self._follow(turn)
        for turn in seen:
            self._surprise.note(float(turn.was == LIE) - turn.lie_odds)
        styles = _scaled([fsum(row) for row in self._holding], 1.0 - _CHANGE)
        self._styles = [styles[i] + _CHANGE * style.usual for i, style in enumerate(_STYLES)]
        return self.true_cards()

    def true_cards(self) -> float:
        """How many cards of the suit they likely hold."""
        cards = total = 0.0
        for row in self._holding:
            for true, chance in enumerate(row):
                cards += chance * true
                total += chance
        return cards / total

    def random_ratio(self) -> float:
        """How much likelier their play is if it is at random than if it is not."""
        at_random, *others = [fsum(row) for row in self._holding]
        usual = _STYLES[_AT_RANDOM].usual
        return at_random / usual / max(fsum(others) / (1.0 - usual), at_random * 1e-6)

    def surprise(self) -> float:
        """How much more often their cards have been lies than was thought, from -1 to 1."""
        return self._surprise.value(0.0)

    def accusing_odds(self, cards: int, pile: int, suspect_cards: int) -> float:
        """The chance that they accuse, holding `cards`, a player who is not laying a last card."""
        return self._accusing_odds(self._turn(cards, pile, suspect_cards))

    def _accusing_odds(self, turn: Turn) -> float:
        accusing = total = 0.0
        for index, style in enumerate(_STYLES):
            for true, chance in enumerate(self._holding[index]):
                accusing += chance * style.accusing_chance(turn, true)
                total += chance
        return accusing / total

    def _turn(self, cards: int, pile: int, suspect_cards: int) -> Turn:
        overall = self._accusing.value(_USUAL_ACCUSING)
        readiness = self._accusing_when[_situation(suspect_cards, pile)].value(overall)
        return Turn(cards, pile, suspect_cards, readiness)

    def _follow(self, turn: Turn) -> float:
        """Rule out what does not agree with the turn. Returns the chance that it was a lie."""
        lies = total = 0.0
        for index, style in enumerate(_STYLES):
            row = self._holding[index]
            for true in range(len(row)):
                chance = row[true]
                if not chance:
                    continue
                accusing = 0.0 if turn.suspect_cards == NONE else style.accusing_chance(turn, true)
                if turn.was == ACCUSED:
                    row[true] = chance * accusing
                    continue
                laying = chance * (1.0 - accusing)
                lie = laying * style.lie_chance(turn, true)
                row[true] = 0.0 if turn.was == TRUE else lie
                if true and turn.was != LIE:
                    row[true - 1] += laying - lie
                lies += lie
                total += laying
        return lies / total if total else 0.0


def _situation(suspect_cards: int, pile: int) -> int:
    return 2 if suspect_cards <= 2 else 1 if pile > 8 else 0


def _scaled(chances: list[float], total: float) -> list[float]:
    scale = total / fsum(chances)
    return [chance * scale for chance in chances]
