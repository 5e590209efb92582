"""The race to go out first in Menteur, between players who keep to their habits."""

from math import fsum
from typing import Final

from carnet.bots.player import hand_sizes, seat_of
from carnet.bots.search import Dice, Search
from carnet.engine.actions import first_of
from carnet.engine.cards import NONE, suit_of
from carnet.engine.rng import Rng
from carnet.engine.view import View
from carnet.games.menteur.memory import CALM, Memory, mood_of
from carnet.games.menteur.rules import ACCUSE

_PLAYOUTS: Final = 840
_MARGIN: Final = 0.005
_LONGEST: Final = 90


class Dealer:
    """Deals each card to a place where it may be, as often as the odds say."""

    def __init__(self, memory: Memory) -> None:
        self._odds = memory.odds
        self._sizes = memory.sizes
        places = range(len(memory.sizes))
        self._homes = [
            [place for place in places if memory.odds[place][card]] for card in range(52)
        ]
        self._order = sorted(range(52), key=lambda card: len(self._homes[card]))

    def deal(self, rng: Rng) -> list[int]:
        """The place of each card."""
        room = list(self._sizes)
        expected = [fsum(odds) for odds in self._odds]
        places = [NONE] * 52
        for card in self._order:
            homes = self._homes[card]
            chosen = homes[0]
            total = 0.0
            for place in homes:
                odds = self._odds[place][card]
                weight = odds * room[place] / max(expected[place], odds)
                expected[place] -= odds
                total += weight
                if weight and (weight == total or rng.chance(weight / total)):
                    chosen = place
            if room[chosen]:
                places[card] = chosen
                room[chosen] -= 1
            else:
                self._squeeze_in(card, places, room, [])
        return places

    def _squeeze_in(self, card: int, places: list[int], room: list[int], tried: list[int]) -> bool:
        """Give the card a place, moving another card on if need be."""
        for place in self._homes[card]:
            if place in tried:
                continue
            tried.append(place)
            if room[place]:
                room[place] -= 1
                places[card] = place
                return True
            for other in range(52):
                if places[other] == place and self._squeeze_in(other, places, room, tried):
                    places[card] = place
                    return True
        return False


class MenteurSearch(Search):
    """Ranks do not matter here: `counts[place * 4 + suit]` is a number of cards."""

    def __init__(self, view: View, memory: Memory, choices: list[int]) -> None:
        super().__init__(choices, _PLAYOUTS, _MARGIN)
        self.seat = seat_of(view)
        self.players = view.players
        self.memory = memory
        self.sizes = hand_sizes(view)
        self.suit = NONE if view.facts["suit"] is None else memory.suit
        self.bluffs = [habit.percent() for habit in memory.bluffs]
        self.accuses = [[habit.percent() for habit in moods] for moods in memory.accuses]
        self.accuses[self.seat] = [0, 0, 100]
        wary = self.accuses[(self.seat + 1) % self.players][CALM] > 30
        self.bluffs[self.seat] = 0 if wary else 60
        plays_left = view.facts["plays_left"]
        self.longest: int = _LONGEST if plays_left is None else min(plays_left, _LONGEST)
        self.dealer = Dealer(memory)
        self.counts: list[int] = []
        self.top = NONE

    def imagine(self, rng: Rng) -> None:
        memory = self.memory
        self.counts = [0] * (4 * self.players + 4)
        for card, place in enumerate(self.dealer.deal(rng)):
            self.counts[4 * place + suit_of(card)] += 1
        if memory.suspect != NONE:
            bluff = self.bluffs[memory.suspect]
            self.top = _pick(self.counts, memory.suspect, self.suit, rng.below(100) < bluff)
            self.counts[4 * memory.suspect + self.top] -= 1
            self.counts[4 * self.players + self.top] += 1

    def play_out(self, choice: int, dice: Dice) -> float:
        players = self.players
        pile = 4 * players
        counts = list(self.counts)
        sizes = list(self.sizes)
        in_pile = 52 - sum(sizes)
        suit = self.suit
        top = self.top
        turn = self.seat
        accusing = choice == ACCUSE
        laid = NONE if accusing else suit_of(first_of(choice))
        for _ in range(self.longest):
            if accusing:
                suspect = (turn - 1) % players
                if top != suit:
                    turn = suspect
                elif not sizes[suspect]:
                    return float(suspect == self.seat)
                for each in range(4):
                    counts[4 * turn + each] += counts[pile + each]
                    counts[pile + each] = 0
                sizes[turn] += in_pile
                in_pile = 0
                suit = NONE
            roll = dice.below(10_000)
            top = (
                laid if laid != NONE else _pick(counts, turn, suit, roll % 100 < self.bluffs[turn])
            )
            laid = NONE
            counts[4 * turn + top] -= 1
            counts[pile + top] += 1
            sizes[turn] -= 1
            in_pile += 1
            left = sizes[turn]
            following = (turn + 1) % players
            if suit == NONE:
                suit = top
                accusing = False
            else:
                accusing = roll // 100 < self.accuses[following][mood_of(left, in_pile)]
            if not left and not accusing:
                return float(turn == self.seat)
            turn = following
        closeness = [1.0 / (1 + size * size) for size in sizes]
        return closeness[self.seat] / fsum(closeness)


def _pick(counts: list[int], seat: int, suit: int, bluffing: bool) -> int:
    """The suit of the card laid: the longest to lead, and the shortest to lie with."""
    if suit != NONE and not bluffing and counts[4 * seat + suit]:
        return suit
    best = suit
    least = 99
    for each in range(4):
        count = counts[4 * seat + each]
        cost = -count if suit == NONE else count
        if count and each != suit and cost < least:
            best = each
            least = cost
    return best
