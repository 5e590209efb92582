"""The simple habits of each game in which there are choices to exploit."""

from benchmarks.support.habits.habit import HabitBot
from benchmarks.support.habits.huit import HuitHabit
from benchmarks.support.habits.kems import KemsHabit
from benchmarks.support.habits.menteur import MenteurHabit
from benchmarks.support.habits.pige import PigeHabit

HABITS: dict[str, type[HabitBot]] = {
    "menteur": MenteurHabit,
    "pige": PigeHabit,
    "huit": HuitHabit,
    "kems": KemsHabit,
}
