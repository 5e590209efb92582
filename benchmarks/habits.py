"""Searches for a simple habit that beats the `strong` bots.

python -m benchmarks.habits [GAME ...] [--players N] [--known] [--scale 4] [--seed N] [--option A=B]

Habits drawn at random join the known ones, and the worse half is dropped again and again. The best
are varied, and compete in the same way. The winners and the first known habit then meet each level
on deals that the search never saw, since a winner's score in the search is partly luck.
"""

import argparse
import json
import sys
from dataclasses import dataclass
from statistics import mean

from benchmarks.support.duels import FIRST_SEED, Duel, margin, percent
from benchmarks.support.habits import HABITS
from benchmarks.support.habits.habit import Habit
from carnet.engine.errors import InvalidSetup
from carnet.engine.rng import Rng
from carnet.games import bots_of

LEVELS = ["easy", "normal", "strong"]
# How far above its fair share a habit may win against `strong`.
ALLOWED = 0.05
FINALISTS = 2
FRESH_SEEDS = 500_000


@dataclass
class Effort:
    tables: list[int]
    habits: int
    # For each habit: the games of the first round, and of the last test against `strong`.
    first_games: int
    last_games: int
    # The level that the search plays against.
    screen: str = "strong"


EFFORTS = {
    "menteur": Effort([2, 3, 4], 40, 12, 480),
    "pige": Effort([2, 3, 4], 20, 12, 480),
    # Its `strong` takes a hundred times longer than the others, and learns no habit.
    "huit": Effort([2, 4], 20, 24, 100, screen="normal"),
    "kems": Effort([4, 6], 20, 4, 90),
}


class HabitSearch:
    def __init__(self, duel: Duel, seed: int, scale: float) -> None:
        self.duel = duel
        self.seed = seed
        self.scale = scale
        self.effort = EFFORTS[duel.game]
        self.bot = HABITS[duel.game]
        self.rng = Rng(seed, duel.players)
        self.games = 0
        # By habit: its share of each deal. All play the same deals, in the same order.
        self.shares: dict[str, list[float]] = {}

    def best_habits(self) -> list[Habit]:
        count = max(int(self.effort.habits * self.scale), FINALISTS)
        drawn = [self.bot.any_habit(self.rng) for _ in range(count)]
        best = self._halve([*self.bot.KNOWN.values(), *drawn])
        varied = [self.bot.varied(self.rng.choice(best), self.rng) for _ in range(count // 2)]
        return self._halve([*best, *varied])

    def retest(self, habit: Habit, level: str) -> list[float]:
        first = self.seed + FRESH_SEEDS
        games = self.effort.last_games * self.scale / (1 if level == "strong" else 3)
        deals = max(int(games) // self.duel.sides, 2)
        return self._play(habit, level, range(first, first + deals))

    def _halve(self, habits: list[Habit]) -> list[Habit]:
        habits = list({str(habit): habit for habit in habits}.values())
        deals = max(self.effort.first_games // self.duel.sides, 1)
        while len(habits) > FINALISTS:
            habits.sort(key=lambda habit: -self._score(habit, deals))
            habits = habits[: max(len(habits) // 2, FINALISTS)]
            deals *= 2
        return habits

    def _score(self, habit: Habit, deals: int) -> float:
        shares = self.shares.setdefault(str(habit), [])
        seeds = range(self.seed + len(shares), self.seed + deals)
        shares += self._play(habit, self.effort.screen, seeds)
        return mean(shares)

    def _play(self, habit: Habit, level: str, seeds: range) -> list[float]:
        self.games += len(seeds) * self.duel.sides
        one, others = self.bot.maker(habit), bots_of(self.duel.game)[level]
        return [self.duel.share(one, others, seed) for seed in seeds]


def faults(by_level: list[list[float]], fair: float) -> list[str]:
    """What is wrong with a habit's shares of the same deals against each level, easiest first."""
    found = ["beats strong"] if mean(by_level[-1]) > fair + ALLOWED else []
    for lower in range(len(LEVELS) - 1):
        gains = [b - a for a, b in zip(by_level[lower], by_level[lower + 1], strict=False)]
        if mean(gains) > margin(gains):
            found.append(f"{LEVELS[lower + 1]} is easier than {LEVELS[lower]}")
    return found


def report(search: HabitSearch, only_known: bool) -> bool:
    """Prints one table's results, and returns whether the bots held."""
    duel = search.duel
    print(f"{duel.game}, {duel.players} players, fair share {100 / duel.sides:.0f} %", flush=True)
    habits = list(search.bot.KNOWN.items())
    if not only_known:
        habits[1:] = [(f"found: {habit}", habit) for habit in search.best_habits()]
        print(f"{len(search.shares)} habits tried in {search.games} games")
    print("".join(f"{level:>21}" for level in LEVELS))
    held = True
    for name, habit in habits:
        by_level = [search.retest(habit, level) for level in LEVELS]
        wrong = faults(by_level, 1 / duel.sides)
        held &= not wrong
        rates = "".join(f"{percent(each):>15} ({len(each) * duel.sides:>3})" for each in by_level)
        notes = "".join(f"  FAULT: {fault}" for fault in wrong)
        print(f"{rates}  {name}{notes}", flush=True)
    return held


def house_rule(text: str) -> tuple[str, object]:
    name, _, value = text.partition("=")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value


def main() -> None:
    parser = argparse.ArgumentParser(description="Search for habits that beat the bots.")
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(HABITS))
    parser.add_argument("--players", type=int, help="one table size")
    parser.add_argument(
        "--known", action="store_true", help="test every known habit, with no search"
    )
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the effort")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first seed")
    parser.add_argument(
        "--option", type=house_rule, action="append", default=[], metavar="NAME=VALUE"
    )
    args = parser.parse_args()
    for game in args.games:
        if game not in HABITS:
            parser.error(f"there are no habits for {game!r}: choose from {', '.join(HABITS)}")
    try:
        duels = [
            Duel(game, players, dict(args.option))
            for game in args.games or HABITS
            for players in ([args.players] if args.players else EFFORTS[game].tables)
        ]
        held = [report(HabitSearch(duel, args.seed, args.scale), args.known) for duel in duels]
    except InvalidSetup as error:
        parser.error(str(error))
    if not all(held):
        sys.exit("A habit beats the bots: see FAULT above.")


if __name__ == "__main__":
    main()
