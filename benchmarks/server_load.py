"""What tables cost the server: CPU for a move, memory for a table, and a move's delay. Linux only.

python -m benchmarks.server_load [--tables 300] [--seconds 20] [--pause 0]
"""

import argparse
import asyncio
import os
import random
import tempfile
import time
from pathlib import Path

import uvloop

from tests.server.players import Regular, seat
from tests.server.process import ServerProcess

SEATS = 4


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_kb(pid: int) -> int:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") // 1024


class Timed(Regular):
    """Notes how long each move takes to reach the last of its table's seats."""

    def __init__(self, port, rng, pause, on_the_way, delays):
        super().__init__(port, rng, pause)
        self._on_the_way, self._delays = on_the_way, delays

    async def make(self, action):
        move = (self.game["round"], self.game["stamp"][0] + 1)
        self._on_the_way[move] = (time.monotonic(), set())
        await self.play(action)

    def on_game(self):
        move = (self.game["round"], self.game["stamp"][0])
        if move in self._on_the_way:
            sent_at, reached = self._on_the_way[move]
            reached.add(self)
            if len(reached) == SEATS:
                self._delays.append(time.monotonic() - sent_at)
                del self._on_the_way[move]
        super().on_game()


async def load(server: ServerProcess, tables: int, seconds: float, pause: float) -> None:
    rng, delays, everyone, pid = random.Random(1), [], [], server.process.pid
    empty_kb = resident_kb(pid)

    def think() -> float:
        # Slow while the tables are being laid, or the first would starve the last.
        return rng.uniform(0.5, 1.5) * (pause if len(everyone) == tables * SEATS else 2)

    for _ in range(tables):
        on_the_way = {}
        people = [Timed(server.port, rng, think, on_the_way, delays) for _ in range(SEATS)]
        await seat(people, "huit", SEATS)
        everyone += people
    await asyncio.sleep(3)
    delays.clear()
    cpu_before = cpu_seconds(pid)
    await asyncio.sleep(seconds)
    cpu = cpu_seconds(pid) - cpu_before
    delays.sort()
    print(f"{tables} tables of {SEATS} sockets, {len(delays)} moves in {seconds:g} s")
    print(f"{len(delays) / cpu:.0f} moves per CPU second, {cpu / seconds:.0%} of a core")
    print(f"{(resident_kb(pid) - empty_kb) / tables:.0f} KB per table, above {empty_kb >> 10} MB")
    median, slow = (delays[int(len(delays) * share)] * 1000 for share in (0.5, 0.99))
    print(f"A move reaches every seat in {median:.1f} ms (median), {slow:.1f} ms (99 %)")
    for player in everyone:
        assert player.failure is None, player.failure
        assert player.welcomes == 1, "a socket was dropped"
        player.leave()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--pause", type=float, default=0, help="mean seconds before each move")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as data, ServerProcess(data) as server:
        uvloop.run(load(server, asked.tables, asked.seconds, asked.pause))


if __name__ == "__main__":
    main()
