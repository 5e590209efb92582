"""Fits the weights of the `strong` bot of Menteur or Pige, and rewrites the game's weights.py.

python -m benchmarks.fit_bots GAME [--table two|more] [--scale 0.1] [--seed N] [--out FILE]

The bot starts from a few round numbers, and learns against `random`, itself and a pool of habits.
Habits that win are met more often and are varied, and those that lose leave the pool.
"""

import argparse
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from math import tanh
from pathlib import Path
from statistics import mean
from typing import Any

from benchmarks.support.duels import FIRST_SEED, WINNER_ONLY, new_match
from benchmarks.support.habits import HABITS
from benchmarks.support.habits.habit import Habit
from benchmarks.support.policy_gradient import Episode, Learner, RecordedPolicy
from carnet.engine.cards import count_of_rank, ranks_in, suit_of
from carnet.engine.rng import Rng
from carnet.games import bots_of, folder_of, module_of

POOL = 32
REPLACED_EACH_ROUND = 3


def menteur_position(game: Any, seat: int) -> list[float]:
    """The seat's hand, the next player's, the suspect's and the fourth's; then the pile."""
    hands = [
        game.hands[(seat + step) % game.players].cards for step in (0, 1, -1, 2 % game.players)
    ]
    chances = [(len(hand.cards) + 4.0) ** -3 for hand in game.hands]
    true = [list(map(suit_of, hand)).count(game.suit) for hand in hands[:3]]
    return [
        chances[seat] / sum(chances),
        *[4 / (len(hand) + 3) for hand in hands],
        *[tanh(cards / 2) for cards in true],
        len(game.pile.cards) / 15,
        float(suit_of(game.pile.top()) == game.suit),
        game.count / 300,
    ]


def pige_position(game: Any, seat: int) -> list[float]:
    scores = game.scores()
    lead = scores.pop(seat) - max(scores)
    hands = [hand.cards for hand in game.hands]
    own = hands.pop(seat)
    lengths = [count_of_rank(own, rank) for rank in range(13)]
    shared = ranks_in(own) & ranks_in([card for hand in hands for card in hand])
    return [
        tanh(lead / 2),
        lead / 4,
        len(game.lake.cards) / 40,
        *[lengths.count(length) / 3 for length in (1, 2, 3)],
        shared.bit_count() / 3,
        sum(map(len, hands)) / len(hands) / 8,
        1 / min(map(len, hands)),
    ]


@dataclass
class Course:
    position: Callable[[Any, int], list[float]]
    # The rounds of each stage. Steps shrink in a stage; the next answers the habits found late.
    stages: list[int]
    games: int
    # The shares of the games that are played against `random`, and among copies of the learner.
    against_random: float
    against_itself: float
    # What a win loses for each move of the game's count, so that the bot does not drag a game out.
    haste: float = 0.0
    # Multiplies the final weights: a bot that has nothing to hide need not explore as it plays.
    sharpness: float = 1.0
    # Any other weight starts at 0.
    start: dict[str, float] = field(default_factory=dict)


# A bot that accused on every other turn would spend its first rounds on endless games.
MOSTLY_PLAIN = {"accuse": -3.0, "bluff": -1.0}
WARY = {
    "accuse": -4.0,
    "accuse: lie odds": 6.0,
    "accuse: stake": -2.0,
    "accuse: suspect nearly out": 8.0,
    "accuse: nearly out": -4.0,
    "accuse: behind a third player": -2.0,
    "accuse: share of true cards": -4.0,
    "accuse: must lie": 2.0,
    "accuse: must lie, by risk": 2.0,
    "bluff": -2.0,
    "bluff: risk": -2.0,
    "bluff: stake": -3.0,
    "bluff: one true card, nearly out": 8.0,
}
GATHERING = {
    "success": 1.0,
    "success, by cards held": 1.0,
    "group": 8.0,
    "holds two": 1.0,
    "holds three": 2.0,
    "gathers for a rival": -1.0,
    "known elsewhere": -1.0,
    "ends the game, by lead": 5.0,
    "shrinks a small hand, by lead": 5.0,
}
COURSES = {
    ("menteur", "two"): Course(menteur_position, [40], 200, 0.1, 0.15, 0.001, start=MOSTLY_PLAIN),
    ("menteur", "more"): Course(menteur_position, [36, 18], 300, 0.6, 0.03, 0.001, start=WARY),
    ("pige", "two"): Course(pige_position, [21], 200, 0.1, 0.3, sharpness=4.0, start=GATHERING),
    ("pige", "more"): Course(pige_position, [21], 200, 0.4, 0.3, sharpness=4.0, start=GATHERING),
}


@dataclass
class Rival:
    habit: Habit
    # Its recent wins, as a multiple of its fair share, and the games that they count for.
    won: float = 2.0
    games: float = 3.0

    def strength(self) -> float:
        return self.won / self.games


class Training:
    def __init__(self, game: str, table: str, seed: int, scale: float) -> None:
        self.game = game
        self.course = COURSES[game, table]
        self.stages = [max(int(rounds * scale**0.5), 3) for rounds in self.course.stages]
        self.steps = [
            0.04 / (stage + 1) * 0.05 ** (done / rounds)
            for stage, rounds in enumerate(self.stages)
            for done in range(rounds)
        ]
        self.games = max(int(self.course.games * scale**0.5), 10)
        self.sizes = [2] if table == "two" else [3, 4, 4]
        self.rng = Rng(seed)
        self.bot = HABITS[game]
        self.levels = bots_of(game)
        self.learner = Learner(self.course.start)
        self.pool = [Rival(habit) for habit in self.bot.KNOWN.values()]
        self.pool += [Rival(self.bot.any_habit(self.rng)) for _ in range(POOL - len(self.pool))]
        self.wins_against_random: list[float] = []
        # The weights after each round.
        self.history: list[dict[str, float]] = []

    def fit(self) -> dict[str, float]:
        """The mean weights of the last third of a stage, which evens out their noise."""
        while len(self.history) < len(self.steps):
            self._round()
        last = self.history[-(self.stages[-1] // 3) :]
        return {
            name: round(self.course.sharpness * mean(each.get(name, 0.0) for each in last), 2)
            for name in sorted(last[-1])
        }

    def _round(self) -> None:
        self.wins_against_random = []
        episodes = [episode for _ in range(self.games) for episode in self._play()]
        self.learner.learn(episodes, self.steps[len(self.history)])
        self.history.append(self.learner.weights.copy())
        self._renew_pool()
        best = self.pool[0]
        print(
            f"round {len(self.history)} of {len(self.steps)}:"
            f" {100 * mean(self.wins_against_random or [0]):.0f} % against random;"
            f" {best.strength():.2f} of a fair share for {best.habit}",
            flush=True,
        )

    def _play(self) -> list[Episode]:
        rng, course = self.rng, self.course
        players = rng.choice(self.sizes)
        odd_seat = rng.below(players)
        makers = [self.levels["strong"]] * players
        rival = None
        against_random = rng.chance(course.against_random)
        if against_random:
            makers = [self.levels["random"]] * players
            makers[odd_seat] = self.levels["strong"]
        elif not rng.chance(course.against_itself / (1 - course.against_random)):
            rival = max([rng.choice(self.pool) for _ in range(3)], key=Rival.strength)
            makers[odd_seat] = self.bot.maker(rival.habit)

        match = new_match(self.game, makers, rng.below(FIRST_SEED), WINNER_ONLY.get(self.game))
        game = match.raw_match.game
        company = [float(against_random), rival.strength() if rival else 0.0, players - 3.0]

        def position(seat: int) -> list[float]:
            return [*course.position(game, seat), *company]

        learners = {}
        for seat, maker in enumerate(makers):
            if maker is self.levels["strong"]:
                learners[seat] = RecordedPolicy(self.learner.weights, partial(position, seat))
                match.seated_bots[seat].bot.policy = learners[seat]
        winners = match.play_out().winners
        shares = [(seat in winners) / len(winners) for seat in range(players)]

        if rival:
            rival.won = 0.99 * rival.won + shares[odd_seat] * players
            rival.games = 0.99 * rival.games + 1
        if against_random:
            self.wins_against_random.append(shares[odd_seat])
        for seat, policy in learners.items():
            policy.episode.reward = shares[seat] - course.haste * game.count
        return [policy.episode for policy in learners.values()]

    def _renew_pool(self) -> None:
        self.pool.sort(key=lambda rival: -rival.strength())
        del self.pool[-REPLACED_EACH_ROUND:]
        parents = [self.rng.choice(self.pool[:6]) for _ in range(REPLACED_EACH_ROUND - 1)]
        self.pool += [Rival(self.bot.varied(parent.habit, self.rng)) for parent in parents]
        self.pool.append(Rival(self.bot.any_habit(self.rng)))


def source(game: str, tables: dict[str, dict[str, float]]) -> str:
    lines = [f'"""Written by `scripts/bench fit_bots {game}`. Do not edit."""', ""]
    lines += ["from typing import Final"]
    for table, weights in tables.items():
        lines += ["", f"FOR_{table.upper()}: Final = {{"]
        lines += [f'    "{name}": {weight},' for name, weight in weights.items()]
        lines += ["}"]
    return "\n".join([*lines, ""])


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the weights of a strong bot.")
    parser.add_argument("game", choices=sorted({game for game, _ in COURSES}))
    parser.add_argument("--table", choices=["two", "more"], help="fit one set, and keep the other")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of games")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="write here, and leave the game as it is")
    args = parser.parse_args()
    shipped = module_of(args.game, "weights")
    tables = {"two": shipped.FOR_TWO, "more": shipped.FOR_MORE}
    for table in [args.table] if args.table else list(tables):
        tables[table] = Training(args.game, table, args.seed, args.scale).fit()
    path = args.out or folder_of(args.game) / "weights.py"
    path.write_text(source(args.game, tables), encoding="utf-8")
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
