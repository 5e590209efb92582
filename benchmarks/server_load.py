"""What tables cost the server: CPU for a move, memory for a table, and a move's delay.

python -m benchmarks.server_load [--tables 500] [--seconds 60] [--pause 1]

Linux only. By default, a human pace: a move a second at each table.
"""

import argparse

from benchmarks.support.loading import load_carnet
from benchmarks.support.rounds import machine, verdict

WITHIN_MS = 50


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--pause", type=float, default=1, help="mean seconds before each move")
    asked = parser.parse_args()
    cost = load_carnet(asked.tables, asked.seconds, asked.pause)
    print(f"{asked.tables} tables, {len(cost.delays)} moves in {asked.seconds:g} s. {machine()}")
    print(f"{cost.moves_per_cpu_second:.0f} moves per CPU second, {cost.cores:.0%} of a core")
    print(f"{cost.kb_per_table:.0f} KB per table, above {cost.idle_kb >> 10} MB")
    print(
        f"A move reaches every seat in {cost.delay_ms(0.5):.1f} ms (median), "
        f"{cost.delay_ms(0.99):.1f} ms (99 %), {cost.delay_ms(1):.1f} ms (slowest)"
    )
    if asked.pause:
        print(f"Target, 99 % within {WITHIN_MS} ms: {verdict(cost.delay_ms(0.99) <= WITHIN_MS)}")


if __name__ == "__main__":
    main()
