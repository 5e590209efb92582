"""Legal actions that are many and regular, and are listed only if someone wants the list."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from carnet.engine.actions import action_of
from carnet.engine.journal import SPECTATOR
from carnet.engine.rng import Rng


def _members_of_each_set(numbers: int) -> list[bytes]:
    members = [b""]
    for number in range(numbers):
        last = bytes([number])
        members += [lower + last for lower in members]
    return members


_MEMBERS: Final = _members_of_each_set(SPECTATOR)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Every:
    """A verb with every pair from two sets of seats, ranks or suits. Bit N stands for N."""

    def __init__(self, verb: int, firsts: int, seconds: int) -> None:
        self._verb = verb
        self._firsts = _MEMBERS[firsts]
        self._seconds = _MEMBERS[seconds]

    def listed(self) -> list[int]:
        return [
            action_of(self._verb, first, second)
            for first in self._firsts
            for second in self._seconds
        ]

    def choice(self, rng: Rng) -> int:
        """What `rng.choice(self.listed())` gives."""
        width: i64 = len(self._seconds)
        index: i64 = rng.below(len(self._firsts) * width)
        return action_of(self._verb, self._firsts[index // width], self._seconds[index % width])


Choices = list[int] | Every


def listed(choices: Choices) -> list[int]:
    """A list of the caller's own."""
    return choices.listed() if isinstance(choices, Every) else choices.copy()
