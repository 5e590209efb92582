"""What one seat can tell about every hand, and deals that agree with it."""

from carnet.bots.cardset import ALL_CARDS, cards_in, holds, size_of
from carnet.engine.cards import CARDS, NONE
from carnet.engine.journal import Event
from carnet.engine.rng import Rng


def owner_of(zone: str) -> int:
    """The seat whose hand this zone is, or NONE."""
    return int(zone[5:]) if zone.startswith("hand/") else NONE


def cards_of(event: Event) -> list[int]:
    return [NONE if name is None else CARDS[name] for name in event["cards"]]


class PossibleHands:
    """Each card held is a slot: the set of the cards that it could be.

    A card must be seen as it leaves a hand. The true hands always fit the slots.
    """

    def __init__(self) -> None:
        self._slots: dict[int, list[int]] = {}

    def slots(self, seat: int) -> list[int]:
        return self._slots.setdefault(seat, [])

    def follow(self, move: Event, drawable: int = ALL_CARDS) -> None:
        """Take in a `move` event. A card that arrives unseen is one of `drawable`."""
        self.move(cards_of(move), owner_of(move["from"]), owner_of(move["to"]), drawable)

    def move(self, cards: list[int], giver: int, taker: int, drawable: int = ALL_CARDS) -> None:
        for card in cards:
            if giver != NONE:
                self._take_slot(giver, 1 << card)
            if taker != NONE:
                self.slots(taker).append(drawable if card == NONE else 1 << card)

    def lacks(self, seat: int, cardset: int) -> None:
        self._slots[seat] = [slot & ~cardset for slot in self.slots(seat)]

    def has_one_of(self, seat: int, cardset: int) -> None:
        if not self.surely(seat, cardset):
            self._take_slot(seat, cardset)
            self.slots(seat).append(cardset)

    def surely(self, seat: int, cardset: int) -> int:
        """How many cards of the set the seat is known to hold."""
        return len([slot for slot in self.slots(seat) if not slot & ~cardset])

    def maybe(self, seat: int, cardset: int) -> int:
        """How many of the seat's cards could be in the set."""
        return len([slot for slot in self.slots(seat) if slot & cardset])

    def _take_slot(self, seat: int, cardset: int) -> None:
        slots = self.slots(seat)
        fitting = [i for i, slot in enumerate(slots) if slot & cardset]
        tightest = fitting[0]
        for i in fitting:
            if size_of(slots[i]) < size_of(slots[tightest]):
                tightest = i
        # The card may have come from another slot, which would then hold the removed slot's card.
        for i in fitting:
            slots[i] |= slots[tightest]
        del slots[tightest]


class HandSampler:
    """Deals the cards that a seat cannot see into the others' slots."""

    def __init__(self, hands: PossibleHands, seats: list[int], unseen: int) -> None:
        self._unseen = cards_in(unseen)
        slots = [(slot & unseen, seat) for seat in seats for slot in hands.slots(seat)]
        ordered = sorted([(size_of(slot), slot, seat) for slot, seat in slots])
        self._slots = [entry[1] for entry in ordered]
        self._owners = [entry[2] for entry in ordered]

    def deal(self, rng: Rng, hands: list[int]) -> list[int]:
        """Add to the sets in `hands`, by seat, and return the cards left over, shuffled."""
        free = list(self._unseen)
        rng.shuffle(free)
        dealt: list[int] = []
        for slot in range(len(self._slots)):
            dealt.append(NONE)
            self._fill(slot, dealt, free, [slot])
        for slot, card in enumerate(dealt):
            hands[self._owners[slot]] |= 1 << card
        # The cards that fitted no slot have gathered at the front.
        rng.shuffle(free)
        return free

    def _fill(self, slot: int, dealt: list[int], free: list[int], tried: list[int]) -> bool:
        """With no free card that fits, take one from a slot that can do with another."""
        fitting = self._slots[slot]
        for i, card in enumerate(free):
            if holds(fitting, card):
                dealt[slot] = free.pop(i)
                return True
        for other, card in enumerate(dealt):
            if other not in tried and holds(fitting, card):
                tried.append(other)
                if self._fill(other, dealt, free, tried):
                    dealt[slot] = card
                    return True
        return False
