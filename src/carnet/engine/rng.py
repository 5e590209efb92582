"""Chance. The sfc32 generator gives the same numbers compiled or not, and on every Python."""

from typing import Any, Final, TypeVar

from mypy_extensions import i64, mypyc_attr

T = TypeVar("T")

_MASK: Final = 0xFFFFFFFF
_WARM_UP_ROUNDS: Final = 12
# Below this, a draw times a bound fits in an i64, which compiled code multiplies natively.
_SMALL_BOUND: Final = 1 << 31


def fresh_seed() -> int:
    # Imported here because it loads OpenSSL, which commands that deal nothing can do without.
    import secrets

    # 53 bits survive any JSON tool that a record may pass through.
    return secrets.randbits(53)


@mypyc_attr(acyclic=True)
class Rng:
    """A seeded generator. The streams of one seed are independent of each other."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._a: i64 = 0x9E3779B9 if seed < 0 else 0
        self._b: i64 = 0
        self._c: i64 = stream & _MASK
        self._counter: i64 = 1
        rest = abs(seed)
        while True:
            self._a ^= rest & _MASK
            self._b ^= (rest >> 32) & _MASK
            for _ in range(_WARM_UP_ROUNDS):
                self.next32()
            rest >>= 64
            if rest == 0:
                break

    def __reduce__(self) -> tuple[Any, ...]:
        return _resumed, (self._a, self._b, self._c, self._counter)

    def next32(self) -> i64:
        b = self._b
        c = self._c
        result = (self._a + b + self._counter) & _MASK
        self._counter += 1
        self._a = b ^ (b >> 9)
        self._b = (c * 9) & _MASK
        self._c = (((c << 21) | (c >> 11)) + result) & _MASK
        return result

    def below(self, bound: int) -> int:
        """A number from 0 to `bound - 1`. The bias, `bound / 2**32`, is too small to measure."""
        if 0 <= bound < _SMALL_BOUND:
            return (self.next32() * bound) >> 32
        number: int = self.next32()
        return (number * bound) >> 32

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def chance(self, probability: float) -> bool:
        return float(self.next32()) < probability * 4294967296.0

    def choice(self, items: list[T]) -> T:
        return items[(self.next32() * len(items)) >> 32]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = (self.next32() * (last + 1)) >> 32
            items[last], items[other] = items[other], items[last]


def _resumed(a: int, b: int, c: int, counter: int) -> Rng:
    rng = Rng(0)
    rng._a, rng._b, rng._c, rng._counter = a, b, c, counter
    return rng
