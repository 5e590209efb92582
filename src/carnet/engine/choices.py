"""Legal actions that are many and regular, and are listed only if someone wants the list."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from carnet.engine.actions import action_of
from carnet.engine.rng import Rng


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Every:
    """A verb with every first and second argument of two sets. Bit N, up to 62, stands for N."""

    def __init__(self, verb: int, firsts: int, seconds: int) -> None:
        self._verb = verb
        self._firsts = firsts
        self._seconds = seconds

    def listed(self) -> list[int]:
        seconds = _members(self._seconds)
        return [
            action_of(self._verb, first, second)
            for first in _members(self._firsts)
            for second in seconds
        ]

    def choice(self, rng: Rng) -> int:
        """What `rng.choice(self.listed())` gives."""
        width = _size(self._seconds)
        index: i64 = rng.below(_size(self._firsts) * width)
        first, second = _member(self._firsts, index // width), _member(self._seconds, index % width)
        return action_of(self._verb, first, second)


Choices = list[int] | Every


def listed(choices: Choices) -> list[int]:
    """The actions, in a list that the caller may change."""
    return choices.listed() if isinstance(choices, Every) else choices.copy()


def _members(bits: int) -> list[int]:
    return [number for number in range(bits.bit_length()) if bits >> number & 1]


def _size(bits: i64) -> i64:
    size: i64 = 0
    while bits:
        bits &= bits - 1
        size += 1
    return size


def _member(bits: i64, index: i64) -> int:
    while index:
        bits &= bits - 1
        index -= 1
    return int(bits & -bits).bit_length() - 1
