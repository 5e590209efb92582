"""Whole random games at four players, in turn with OpenSpiel and RLCard."""

import argparse
import itertools
import subprocess
import sys
from pathlib import Path

from benchmarks.support.installs import compiled_variables, peers_python
from benchmarks.support.rounds import alternate, machine, medians, ratio

SIDES = Path(__file__).parent / "support/sides.py"


def side(python, name, game, games, variables=None):
    """Gives decisions per CPU second, on new deals at each call."""
    seeds = itertools.count(1, 1_000_000)

    def run():
        command = [python, SIDES, name, game, str(games), str(next(seeds))]
        return float(subprocess.check_output(command, env=variables))

    return run


def compare(title, ours, theirs, target, rounds):
    pairs = alternate(ours, theirs, rounds)
    our_rate, their_rate = medians(pairs)
    print(f"{title}\n  {our_rate:,.0f} against {their_rate:,.0f} decisions per CPU second")
    print(f"  {ratio(pairs, target)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--pure", action="store_true", help="only what needs no compiler")
    asked = parser.parse_args()
    peers = peers_python()
    pure = side(sys.executable, "carnet", "huit", 2000)
    for title, how, games, target in [
        ("8 américain, not compiled, against RLCard's Uno", "step", 2000, 1.5),
        ("The same, against its round with no state built", "round", 4000, None),
    ]:
        compare(title, pure, side(peers, "rlcard", how, games), target, asked.rounds)
    if not asked.pure:
        with compiled_variables() as compiled:
            for name, game, theirs in [
                ("8 américain", "huit", "crazy_eights"),
                ("Pige dans le lac", "pige", "go_fish"),
            ]:
                compare(
                    f"{name}, compiled, against OpenSpiel's {theirs}",
                    side(sys.executable, "carnet", game, 30_000, compiled),
                    side(peers, "open_spiel", theirs, 15_000),
                    1.3,
                    asked.rounds,
                )
    print(machine())


if __name__ == "__main__":
    main()
