"""`carnet simulate --jobs 2` against `--jobs 1`, by the wall clock, start-up included."""

import argparse
from contextlib import nullcontext

from benchmarks.support.installs import CARNET, compiled_variables
from benchmarks.support.rounds import alternate, machine, medians, ratio, wall_seconds


def simulate(games, jobs):
    return [
        CARNET,
        *f"simulate huit --players 4 --seed 1 --json --games {games} --jobs {jobs}".split(),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--compiled", action="store_true")
    asked = parser.parse_args()
    games = 600_000 if asked.compiled else 40_000
    with compiled_variables() if asked.compiled else nullcontext() as variables:
        pairs = alternate(
            lambda: wall_seconds([simulate(games, 1)], variables),
            lambda: wall_seconds([simulate(games, 2)], variables),
            asked.rounds,
        )
        halves = wall_seconds([simulate(games // 2, 1)] * 2, variables)
    one, two = medians(pairs)
    print(f"{games:,} games of 8 américain: {one:.1f} s with one job, {two:.1f} s with two")
    print(f"  {ratio(pairs, 1.8)}")
    print(f"  Two separate commands with half the games each, once: {one / halves:.2f}×")
    print(machine())


if __name__ == "__main__":
    main()
