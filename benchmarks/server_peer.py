"""Our server beside boardgame.io: moves per CPU second, and memory per table.

python -m benchmarks.server_peer [--tables 300] [--seconds 10] [--rounds 3]

Linux only, with Node. Each round starts each server afresh, under the same crowd at full speed.
"""

import argparse
from collections.abc import Callable
from functools import partial

from benchmarks.support.boardgame_seat import install, load_boardgame
from benchmarks.support.loading import Cost, load_carnet
from benchmarks.support.rounds import alternate, machine, medians, ratio


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--rounds", type=int, default=3)
    asked = parser.parse_args()
    install()

    def measure(name: str, load: Callable[[int, float, float], Cost]) -> Cost:
        cost = load(asked.tables, asked.seconds, 0)
        speed, memory = cost.moves_per_cpu_second, cost.kb_per_table
        print(f"{name}: {speed:.0f} moves per CPU second, {memory:.0f} KB per table", flush=True)
        return cost

    ours = partial(measure, "carnet", load_carnet)
    costs = alternate(ours, partial(measure, "boardgame.io", load_boardgame), asked.rounds)
    print(f"{asked.tables} tables. Ours first, then boardgame.io. {machine()}")

    def pairs(figure: str) -> list[tuple[float, float]]:
        return [(getattr(ours, figure), getattr(peer, figure)) for ours, peer in costs]

    speed, memory = pairs("moves_per_cpu_second"), pairs("kb_per_table")
    print("Moves per CPU second: {:.0f} and {:.0f}, {}".format(*medians(speed), ratio(speed, 2)))
    lighter = ratio([(peer, ours) for ours, peer in memory], 4)
    print("KB per table: {:.0f} and {:.0f}, lighter by {}".format(*medians(memory), lighter))
    print("KB at rest: {:.0f} and {:.0f}".format(*medians(pairs("idle_kb"))))
    print("Share of a core: {:.0%} and {:.0%}".format(*medians(pairs("cores"))))


if __name__ == "__main__":
    main()
