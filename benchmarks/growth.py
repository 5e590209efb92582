"""Time and memory at ten times the games, or ten times the length of a record."""

import argparse
import gc
import statistics
import time
import tracemalloc
from contextlib import suppress
from functools import cache, partial

import carnet
from benchmarks.support.rounds import alternate, machine, spread, verdict

# Ten times, and a fifth for noise and for containers that grow by doubling.
MOST_GROWTH = 12


def simulate(games):
    carnet.simulate("huit", games, players=4, seed=1)


def flips(moves, before_each=lambda match: None):
    """Snap in which nobody calls: it never ends, and every move fires a timer."""
    match = carnet.new("snap", seed=1, dealer=0)
    for move in range(moves):
        before_each(match)
        match.play((move + 1) % match.players, "flip", at=match.deadline)
    return match


@cache
def record_of(moves):
    return flips(moves).dumps()


def load(moves):
    carnet.loads(record_of(moves))


def read_events(moves):
    events = []
    flips(moves, lambda match: events.extend(match.events(0, since=len(events))))


def be_refused(moves):
    def call_the_empty_pool(match):
        with suppress(carnet.IllegalAction):
            match.play(0, "pool", at=match.deadline)
            raise SystemExit("The call was meant to be refused.")

    flips(moves, call_the_empty_pool)


WORK = [
    ("Simulating {:,} games", simulate, 300),
    ("Loading a record of {:,} moves", load, 5000),
    ("Playing {:,} moves, reading the events of each", read_events, 3000),
    ("Playing {:,} moves, each after a refusal with a timer due", be_refused, 1000),
]


def cpu_seconds(work, size):
    gc.collect()
    began = time.process_time()
    work(size)
    return time.process_time() - began


def peak_kb(work, size):
    tracemalloc.start()
    work(size)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    for title, work, size in WORK:
        large, small = (partial(cpu_seconds, work, each) for each in (10 * size, size))
        # The first round imports modules and writes the records.
        pairs = alternate(large, small, rounds + 1)[1:]
        growth = [many / few for many, few in pairs]
        most_kb, least_kb = peak_kb(work, 10 * size), peak_kb(work, size)
        met = max(statistics.median(growth), most_kb / least_kb) <= MOST_GROWTH
        seconds = statistics.median(many for many, _ in pairs)
        print(f"{title.format(10 * size)}: {seconds:.2f} s and {most_kb:,.0f} KB at most")
        print(
            f"  Against a tenth of that: time {spread(growth, '×')}, "
            f"memory {most_kb / least_kb:.1f}×, target {MOST_GROWTH}× or less: {verdict(met)}",
            flush=True,
        )
    print(machine())


if __name__ == "__main__":
    main()
