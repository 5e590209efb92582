"""`carnet games` against a bare Python start, by the wall clock."""

import argparse
import statistics
import sys

from benchmarks.support.installs import CARNET
from benchmarks.support.rounds import alternate, machine, medians, spread, verdict, wall_seconds

MOST_EXTRA_SECONDS = 0.2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    rounds = parser.parse_args().rounds
    games, bare = [[CARNET, "games"]], [[sys.executable, "-c", "pass"]]
    # The first run writes the bytecode.
    wall_seconds(games)
    pairs = alternate(lambda: wall_seconds(games), lambda: wall_seconds(bare), rounds)
    extra = [ours - python for ours, python in pairs]
    met = verdict(statistics.median(extra) <= MOST_EXTRA_SECONDS)
    print("carnet games takes {:.3f} s, and a bare Python {:.3f} s".format(*medians(pairs)))
    print(f"  {spread(extra, ' s more')}, target {MOST_EXTRA_SECONDS} s: {met}")
    print(machine())


if __name__ == "__main__":
    main()
