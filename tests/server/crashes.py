"""Kills the server under play, again and again, and audits its database after each kill."""

import asyncio
import json
import random
import shutil
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing

from tests.server.players import RandomPlayer, seat
from tests.server.process import ServerProcess

# (game, size, people, options). Snap cannot go on without its timers.
TABLES = [
    ("bataille", 2, 2, {}),
    ("huit", 4, 4, {}),
    ("pige", 3, 3, {}),
    ("huit", 2, 1, {}),
    ("snap", 3, 1, {"look_ms": 300}),
]
_TIMEOUT_SECONDS = 90


class Auditor(RandomPlayer):
    """Remembers what the server told it."""

    def __init__(self, port, rng, progress):
        super().__init__(port, rng, lambda: rng.uniform(0, 0.04), avoids=("snap", "pool"))
        self.acknowledged = defaultdict(list)
        self.unacknowledged = None
        self.shown = Counter()
        self._progress = progress

    def on_game(self):
        number, moves = self.game["round"], self.game["stamp"][0]
        assert moves >= self.shown[number], "a move that was shown has been taken back"
        self.shown[number] = moves
        self._progress.set()
        super().on_game()

    async def make(self, action):
        place = (self.game["round"], self.game["sides"][0]["seat"])
        self.unacknowledged = (place, action)
        if (await self.play(action))["type"] == "ack":
            self.acknowledged[place].append(action)
        self.unacknowledged = None


def moves_by_others(people):
    """How many moves the first person has seen: all of them, or only the bots' if alone."""
    own = sum(map(len, people[0].acknowledged.values())) if len(people) == 1 else 0
    return people[0].shown.total() - own


def stored_moves(data, scratch):
    """By table and round, from a copy, so that the next server finds the files untouched."""
    shutil.rmtree(scratch, ignore_errors=True)
    shutil.copytree(data, scratch)
    stored = defaultdict(list)
    with closing(sqlite3.connect(scratch / "carnet.sqlite3")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        query = "SELECT code, round, seat, action FROM moves ORDER BY number"
        for code, number, *move in db.execute(query):
            stored[code, number].append(tuple(move))
        for code, number, record in db.execute("SELECT code, round, record FROM games"):
            stored[code, number] = [tuple(move[1:]) for move in json.loads(record)["moves"]]
    return stored


def audit(player, stored):
    """A seat's stored moves are those acknowledged, once each, and perhaps one more."""
    for number, count in player.shown.items():
        assert len(stored[player.code, number]) >= count, "a move that was shown is lost"
    for place, actions in player.acknowledged.items():
        number, own_seat = place
        kept = [action for by, action in stored[player.code, number] if by == own_seat]
        perhaps = (
            [player.unacknowledged[1]]
            if player.unacknowledged and player.unacknowledged[0] == place
            else []
        )
        assert kept in (actions, actions + perhaps), (player.code, place, kept, actions)


async def wait_for_moves(tables, progress, starts):
    """Until everyone is back, and every table has moved on, bots and timers included."""
    everyone = [player for people in tables for player in people]

    async def until(condition):
        while not condition():
            progress.clear()
            await progress.wait()
            assert not any(p.failure for p in everyone), [p.failure for p in everyone]

    async with asyncio.timeout(_TIMEOUT_SECONDS):
        await until(lambda: all(player.welcomes == starts for player in everyone))
        # One of two more moves may be a person's own, not yet acknowledged; the other is a bot's.
        goals = [moves_by_others(people) + 2 for people in tables]
        await until(lambda: all(map(int.__ge__, map(moves_by_others, tables), goals)))


async def survive_kills(folder, rounds, seed=1):
    """Gives the number of acknowledged moves, and of kills that caught a move in flight."""
    rng, progress, caught = random.Random(seed), asyncio.Event(), 0
    with ServerProcess(folder / "data") as server:
        tables = [[Auditor(server.port, rng, progress) for _ in range(t[2])] for t in TABLES]
        everyone = [player for people in tables for player in people]
        for people, (game, size, _, options) in zip(tables, TABLES, strict=True):
            await seat(people, game, size, **options)
        for start in range(1, rounds + 2):
            await wait_for_moves(tables, progress, start)
            # Somewhere between a move's departure and its acknowledgement, most of the time.
            while not any(player.unacknowledged for player in everyone):
                await asyncio.sleep(0)
            for _ in range(rng.randrange(40)):
                await asyncio.sleep(0)
            output = server.kill()
            assert "Traceback" not in output, output
            caught += start <= rounds and any(player.unacknowledged for player in everyone)
            stored = stored_moves(folder / "data", folder / "copy")
            # The server's last frames may still be in the sockets.
            while any(player.linked for player in everyone):
                await asyncio.sleep(0)
            for player in everyone:
                audit(player, stored)
            if start <= rounds:
                await asyncio.to_thread(server.start)
        for player in everyone:
            player.leave()
    return sum(len(moves) for p in everyone for moves in p.acknowledged.values()), caught
