"""Fits the weights of the `strong` bot of Menteur or Pige, and rewrites the game's weights.py.

python -m benchmarks.fit_bots GAME [--players N] [--scale 0.1] [--seed N] [--out FILE]

The bot starts from a few round numbers, and learns against the levels and a pool of habits.
Habits that win are met more often and are varied, and those that lose leave the pool.
The known habits, and new ones drawn at random, are always met too.
"""

import argparse
from collections import defaultdict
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
from carnet.bots.policy import Policy
from carnet.engine.cards import NONE, count_of_rank, ranks_in, suit_of
from carnet.engine.rng import Rng
from carnet.games import bots_of, folder_of, module_of

POOL = 32
REPLACED_EACH_ROUND = 3
# The share of the games against a habit in which it is not from the pool.
OUTSIDE_THE_POOL = 0.3
# What a habit's win costs each learner, so that none leaves it to another to stop it.
BLAME = 0.3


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
        float(game.suspect != NONE and suit_of(game.pile.top()) == game.suit),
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
    rounds: int
    games: int
    # How often it plays alone at a table of each level, and with copies of itself against a habit.
    company: dict[str, int]
    # What a win loses for each move of the game's count, so that the bot does not drag a game out.
    haste: float = 0.0
    # Multiplies the final weights: a bot that has little to hide need not explore as it plays.
    sharpness: float = 1.0
    # Any other weight starts at 0.
    start: dict[str, float] = field(default_factory=dict)
    # Met as the known habits are.
    habits: list[Habit] = field(default_factory=list)


def _company(random: int, normal: int, strong: int, habit: int) -> dict[str, int]:
    return {"random": random, "normal": normal, "strong": strong, "habit": habit}


# A bot that accused on every other turn would spend its first rounds on endless games.
MOSTLY_PLAIN = {"accuse": -3.0, "bluff": -1.0, "lead: length": 2.0}
WARY = {
    "lead: length": 2.0,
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
# Only a duel lasts long enough for these, and habits drawn at random seldom get so far.
LATE = [
    Habit({"accuses": 1, "keeps": keeps, "stops": stops}, ("after", plays), {"accuses": 0})
    for keeps, stops, plays in [(3, 4, 230), (1, 4, 170), (0, 2, 230), (3, 4, 200)]
]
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
# By game, then number of players. The last weights also serve larger tables.
COURSES = {
    "menteur": {
        2: Course(
            menteur_position, 120, 250, _company(3, 1, 1, 15), 0.001, 1.0, MOSTLY_PLAIN, LATE
        ),
        3: Course(menteur_position, 120, 400, _company(10, 4, 0, 6), 0.0005, start=WARY),
        4: Course(menteur_position, 120, 900, _company(16, 2, 0, 2), 0.0005, 2.0, WARY),
    },
    "pige": {
        2: Course(pige_position, 50, 300, _company(2, 0, 6, 12), sharpness=4.0, start=GATHERING),
        3: Course(pige_position, 40, 300, _company(6, 2, 4, 8), sharpness=4.0, start=GATHERING),
        4: Course(pige_position, 40, 400, _company(11, 2, 2, 5), sharpness=4.0, start=GATHERING),
    },
}


@dataclass
class Rival:
    habit: Habit
    # Its recent wins, as a multiple of its fair share, and the games that they count for.
    won: float = 4.0
    games: float = 4.0

    def strength(self) -> float:
        return self.won / self.games


class Training:
    def __init__(self, game: str, players: int, seed: int, scale: float) -> None:
        self.game = game
        self.players = players
        self.course = COURSES[game][players]
        rounds = max(int(self.course.rounds * scale**0.5), 4)
        self.steps = [0.03 * 0.03 ** (done / rounds) for done in range(rounds)]
        self.games = max(int(self.course.games * scale**0.5), 10)
        self.rng = Rng(seed, players)
        self.bot = HABITS[game]
        self.levels = bots_of(game)
        self.learner = Learner(self.course.start)
        self.known = [Rival(habit) for habit in [*self.bot.KNOWN.values(), *self.course.habits]]
        self.pool = self.known.copy()
        self.pool += [Rival(self.bot.any_habit(self.rng)) for _ in range(POOL - len(self.pool))]
        # In this round: the weights as a `Policy` takes them, and the odd seat's wins by company.
        self.table: dict[str, list[float]] = {}
        self.wins: dict[str, list[float]] = {}
        # The weights after each round.
        self.history: list[dict[str, float]] = []

    def fit(self) -> dict[str, float]:
        """The mean weights of the last quarter of the rounds, which evens out their noise."""
        while len(self.history) < len(self.steps):
            self._round()
        last = self.history[-(len(self.steps) // 4) :]
        return {
            name: self.course.sharpness * round(mean(each.get(name, 0.0) for each in last), 2)
            for name in sorted(last[-1])
        }

    def _round(self) -> None:
        self.table = defaultdict(lambda: [0.0], {k: [w] for k, w in self.learner.weights.items()})
        self.wins = defaultdict(list)
        episodes = [episode for _ in range(self.games) for episode in self._play()]
        self.learner.learn(episodes, self.steps[len(self.history)])
        self.history.append(self.learner.weights.copy())
        self._renew_pool()
        wins = {company: f"{mean(shares):.0%}" for company, shares in self.wins.items()}
        print(
            f"round {len(self.history)} of {len(self.steps)}: wins {wins.get('random')} against"
            f" random and {wins.get('normal')} against normal; habits win {wins.get('habit')}",
            flush=True,
        )

    def _play(self) -> list[Episode]:
        rng, course, players = self.rng, self.course, self.players
        company = rng.choice([name for name, games in course.company.items() for _ in range(games)])
        odd_seat = rng.below(players)
        strong = self.levels["strong"]
        rival = self._next_rival() if company == "habit" else None
        makers = [strong if rival else self.levels[company]] * players
        makers[odd_seat] = self.bot.maker(rival.habit) if rival else strong

        match = new_match(self.game, makers, rng.below(FIRST_SEED), WINNER_ONLY.get(self.game))
        game = match.raw_match.game
        setting = [float(company == "random"), float(company == "habit")]
        setting.append(rival.strength() if rival else 0.0)

        def position(seat: int) -> list[float]:
            return [*course.position(game, seat), *setting]

        policies = [RecordedPolicy(self.table, partial(position, seat)) for seat in range(players)]
        for policy, seated in zip(policies, match.seated_bots, strict=True):
            # `normal` may think with the weights too, and must not depend on those last shipped.
            if hasattr(seated.bot, "policy"):
                seated.bot.policy = policy if makers[seated.seat] is strong else Policy(self.table)
        winners = match.play_out().winners
        shares = [(seat in winners) / len(winners) for seat in range(players)]

        if rival:
            rival.won = 0.99 * rival.won + shares[odd_seat] * players
            rival.games = 0.99 * rival.games + 1
        self.wins[company].append(shares[odd_seat])
        blame = BLAME * shares[odd_seat] if rival and players > 2 else 0.0
        for policy, share in zip(policies, shares, strict=True):
            policy.episode.reward = share - blame - course.haste * game.count
        return [policy.episode for policy in policies]

    def _next_rival(self) -> Rival:
        rng = self.rng
        if not rng.chance(OUTSIDE_THE_POOL):
            return max([rng.choice(self.pool) for _ in range(3)], key=Rival.strength)
        return rng.choice(self.known) if rng.chance(0.5) else Rival(self.bot.any_habit(rng))

    def _renew_pool(self) -> None:
        self.pool.sort(key=lambda rival: -rival.strength())
        del self.pool[-REPLACED_EACH_ROUND:]
        parents = [self.rng.choice(self.pool[:6]) for _ in range(REPLACED_EACH_ROUND - 1)]
        self.pool += [Rival(self.bot.varied(parent.habit, self.rng)) for parent in parents]
        self.pool.append(Rival(self.bot.any_habit(self.rng)))


def source(game: str, tables: dict[int, dict[str, float]]) -> str:
    names = sorted({name for weights in tables.values() for name in weights})
    lines = [f'"""Written by `scripts/bench fit_bots {game}`. Do not edit."""', ""]
    lines += ["from typing import Final", ""]
    lines += [f"# For {', '.join(map(str, tables))} players.", "WEIGHTS: Final = {"]
    lines += [
        f'    "{name}": {[each.get(name, 0.0) for each in tables.values()]},' for name in names
    ]
    return "\n".join([*lines, "}", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the weights of a strong bot.")
    parser.add_argument("game", choices=sorted(COURSES))
    parser.add_argument(
        "--players", type=int, choices=[2, 3, 4], help="fit one table size, and keep the others"
    )
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of games")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="write here, and leave the game as it is")
    args = parser.parse_args()
    shipped = module_of(args.game, "weights").WEIGHTS
    tables = {
        players: Training(args.game, players, args.seed, args.scale).fit()
        if args.players in (None, players)
        else {name: weights[column] for name, weights in shipped.items()}
        for column, players in enumerate(COURSES[args.game])
    }
    path = args.out or folder_of(args.game) / "weights.py"
    path.write_text(source(args.game, tables), encoding="utf-8")
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
