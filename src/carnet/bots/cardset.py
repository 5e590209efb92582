"""Sets of cards as bit masks, which are cheap for playouts to copy and compare."""

from typing import Final

from carnet.engine.cards import NONE

ALL_CARDS: Final = (1 << 52) - 1
_SPADES: Final = ALL_CARDS // 15


def set_of(cards: list[int]) -> int:
    """Hidden cards are left out."""
    cardset = 0
    for card in cards:
        if card != NONE:
            cardset |= 1 << card
    return cardset


def rank_set(rank: int) -> int:
    return 0 if rank == NONE else 15 << 4 * rank


def suit_set(suit: int) -> int:
    return _SPADES << suit


def holds(cardset: int, card: int) -> bool:
    return cardset >> card & 1 == 1


def first_card(cardset: int) -> int:
    return (cardset & -cardset).bit_length() - 1


def cards_in(cardset: int) -> list[int]:
    cards = []
    while cardset:
        cards.append(first_card(cardset))
        cardset &= cardset - 1
    return cards


def size_of(cardset: int) -> int:
    return cardset.bit_count()
