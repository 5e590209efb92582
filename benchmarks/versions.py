"""The CPU time of timed moves, refusals and views, here and in another install of carnet."""

import argparse
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial

import carnet
from benchmarks.growth import be_refused, cpu_seconds, flips
from benchmarks.support.rounds import alternate, machine, medians, ratio
from carnet.engine import journal, view
from carnet.engine.actions import parts_of
from carnet.engine.spec import Setup
from carnet.games import find_game


def be_refused_later(moves):
    """The worst case: each refusal is dated after the move that follows it."""

    def call_the_empty_pool(match):
        with suppress(carnet.IllegalAction):
            match.play(0, "pool", at=(match.deadline or 0) + 1)
            raise SystemExit("The call was meant to be refused.")

    flips(moves, call_the_empty_pool)


def project(game, first_entry):
    """Each seat's view and new events, as a room asks for them after a move."""
    seats = range(game.players)
    if hasattr(view, "Views"):  # Release 0.1.0 had a second projection for this.
        views = view.Views(game)
        return [(views.view(seat), views.events(seat, first_entry)) for seat in seats]
    entries = game.table.journal
    return [
        (view.View(game, seat).to_dict(), journal.events_seen(entries, seat, first_entry))
        for seat in seats
    ]


def projection_seconds(moves):
    spec = find_game("huit")
    seconds, rng, game = 0.0, carnet.Rng(1), None
    for seed in range(moves):
        if game is None or game.outcome:
            game = spec.rules(Setup(spec, 4, seed), True)
        seat = next(seat for seat in range(4) if game.legal(seat))
        first_entry = len(game.table.journal)
        game.apply(seat, *parts_of(rng.choice(game.legal(seat))))
        began = time.thread_time()
        project(game, first_entry)
        seconds += time.thread_time() - began
    return seconds


WORK = {
    "A Snap flip that fires a timer": (partial(cpu_seconds, flips), 10_000),
    "The same, after a refusal at that time": (partial(cpu_seconds, be_refused), 3000),
    "The same, after a refusal at a later time": (partial(cpu_seconds, be_refused_later), 300),
    "Four views of 8 américain, with events": (projection_seconds, 3000),
}


def microseconds(python, title):
    command = [python, "-m", "benchmarks.versions", python, "--only", title]
    return float(subprocess.check_output(command))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="the interpreter of the other install")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", choices=WORK, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.only:
        seconds, moves = WORK[args.only]
        seconds(10)  # Imports the game.
        print(1e6 * seconds(moves) / moves)
        return
    for title, (_, moves) in WORK.items():
        sides = [partial(microseconds, python, title) for python in (sys.executable, args.python)]
        pairs = alternate(*sides, args.rounds)
        here, there = medians(pairs)
        print(f"{title}, over {moves:,} moves: {here:.0f} µs against {there:.0f}: ", end="")
        print(ratio(pairs, None), flush=True)
    print(machine())


if __name__ == "__main__":
    main()
