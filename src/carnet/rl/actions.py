"""Numbers every action that a game's verbs can spell."""

from itertools import product
from typing import Final

from carnet.engine.actions import CARD, action_of
from carnet.engine.cards import NONE
from carnet.engine.spec import Setup

# No verb can have this name, since no game's verb has brackets.
WAIT_TEXT: Final = "(wait)"
WAIT: Final = NONE


def all_actions(setup: Setup) -> list[int]:
    """In a fixed order, with `WAIT` last. Cards that are not in the pack are left out."""
    actions = []
    for verb in setup.verbs_in_use():
        ranges = [
            sorted(setup.pack) if argument is CARD else range(len(argument.words))
            for argument in verb.arguments
        ]
        for values in product(*ranges):
            first, second = (*values, 0, 0)[:2]
            if not verb.unordered or first <= second:
                actions.append(action_of(verb.code, first, second))
    return [*actions, WAIT]
