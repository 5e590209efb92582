"""Tables come and go for twenty minutes: does the server's memory stay flat?

python -m benchmarks.soak [--minutes 20]

Linux only. A table of four opens each second and stays half a minute, at any game that seats four.
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

import uvloop

from benchmarks.support.crowd import SEATS, resident_kb
from benchmarks.support.rounds import machine, verdict
from carnet.games import all_games
from tests.server.players import RandomPlayer, seat
from tests.server.process import ServerProcess

GAMES = [spec.id for spec in all_games() if SEATS in spec.players]
STAY_SECONDS = (10, 50)
PAUSE_SECONDS = (0.1, 0.9)
# A table stays in memory for up to 150 s after its last device, so the level takes this to settle.
SETTLING_MINUTES = 5
# What a leak of 1 KB for each table would add.
FLAT_KB_PER_MINUTE = 60


class Visitor(RandomPlayer):
    def __init__(self, port: int, rng: random.Random, tally: Counter[str]) -> None:
        super().__init__(port, rng, lambda: rng.uniform(*PAUSE_SECONDS))
        self._tally = tally

    async def make(self, action: str) -> None:
        answer = await self.play(action)
        self._tally["moves"] += answer["type"] == "ack"

    def on_answer(self, frame: dict) -> None:
        # An action still held when its device left is answered once the device is back.
        if frame["id"] in self.unanswered:
            super().on_answer(frame)


async def visit(port: int, rng: random.Random, tally: Counter[str], left: list[Visitor]) -> None:
    """One to four people, and bots in the other seats. One table in five is an old one."""
    if len(left) > 200 and rng.random() < 0.2:
        before = left.pop(rng.randrange(len(left)))
        people = [Visitor(port, rng, tally)]
        people[0].token = before.token
        await people[0].join(before.code)
        tally["returns"] += 1
    else:
        people = [Visitor(port, rng, tally) for _ in range(rng.randint(1, SEATS))]
        await seat(people, rng.choice(GAMES), SEATS)
        tally["tables"] += 1
    await asyncio.sleep(rng.uniform(*STAY_SECONDS))
    for person in people:
        person.leave()
        if person.failure:
            raise person.failure
        tally["drops"] += person.welcomes - 1
    left.append(people[0])


async def soak(server: ServerProcess, minutes: int) -> list[float]:
    """The server's mean resident memory in each minute, in KB."""
    rng, tally, left, levels = random.Random(1), Counter[str](), [], []
    pid, start = server.process.pid, time.monotonic()
    async with asyncio.TaskGroup() as visits:
        for minute in range(minutes):
            samples = []
            for second in range(60):
                visits.create_task(visit(server.port, rng, tally, left))
                await asyncio.sleep(start + minute * 60 + second + 1 - time.monotonic())
                samples.append(resident_kb(pid))
            levels.append(statistics.mean(samples))
            files = len(list(Path(f"/proc/{pid}/fd").iterdir()))
            counts = ", ".join(f"{count} {what}" for what, count in tally.items())
            print(f"{minute + 1:3} min: {levels[-1]:.0f} KB, {files} files, {counts}", flush=True)
    return levels


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=20)
    minutes = parser.parse_args().minutes
    if minutes < SETTLING_MINUTES + 2:
        parser.error(f"memory takes {SETTLING_MINUTES} minutes to settle, and a slope two more")
    with tempfile.TemporaryDirectory() as data, ServerProcess(data) as server:
        settled = uvloop.run(soak(server, minutes))[SETTLING_MINUTES:]
        if complaints := server.kill().partition("Traceback")[2]:
            raise SystemExit(f"The server printed: Traceback{complaints}")
    slope = statistics.linear_regression(range(len(settled)), settled).slope
    print(machine())
    print(f"After minute {SETTLING_MINUTES}: {min(settled):.0f} to {max(settled):.0f} KB.")
    print(f"Slope {slope:+.0f} KB a minute, flat: {verdict(slope < FLAT_KB_PER_MINUTE)}")


if __name__ == "__main__":
    main()
