"""Snap races through a delaying proxy on loopback: how often does the faster player win?

python -m benchmarks.fair_races [--races 2000] [--by-arrival]
"""

import argparse
import asyncio
import random
import tempfile
import time
from collections import Counter
from contextlib import suppress

import uvloop

from tests.server.players import Player, seat
from tests.server.process import ServerProcess

TABLES = 40
ROUND_TRIP = (0.010, 0.300)
JITTER = 0.2
REACTION = (0.250, 0.600)
EDGE = 0.100
# On a busy computer this script may itself tap so late that the race is no longer the one planned.
LATE = 0.040
LONGEST_RUN_SECONDS = 1800


async def delaying_proxy(port: int, round_trip: float, rng: random.Random) -> asyncio.Server:
    """Holds each chunk for half the round trip, give or take `JITTER`, and keeps their order."""

    async def pump(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        chunks: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def release() -> None:
            while (chunk := await chunks.get())[1]:
                await asyncio.sleep(chunk[0] - time.monotonic())
                writer.write(chunk[1])

        releasing = asyncio.create_task(release())
        with suppress(OSError):
            while data := await reader.read(65536):
                delay = round_trip / 2 * rng.uniform(1 - JITTER, 1 + JITTER)
                chunks.put_nowait((time.monotonic() + delay, data))
        chunks.put_nowait((0, b""))
        await releasing
        writer.close()

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
            await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))

    return await asyncio.start_server(relay, "127.0.0.1", 0)


class Racer(Player):
    """Flips when no match shows. At a match, two of the three call, `EDGE` apart."""

    def __init__(self, port, round_trip, plans, rng, tally, claims):
        super().__init__(port)
        self.round_trip = round_trip
        self.rivals = []
        self.late_by = 0.0
        self._plans, self._rng, self._tally, self._claims = plans, rng, tally, claims
        self._race = self._flipped = None
        self._shown_at, self._shown = 0.0, None

    def on_game(self):
        # A frame in which only a timer ran out is nothing to react to.
        if self.game["sides"][0]["events"] or self._shown is None:
            self._shown_at, self._shown = time.monotonic(), self.game["stamp"]
        self._count_verdicts()
        view = self.view
        piles = [view["zones"][f"pile/{seat}"] for seat in range(3)]
        ranks = [pile[-1][:-1] for pile in piles if pile]
        moment = (self.game["round"], view["counts"]["flips"])
        if view["out"] or view["outcome"]:
            if self.table["host"] and self._flipped != moment:
                self._flipped = moment
                self.spawn(self._deal_again())
        elif len(set(ranks)) < len(ranks):
            if self._race != moment:
                self._race = moment
                self._enter_race()
        elif "flip" in view["legal"] and self._flipped != moment:
            self._flipped = moment
            self.spawn(self._act("flip"))

    def _enter_race(self):
        if self._race not in self._plans:
            fast, slow = self._rng.sample(self.rivals, 2)
            self._plans[self._race] = (fast, slow, self._rng.uniform(*REACTION))
        fast, slow, reaction = self._plans[self._race]
        if self in (fast, slow):
            self.spawn(self._call(time.monotonic(), reaction + EDGE * (self is slow)))

    async def _call(self, seen_at, reaction):
        await asyncio.sleep(seen_at + reaction - time.monotonic())
        self.late_by = time.monotonic() - seen_at - reaction
        await self._act("snap")

    async def _act(self, action):
        since = round((time.monotonic() - self._shown_at) * 1000)
        await self.play(action, seen=self._shown, reaction_ms=since if self._claims else None)

    async def _deal_again(self):
        await self.ask("stop")
        await self.ask("start")

    def _count_verdicts(self):
        for event in self.game["sides"][0]["events"] if self is self.rivals[0] else []:
            if event["type"] in ("take", "tie"):
                fast, slow, _ = self._plans[self._race]
                won = event["type"] == "take" and event["seat"] == fast.view["seat"]
                uphill = fast.round_trip > slow.round_trip + EDGE
                self._tally.update(races=1, won=won, uphill=uphill, uphill_won=uphill and won)
                self._tally["late"] += not won and fast.late_by > LATE
            self._tally["penalties"] += event["type"] in ("false_call", "barred")


async def race(port: int, races: int, claims: bool) -> Counter[str]:
    rng, tally, everyone, proxies = random.Random(1), Counter[str](), [], []

    async def lay_table() -> None:
        plans, racers = {}, []
        for round_trip in [rng.uniform(*ROUND_TRIP) for _ in range(3)]:
            proxies.append(await delaying_proxy(port, round_trip, rng))
            through = proxies[-1].sockets[0].getsockname()[1]
            racers.append(Racer(through, round_trip, plans, rng, tally, claims))
            racers[-1].rivals = racers
        everyone.extend(racers)
        await seat(racers, "snap", 3, look_ms=300)

    async with asyncio.timeout(LONGEST_RUN_SECONDS):
        await asyncio.gather(*[lay_table() for _ in range(TABLES)])
        while tally["races"] < races:
            await asyncio.sleep(0.05)
            for racer in everyone:
                if racer.failure:
                    raise racer.failure
    for racer in everyone:
        racer.leave()
    return tally.copy()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=2000)
    parser.add_argument("--by-arrival", action="store_true", help="send no reaction time")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as data, ServerProcess(data) as server:
        tally = uvloop.run(race(server.port, asked.races, not asked.by_arrival))
    share = tally["won"] / tally["races"]
    print(f"The faster player won {tally['won']} of {tally['races']} races ({share:.2%}).")
    print(f"Of the races lost, {tally['late']} were tapped over 40 ms late by this script.")
    print(f"On a link over 100 ms slower: {tally['uphill_won']} of {tally['uphill']}.")
    print(f"Calls punished as false: {tally['penalties']}.")


if __name__ == "__main__":
    main()
