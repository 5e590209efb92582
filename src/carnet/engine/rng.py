"""Chance. The sfc32 generator gives the same numbers compiled or not, and on every Python."""

import secrets
from typing import Final, TypeVar

T = TypeVar("T")

_MASK: Final = 0xFFFFFFFF
_WARM_UP_ROUNDS: Final = 12


def fresh_seed() -> int:
    # 53 bits survive any JSON tool that a record may pass through.
    return secrets.randbits(53)


class Rng:
    """A seeded generator. The streams of one seed are independent of each other."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._a = 0x9E3779B9 if seed < 0 else 0
        self._b = 0
        self._c = stream & _MASK
        self._counter = 1
        rest = abs(seed)
        while True:
            self._a ^= rest & _MASK
            self._b ^= (rest >> 32) & _MASK
            for _ in range(_WARM_UP_ROUNDS):
                self.next32()
            rest >>= 64
            if rest == 0:
                break

    def next32(self) -> int:
        b = self._b
        c = self._c
        result = (self._a + b + self._counter) & _MASK
        self._counter = (self._counter + 1) & _MASK
        self._a = b ^ (b >> 9)
        self._b = (c + (c << 3)) & _MASK
        self._c = (((c << 21) | (c >> 11)) + result) & _MASK
        return result

    def below(self, bound: int) -> int:
        """A number from 0 to `bound - 1`. The bias, `bound / 2**32`, is too small to measure."""
        return (self.next32() * bound) >> 32

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def chance(self, probability: float) -> bool:
        return self.next32() < probability * 4294967296.0

    def choice(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
