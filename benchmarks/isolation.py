"""A quiet table's worst wait, beside each kind of load that one table or client can make.

python -m benchmarks.isolation [--seconds 15] [LOAD ...]

Linux only. Each load gets a fresh server. The quiet table is a process of its own: two devices that
play la Bataille, 20 moves a second. A wait runs from sending a move to its acknowledgement.
"""

import argparse
import asyncio
import multiprocessing
import random
import re
import resource
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from threading import Event

import uvloop

from benchmarks.support.heavy_loads import LOADS, Stage, store_long_match
from benchmarks.support.rounds import machine, verdict
from tests.server.players import RandomPlayer, seat
from tests.server.process import ServerProcess

WITHIN_MS = 100
_PAUSE_SECONDS = 0.05


def quiet_table(port: int, playing: Event, done: Event) -> list[float]:
    waits: list[float] = []

    class TimedPlayer(RandomPlayer):
        async def make(self, action: str) -> None:
            sent = time.perf_counter()
            await self.play(action)
            waits.append((time.perf_counter() - sent) * 1000)

    async def play() -> None:
        pair = [TimedPlayer(port, random.Random(n), lambda: 2 * _PAUSE_SECONDS) for n in range(2)]
        await seat(pair, "bataille", 2)
        playing.set()
        await asyncio.to_thread(done.wait)
        if not all(player.linked and player.welcomes == 1 for player in pair):
            raise SystemExit("The quiet table was cut off.")

    uvloop.run(play())
    return waits


def peak_mb(pid: int) -> int:
    return int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) >> 10


def measure(name: str, seconds: float) -> bool:
    with (
        tempfile.TemporaryDirectory() as data,
        multiprocessing.Manager() as manager,
        ProcessPoolExecutor(1) as pool,
    ):
        long_match = store_long_match(Path(data), name)
        with ServerProcess(data) as server:
            playing, done = manager.Event(), manager.Event()
            quiet = pool.submit(quiet_table, server.port, playing, done)
            try:
                playing.wait(60)
                remark = uvloop.run(LOADS[name](Stage(server.port, seconds, long_match)))
            finally:
                done.set()
            waits, peak = quiet.result(), peak_mb(server.process.pid)
    print(
        f"{name}: worst {max(waits):.0f} ms, median {statistics.median(waits):.1f} ms, "
        f"{len(waits)} moves; peak {peak} MB; {remark}",
        flush=True,
    )
    return max(waits) < WITHIN_MS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loads", nargs="*", metavar="LOAD", help=", ".join(LOADS))
    parser.add_argument("--seconds", type=float, default=15)
    asked = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    print(machine())
    met = [measure(name, asked.seconds) for name in asked.loads or LOADS]
    print(f"Target, every wait under {WITHIN_MS} ms: {verdict(all(met))}")


if __name__ == "__main__":
    main()
