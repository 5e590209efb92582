"""Cards are small ints inside, `rank * 4 + suit`, and text such as "10H" at the edges."""

from typing import Final

from mypy_extensions import i64

RANKS: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS: Final = ("S", "H", "D", "C")
NAMES: Final = tuple(rank + suit for rank in RANKS for suit in SUITS)
CARDS: Final = {name: card for card, name in enumerate(NAMES)}

# Stands for a card, seat, rank, suit or time that is absent or hidden.
NONE: Final = -1

SEVEN: Final = 5
EIGHT: Final = 6
ACE: Final = 12

# Sets of cards, in which bit N stands for card N.
_TWOS: Final = 0xF
_SPADES: Final = 0x1111111111111


def rank_of(card: int) -> int:
    return card >> 2


def suit_of(card: int) -> int:
    return card & 3


def cards_like(rank: i64, suit: i64) -> i64:
    """The set of the cards of this rank or this suit. The suit may be NONE."""
    return _TWOS << 4 * rank if suit == NONE else _TWOS << 4 * rank | _SPADES << suit


def is_red(card: int) -> bool:
    return 1 <= suit_of(card) <= 2


def of_rank(cards: list[int], rank: int) -> list[int]:
    return [card for card in cards if card >> 2 == rank]


def count_of_rank(cards: list[int], rank: i64) -> int:
    count: i64 = 0
    card: i64
    for card in cards:
        count += card >> 2 == rank
    return count


def ranks_in(cards: list[int]) -> int:
    """A set: bit N stands for rank N."""
    ranks: i64 = 0
    card: i64
    for card in cards:
        ranks |= 1 << (card >> 2)
    return ranks


def name_of(card: int) -> str | None:
    return None if card == NONE else NAMES[card]


def pack_of(size: int) -> list[int]:
    """The pack of 52, or that of 32, which runs from 7 to ace."""
    return list(range(52 - size, 52))
