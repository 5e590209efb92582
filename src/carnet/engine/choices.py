"""Legal actions that can be picked or checked without the cost of making a list."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from carnet.engine.actions import action_of, parts_of
from carnet.engine.rng import Rng

# For each set of up to eight members: how many they are, and which, in a row of eight.
_MEMBERS_OF_BYTE: Final = [bytes([n for n in range(8) if bits >> n & 1]) for bits in range(256)]
_SIZES: Final = bytes([len(members) for members in _MEMBERS_OF_BYTE])
_MEMBERS: Final = b"".join([members.ljust(8) for members in _MEMBERS_OF_BYTE])


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Every:
    """A verb with every first and second argument of two sets. Bit N, up to 62, stands for N."""

    def __init__(self, verb: int, firsts: int, seconds: int) -> None:
        self._verb: i64 = verb
        self._firsts: i64 = firsts
        self._seconds: i64 = seconds

    def listed(self) -> list[int]:
        seconds = _members(self._seconds)
        return [
            action_of(self._verb, first, second)
            for first in _members(self._firsts)
            for second in seconds
        ]

    def is_empty(self) -> bool:
        return not self._firsts or not self._seconds

    def has(self, action: int) -> bool:
        verb, first, second = parts_of(action)
        return verb == self._verb and self._firsts >> first & self._seconds >> second & 1 == 1

    def choice(self, rng: Rng) -> int:
        """What `rng.choice(self.listed())` gives."""
        width = _size(self._seconds)
        # The index's quotient and remainder by `width`, with no division.
        draw = rng.next32() * _size(self._firsts)
        row = draw >> 32
        column = (draw * width >> 32) - row * width
        return action_of(self._verb, _member(self._firsts, row), _member(self._seconds, column))


@final
@mypyc_attr(acyclic=True)
class ActionBuffer:
    """A list of actions that a game keeps and fills again, so read it before the next `choices`."""

    def __init__(self) -> None:
        self._actions = [0] * 8
        self.size: i64 = 0
        self.highest: i64 = 0

    def clear(self) -> None:
        self.size = self.highest = 0

    def add(self, action: i64) -> None:
        size = self.size
        if size == len(self._actions):
            self._actions.append(0)
        self._actions[size] = action
        self.size = size + 1
        self.highest = action if action > self.highest else self.highest

    def listed(self) -> list[int]:
        return self._actions[: self.size]

    def is_empty(self) -> bool:
        return not self.size

    def has(self, action: int) -> bool:
        return any(self._actions[index] == action for index in range(self.size))

    def choice(self, rng: Rng) -> int:
        """What `rng.choice(self.listed())` gives."""
        return self._actions[rng.next32() * self.size >> 32]


Choices = list[int] | Every | ActionBuffer


def listed(choices: Choices) -> list[int]:
    """The actions, in a list that the caller may change."""
    return choices.listed() if isinstance(choices, (Every, ActionBuffer)) else choices.copy()


def is_empty(choices: Choices) -> bool:
    return choices.is_empty() if isinstance(choices, (Every, ActionBuffer)) else not choices


def is_among(action: int, choices: Choices) -> bool:
    return choices.has(action) if isinstance(choices, (Every, ActionBuffer)) else action in choices


def _members(bits: i64) -> list[int]:
    members: list[int] = []
    while bits:
        members.append(_member(bits, 0))
        bits &= bits - 1
    return members


def _size(bits: i64) -> i64:
    size: i64 = 0
    while bits:
        size += _SIZES[bits & 255]
        bits >>= 8
    return size


def _member(bits: i64, index: i64) -> i64:
    passed: i64 = 0
    while index >= _SIZES[bits & 255] and bits:
        index -= _SIZES[bits & 255]
        bits >>= 8
        passed += 8
    return passed + _MEMBERS[(bits & 255) * 8 + index]
