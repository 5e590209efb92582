"""Habits of lying and accusing. All lead their longest suit, and accuse a last card."""

from typing import ClassVar

from benchmarks.support.habits.habit import Habit, HabitBot, Traits
from carnet import View
from carnet.bots.levelled_bot import hand_of
from carnet.engine.cards import NAMES, SUITS, suit_of


class MenteurHabit(HabitBot):
    TRAITS: ClassVar = {
        # The chance of lying by choice, on a pile of such a size.
        "lies": [0, 0.1, 0.25, 0.5, 0.75, 1],
        "lies_from": [0, 3, 6, 12],
        "lies_until": [52, 2, 4, 8, 16],
        # So many true cards are kept for the end.
        "keeps": [0, 1, 2, 3],
        # The chance of accusing, on a pile of such a size.
        "accuses": [0, 0.05, 0.15, 0.3, 0.6, 1],
        "accuses_from": [0, 4, 8, 12, 16, 24],
        "accuses_until": [52, 3, 6, 12],
        # It also accuses: a hand this small; sooner than lie; when the suit must have run out.
        "stops": [0, 1, 2, 4],
        "accuses_if_void": [False, True],
        "counts": [False, True],
    }
    CHANGES: ClassVar = [
        *[("after", plays) for plays in (10, 20, 40, 80, 170, 230)],
        *[("every", plays) for plays in (8, 20, 50)],
        *[("cards", cards) for cards in (3, 6, 10)],
    ]
    KNOWN: ClassVar = {
        "always lying": Habit({"lies": 1}),
        "never lying": Habit({}),
        "keeping a true card for last": Habit({"keeps": 1}),
        "always accusing": Habit({"accuses": 1}),
        "accusing sooner than lie": Habit({"accuses_if_void": True}),
        "counting the suit": Habit({"counts": True, "keeps": 1}),
        "honest, then always lying": Habit({}, ("after", 20), {"lies": 1}),
        "dragging the game out, then always lying": Habit(
            {"accuses_if_void": True, "stops": 4, "accuses": 0.6},
            ("after", 170),
            {"lies": 1, "accuses": 0, "accuses_if_void": False},
        ),
    }

    def listens(self) -> bool:
        return False

    def act(self, view: View) -> str:
        if view.facts["last_card"]:
            return "accuse"
        traits = self.traits(view)
        suits: list[list[int]] = [[], [], [], []]
        for card in hand_of(view):
            suits[suit_of(card)].append(card)
        if view.facts["suit"] is None:
            return f"play {NAMES[max(suits, key=len)[0]]}"
        true = suits.pop(SUITS.index(view.facts["suit"]))
        false = min(filter(None, suits), key=len, default=[])
        pile = len(view.cards["pile"])
        wins_now = len(true) == 1 and not false
        if view.facts["suspect"] is not None and not wins_now:  # noqa: SIM102
            if self._accuses(view, traits, len(true), pile):
                return "accuse"
        lies = len(true) <= traits["keeps"] or (
            traits["lies_from"] <= pile <= traits["lies_until"] and self.rng.chance(traits["lies"])
        )
        return f"play {NAMES[(false if lies and false else true)[0]]}"

    def _accuses(self, view: View, traits: Traits, true: int, pile: int) -> bool:
        return (
            len(view.cards[f"hand/{view.facts['suspect']}"]) <= traits["stops"]
            or (traits["accuses_if_void"] and not true)
            or (traits["counts"] and pile + true > 13)
            or (
                traits["accuses_from"] <= pile <= traits["accuses_until"]
                and self.rng.chance(traits["accuses"])
            )
        )
