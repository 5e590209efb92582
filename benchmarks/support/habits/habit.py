"""A habit is a way of playing that fits in a sentence or two, and may change in mid-game."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar

from carnet import Bot, View
from carnet.bots.bot import BotMaker
from carnet.engine.rng import Rng

Traits = dict[str, Any]
# ("after", N) and ("every", N) go by the game's own count. ("cards", N) waits for a hand so small.
Change = tuple[str, int]


@dataclass(frozen=True)
class Habit:
    """`first` has the traits that differ from the plainest, and `then` those that change later."""

    first: Traits
    change: Change | None = None
    then: Traits | None = None

    def __str__(self) -> str:
        text = _listed(self.first) or "plain"
        if self.change is None:
            return text
        return f"{text}; {self.change[0]} {self.change[1]}: {_listed(self.then or {})}"


def _listed(traits: Traits) -> str:
    return " ".join(f"{name}={value}" for name, value in sorted(traits.items()))


class HabitBot(Bot):
    """Each game's subclass lists its habits, and plays any of them."""

    # The values of each trait, the plainest first.
    TRAITS: ClassVar[dict[str, list[Any]]]
    CHANGES: ClassVar[list[Change]]
    # Habits that people are known to try, by name, the commonest first.
    KNOWN: ClassVar[dict[str, Habit]]

    def __init__(self, habit: Habit, rng: Rng) -> None:
        super().__init__(rng)
        self._change = habit.change
        self._first = {name: values[0] for name, values in self.TRAITS.items()} | habit.first
        self._then = self._first | (habit.then or {})
        self._changed = False

    def traits(self, view: View) -> Traits:
        match self._change:
            case ("after", count):
                self._changed = view.count >= count
            case ("every", count):
                self._changed = view.count // count % 2 == 1
            case ("cards", cards):
                self._changed |= len(view.cards[f"hand/{view.seat}"]) <= cards
        return self._then if self._changed else self._first

    @classmethod
    def maker(cls, habit: Habit) -> BotMaker:
        return partial(cls, habit)

    @classmethod
    def any_habit(cls, rng: Rng) -> Habit:
        habit = Habit({})
        for _ in range(rng.between(1, len(cls.TRAITS) + 2)):
            habit = cls.varied(habit, rng)
        return habit

    @classmethod
    def varied(cls, habit: Habit, rng: Rng) -> Habit:
        """The habit with one trait drawn again, before its change or after."""
        name = rng.choice(list(cls.TRAITS))
        value = rng.choice(cls.TRAITS[name])
        if rng.chance(0.25):
            keeps_time = habit.change is not None and rng.chance(0.7)
            change = habit.change if keeps_time else rng.choice(cls.CHANGES)
            habit = Habit(habit.first, change, {**(habit.then or {}), name: value})
        else:
            habit = replace(habit, first={**habit.first, name: value})
        first = {key: each for key, each in habit.first.items() if each != cls.TRAITS[key][0]}
        then = {
            key: each
            for key, each in (habit.then or {}).items()
            if each != first.get(key, cls.TRAITS[key][0])
        }
        return Habit(first, habit.change, then) if then else Habit(first)
