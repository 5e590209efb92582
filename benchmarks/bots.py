"""The bots' win rates and thinking time.

python -m benchmarks.bots [PART ...] [--only GAME] [--scale 0.1] [--seed N]
"""

import argparse
import statistics
import time
from collections.abc import Iterator
from functools import partial

from benchmarks.support.duels import FIRST_SEED, Duel, new_match, percent
from carnet import Bot, Move, Outcome, View
from carnet.bots.bot import BotMaker
from carnet.engine.journal import Event
from carnet.engine.rng import Rng
from carnet.games import bots_of, find_game


class Masher(Bot):
    """In Snap: flips at once, and calls every 100 ms."""

    def act(self, view: View) -> Move | None:
        if "flip" in view.legal:
            return Move("flip", 0)
        return Move("snap", 100 - view.now % 100) if "snap" in view.legal else None


class Child(Bot):
    """Our guess at a six-year-old in Snap: calls in 1 to 2.2 s, and never sees the pool."""

    def observe(self, event: Event) -> bool:
        return event["type"] == "move"

    def act(self, view: View) -> Move | None:
        piles = [view.zones[f"pile/{seat}"] for seat in range(view.players)]
        ranks = [str(pile[-1])[:-1] for pile in piles if pile]
        if len(set(ranks)) < len(ranks) and "snap" in view.legal:
            return Move("snap", self.rng.between(1000, 2200))
        return Move("flip", 800) if "flip" in view.legal else None


# Game, players, the one, the others, deals.
DUELS = {
    "random": [
        ("huit", 2, "strong", "random", 500),
        ("pige", 4, "strong", "random", 1000),
        ("menteur", 2, "strong", "random", 1500),
        ("menteur", 3, "strong", "random", 1000),
        ("menteur", 4, "strong", "random", 1000),
        ("kems", 4, "strong", "random", 300),
        ("huit", 2, "normal", "random", 3000),
        ("pige", 4, "normal", "random", 500),
        ("menteur", 4, "normal", "random", 500),
        ("kems", 4, "normal", "random", 100),
    ],
    "levels": [
        ("huit", 2, "strong", "normal", 400),
        ("pige", 4, "strong", "normal", 300),
        ("menteur", 4, "strong", "normal", 150),
        ("kems", 4, "strong", "normal", 100),
        ("snap", 3, "strong", "normal", 100),
        ("huit", 2, "normal", "easy", 3000),
        ("pige", 4, "normal", "easy", 200),
        ("menteur", 4, "normal", "easy", 200),
        ("kems", 4, "normal", "easy", 100),
        ("snap", 3, "normal", "easy", 100),
    ],
    "easy": [
        ("huit", 2, "random", "easy", 1000),
        ("pige", 2, "random", "easy", 500),
        ("menteur", 2, "random", "easy", 250),
        ("snap", 3, "child", "easy", 50),
    ],
    "mashing": [("snap", 3, "masher", "normal", 30), ("snap", 3, "masher", "strong", 30)],
}


def maker(game: str, name: str) -> BotMaker:
    return {**bots_of(game), "masher": Masher, "child": Child}[name]


def duel(game: str, players: int, one: str, others: str, seeds: range) -> str:
    table = Duel(game, players)
    shares = [table.share(maker(game, one), maker(game, others), seed) for seed in seeds]
    return (
        f"{game}, {players}: {one} against {others} wins {percent(shares)}"
        f" of {len(shares) * table.sides} games (fair share {100 / table.sides:.0f} %)"
    )


def endings(first_seed: int, scale: float) -> Iterator[str]:
    for level in ["easy", "normal", "strong"]:
        for players in [2, 3, 4]:
            seats = [maker("menteur", level)] * players
            seeds = range(first_seed, first_seed + max(int(200 * scale), 2))
            ends: list[Outcome] = [new_match("menteur", seats, seed).play_out() for seed in seeds]
            limited = sum(end.reason == "limit" for end in ends) / len(ends)
            plays = statistics.median(end.counts["plays"] for end in ends)
            yield (
                f"menteur, {players} {level}: {100 * limited:.1f} % of {len(ends)} games"
                f" reach the limit; median {plays:.0f} plays"
            )


class Timed(Bot):
    """Keeps the processor time of each call to a bot, in ms, grouped by move."""

    def __init__(self, game: str, moves: list[list[float]], rng: Rng) -> None:
        super().__init__(rng)
        self.strong = bots_of(game)["strong"](rng)
        self.moves = moves
        self.slices: list[float] = []

    def observe(self, event: Event) -> bool | None:
        return self.strong.observe(event)

    def act(self, view: View) -> Move | str | None:
        start = time.process_time()
        move = self.strong.act(view)
        self.slices.append(1000 * (time.process_time() - start))
        if isinstance(move, Move) and move.action is not None:
            self.moves.append(self.slices)
            self.slices = []
        return move


def thinking(first_seed: int, scale: float) -> Iterator[str]:
    for game in ["huit", "pige", "menteur", "kems", "snap"]:
        sizes = find_game(game).players
        for players in [sizes[0], sizes[-1]]:
            moves: list[list[float]] = []
            seats = [partial(Timed, game, moves), *[maker(game, "normal")] * (players - 1)]
            for seed in range(first_seed, first_seed + max(int(4 * scale), 2)):
                new_match(game, seats, seed).play_out()
            searched = [move for move in moves if len(move) > 1] or moves
            totals = [sum(move) for move in searched]
            slices = [part for move in searched for part in move]
            yield (
                f"{game}, {players}: a move takes {statistics.median(totals):.0f} ms"
                f" (longest {max(totals):.0f}), a slice {statistics.median(slices):.0f} ms"
                f" (longest {max(slices):.0f})"
            )


def main() -> None:
    reports = {"endings": endings, "thinking": thinking}
    parts = [*DUELS, *reports]
    parser = argparse.ArgumentParser(description="Measure the bots.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--only", metavar="GAME", help="the duels of one game")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of games")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first seed")
    args = parser.parse_args()
    for part in args.parts:
        if part not in parts:
            parser.error(f"there is no part {part!r}: choose from {', '.join(parts)}")
    for part in args.parts or parts:
        if part in reports:
            for line in reports[part](args.seed, args.scale):
                print(line, flush=True)
        for game, players, one, others, deals in DUELS.get(part, []):
            if args.only in (None, game):
                seeds = range(args.seed, args.seed + max(int(deals * args.scale), 2))
                print(duel(game, players, one, others, seeds), flush=True)


if __name__ == "__main__":
    main()
