"""The bots' win rates and thinking time.

python benchmarks/bots.py [PART ...] [--only GAME] [--scale 0.1] [--seed N]
"""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial

from carnet import Bot, Move, Outcome, View
from carnet.bots.bot import BotMaker
from carnet.bots.bot_match import BotMatch
from carnet.engine.journal import Event
from carnet.engine.raw_match import RawMatch
from carnet.engine.rng import Rng
from carnet.engine.spec import Setup
from carnet.games import bots_of, find_game

# The bots were tuned on seeds below this one.
FIRST_SEED = 1_000_000


class TrickBot(Bot):
    """The game's `normal` bot, but for one trick."""

    def __init__(self, game: str, trick: Callable[[View, Move], Move], rng: Rng) -> None:
        super().__init__(rng)
        self.normal = bots_of(game)["normal"](rng)
        self.trick = trick

    def observe(self, event: Event) -> bool | None:
        return self.normal.observe(event)

    def act(self, view: View) -> Move:
        usual = self.normal.act(view)
        return self.trick(view, usual if isinstance(usual, Move) else Move(usual))


def always_accusing(view: View, usual: Move) -> Move:
    return Move("accuse") if "accuse" in view.legal else usual


def never_accusing(view: View, usual: Move) -> Move:
    if usual.action != "accuse":
        return usual
    return Move("accept") if "accept" in view.legal else _truth(view, Move(view.legal[0]))


def never_lying(view: View, usual: Move) -> Move:
    return usual if usual.action in ("accuse", "accept") else _truth(view, usual)


def _truth(view: View, otherwise: Move) -> Move:
    true = [card for card in view.hand if card[-1] == view.facts["suit"]]
    return Move(f"play {true[0]}") if true else otherwise


def mashing(view: View, usual: Move) -> Move:
    if "flip" in view.legal:
        return Move("flip", 0)
    return Move("snap", 100 - view.now % 100) if "snap" in view.legal else usual


def calling_blindly(view: View, usual: Move) -> Move:
    return Move("kems", 0) if "kems" in view.legal else usual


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


TRICKS = [always_accusing, never_accusing, never_lying, mashing, calling_blindly]

# Game, players, the one, the others, deals.
DUELS = {
    "random": [
        ("huit", 2, "strong", "random", 500),
        ("pige", 4, "strong", "random", 1000),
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
    "tricks": [
        (game, players, trick, level, deals)
        for game, players, trick, deals in [
            ("menteur", 4, "always_accusing", 25),
            ("menteur", 4, "never_accusing", 100),
            ("menteur", 4, "never_lying", 300),
            ("menteur", 2, "always_accusing", 25),
            ("menteur", 2, "never_accusing", 100),
            ("menteur", 2, "never_lying", 100),
            ("snap", 3, "mashing", 30),
            ("kems", 4, "calling_blindly", 100),
        ]
        for level in ["normal", "strong"]
    ],
}


def maker(game: str, name: str) -> BotMaker:
    tricks = {trick.__name__: partial(TrickBot, game, trick) for trick in TRICKS}
    return {**bots_of(game), **tricks, "child": Child}[name]


def new_match(game: str, makers: list[BotMaker], seed: int, options: object = None) -> BotMatch:
    raw_match = RawMatch(Setup(find_game(game), len(makers), seed, options, dealer=0), True)
    return BotMatch(raw_match, [make(Rng(seed, seat + 1)) for seat, make in enumerate(makers)])


def duel(game: str, players: int, one: str, others: str, seeds: range) -> str:
    """Each deal is played with the one in each seat, or team. A tie splits the win."""
    sides = players // find_game(game).team_size
    makers = {True: maker(game, one), False: maker(game, others)}
    # In Menteur, what follows the first player out cannot change the winner.
    options = {"ending": "first_out"} if game == "menteur" else None

    def share(seed: int, side: int) -> float:
        seats = [makers[seat % sides == side] for seat in range(players)]
        winners = new_match(game, seats, seed, options).play_out().winners
        return sum(seat % sides == side for seat in winners) / len(winners)

    shares = [statistics.mean(share(seed, side) for side in range(sides)) for seed in seeds]
    # With no spread at all, the rule of three gives the bound.
    error = 1.96 * statistics.stdev(shares) / len(shares) ** 0.5 or 3 / len(shares)
    return (
        f"{game}, {players}: {one} against {others} wins {100 * statistics.mean(shares):.1f} %"
        f" ± {100 * error:.1f} of {len(shares) * sides} games (fair share {100 / sides:.0f} %)"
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
