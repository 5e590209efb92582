"""Ten times the tables: does the server take more than ten times the CPU time and the memory?

python -m benchmarks.server_growth [--tables 50] [--seconds 20]

Linux only. Both sizes play at a human pace, so the work is in proportion to the tables.
"""

import argparse

from benchmarks.support.loading import load_carnet
from benchmarks.support.rounds import machine, verdict

TIMES = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=20)
    asked = parser.parse_args()
    few, many = (load_carnet(asked.tables * times, asked.seconds, 1) for times in (1, TIMES))
    print(f"From {asked.tables} tables to {asked.tables * TIMES}. {machine()}")
    print(f"Moves: {len(few.delays)} to {len(many.delays)}")
    # For each move, so that a server that falls behind does not look cheap.
    cpu = TIMES * few.moves_per_cpu_second / many.moves_per_cpu_second
    memory = TIMES * many.kb_per_table / few.kb_per_table
    print(f"CPU time for ten times the moves: {cpu:.1f}×, {verdict(cpu <= TIMES)}")
    print(f"Memory above that at rest: {memory:.1f}×, {verdict(memory <= TIMES)}")


if __name__ == "__main__":
    main()
