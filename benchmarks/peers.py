"""Random games and learning loops at four players, in turn with OpenSpiel and RLCard."""

import argparse
import itertools
import os
import subprocess
import sys
from pathlib import Path

from benchmarks.support.installs import compiled_variables, peers_python
from benchmarks.support.rounds import alternate, machine, medians, ratio

GAME_SIDES = Path(__file__).parent / "support/sides.py"
RL_SIDES = Path(__file__).parent / "support/rl_sides.py"
GAMES = [("8 américain", "huit", "crazy_eights"), ("Pige dans le lac", "pige", "go_fish")]
# NumPy's idle threads would count as CPU time.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}


def side(python, script, name, game, size, variables=os.environ):
    """Gives decisions per CPU second, on new deals at each call."""
    seeds = itertools.count(1, 1_000_000)

    def run():
        command = [python, script, name, game, str(size), str(next(seeds))]
        return float(subprocess.check_output(command, env=variables | ONE_THREAD))

    return run


def compare(title, ours, theirs, target, rounds):
    pairs = alternate(ours, theirs, rounds)
    our_rate, their_rate = medians(pairs)
    print(f"{title}\n  {our_rate:,.0f} against {their_rate:,.0f} decisions per CPU second")
    print(f"  {ratio(pairs, target)}", flush=True)


def games_against_rlcard(peers, rounds):
    pure = side(sys.executable, GAME_SIDES, "carnet", "huit", 600)
    for title, how, games, target in [
        ("8 américain, not compiled, against RLCard's Uno", "step", 600, 1.5),
        ("The same, against its round with no state built", "round", 1200, None),
    ]:
        compare(title, pure, side(peers, GAME_SIDES, "rlcard", how, games), target, rounds)


def games_against_open_spiel(peers, compiled, rounds):
    for name, game, theirs in GAMES:
        compare(
            f"{name}, compiled, against OpenSpiel's {theirs}",
            side(sys.executable, GAME_SIDES, "carnet", game, 20_000, compiled),
            side(peers, GAME_SIDES, "open_spiel", theirs, 8000),
            1.3,
            rounds,
        )


def learning(peers, compiled, rounds):
    """`compiled` is None for the plain build."""
    build, steps = ("compiled", 50_000) if compiled else ("not compiled", 8000)
    for name, game, theirs in GAMES:
        for loop, their_loop, seats, their_steps, target in [
            ("pettingzoo", "open_spiel_all", "every seat", 40_000, 0.25),
            ("vector", "open_spiel_one", "one seat", 15_000, 1.5),
        ]:
            compare(
                f"{name}, {loop}, {build}, against OpenSpiel's {theirs} observing {seats}",
                side(sys.executable, RL_SIDES, loop, game, steps, compiled or os.environ),
                side(peers, RL_SIDES, their_loop, theirs, their_steps),
                target if compiled else None,
                rounds,
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--pure", action="store_true", help="only what needs no compiler")
    parser.add_argument("--only", choices=["games", "learning"])
    parser.add_argument("--built", type=Path, help="a folder that holds a compiled carnet")
    asked = parser.parse_args()
    peers = peers_python()
    if not asked.pure:
        with compiled_variables(asked.built) as compiled:
            if asked.only != "learning":
                games_against_open_spiel(peers, compiled, asked.rounds)
            if asked.only != "games":
                learning(peers, compiled, asked.rounds)
    if asked.only != "learning":
        games_against_rlcard(peers, asked.rounds)
    if asked.only != "games":
        learning(peers, None, asked.rounds)
    print(machine())


if __name__ == "__main__":
    main()
