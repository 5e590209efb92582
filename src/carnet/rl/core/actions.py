"""Numbers every action that a game's verbs can spell."""

from itertools import product
from typing import Final

from mypy_extensions import i64

from carnet.engine.actions import CARD, action_of
from carnet.engine.cards import NONE
from carnet.engine.errors import CarnetError, IllegalAction, quoted
from carnet.engine.spec import Setup, whole_number

# No verb can have this name, since no game's verb has brackets.
WAIT_TEXT: Final = "(wait)"
WAIT: Final = NONE


class Actions:
    """`codes` has the engine's action for each number, and `texts` its text. `WAIT` is last."""

    def __init__(self, setup: Setup) -> None:
        moves = _all_moves(setup)
        self.codes = [*moves, WAIT]
        self.texts = [*[setup.spec.verbs.text(code) for code in moves], WAIT_TEXT]
        self.size = len(self.codes)
        # By code. A list is quicker than a dict, and a game has a few thousand codes for each verb.
        self._numbers = [NONE] * (max(moves) + 1)
        for number, code in enumerate(moves):
            self._numbers[code] = number

    def code_of(self, action: object) -> int:
        """Raises `IllegalAction` for what is not the number of an action."""
        number = action if type(action) is int else whole_number(action)
        if number is None or not 0 <= number < self.size:
            why = f"an action is a number from 0 to {self.size - 1}, not {quoted(action)}"
            raise IllegalAction(why, "unreadable")
        return self.codes[number]

    def write_mask(self, legal: list[int], may_wait: bool, masks: bytearray, row: int) -> None:
        """Into a row of `masks` that is all zeros."""
        start: i64 = row * self.size
        for code in legal:
            number: i64 = self._numbers[code] if code < len(self._numbers) else NONE
            if number == NONE:
                raise CarnetError(f"the game allows action {code}, which its verbs cannot spell")
            masks[start + number] = 1
        if may_wait:
            masks[start + self.size - 1] = 1


def _all_moves(setup: Setup) -> list[int]:
    """In a fixed order. Cards that are not in the pack are left out."""
    moves = []
    for verb in setup.verbs_in_use():
        ranges = [
            sorted(setup.pack) if argument is CARD else list(range(len(argument.words)))
            for argument in verb.arguments
        ]
        for values in product(*ranges):
            first, second = [*values, 0, 0][:2]
            if not verb.unordered or first <= second:
                moves.append(action_of(verb.code, first, second))
    return moves
