"""What one table or client can do to a server. Each load says what became of it."""

import asyncio
import http.client
import json
import random
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from carnet.room.live_match import MAX_MOVES
from carnet.server.database import Database
from tests.host.long_match import long_match
from tests.server.client import fetch
from tests.server.players import Player, RandomPlayer

_STALLED = 3000
_PINGERS = 300
# More than the laboratory lets wait.
_LAB_DEVICES = 60


@dataclass
class Stage:
    port: int
    seconds: float
    # The code and token of a stored match, for the loads that need one.
    long_match: dict[str, str]


def store_long_match(data: Path, load: str) -> dict[str, str]:
    if load != "long_match":
        return {}
    batch, enter = long_match(MAX_MOVES - 100)
    with closing(Database(data)) as database:
        database.write(batch)
    return enter


async def nothing(stage: Stage) -> str:
    await asyncio.sleep(stage.seconds)
    return "no load"


class _BotCounter(RandomPlayer):
    bot_moves = 0

    def on_game(self) -> None:
        side = self.game["sides"][0]
        self.bot_moves += sum(
            event["type"] in ("play", "draw") and event["seat"] != side["seat"]
            for event in side["events"]
        )
        super().on_game()


class _Deserter(_BotCounter):
    """Deals, leaves the bots to finish, and deals again."""

    async def _deal(self) -> None:
        await self.ask("sit")
        await self.ask("start")
        await self.desert()
        self._dealing = False

    async def desert(self) -> None:
        await self.ask("remove", player=next(p["id"] for p in self.table["players"] if p["mine"]))


async def strong_bots(tables: int, kind: type[_BotCounter], stage: Stage) -> str:
    people = [kind(stage.port, random.Random(n), lambda: 0.5) for n in range(tables)]
    for person in people:
        await person.join()
        await person.ask("sit")
        await person.ask("choose", game="huit", size=4)
        for bot in person.table["players"][1:]:
            await person.ask("level", player=bot["id"], level="strong")
    await asyncio.gather(*(person.ask("start") for person in people))
    await asyncio.gather(*(each.desert() for each in people if isinstance(each, _Deserter)))
    await asyncio.sleep(stage.seconds)
    moves = [person.bot_moves for person in people]
    if not all(person.linked for person in people):
        raise SystemExit("A table of bots was cut off.")
    return f"bots made {sum(moves)} moves, and {min(moves)} at the slowest table"


async def renames(stage: Stage) -> str:
    host, *guests = [Player(stage.port) for _ in range(80)]
    await host.join()
    await host.ask("sit")
    for guest in guests:
        await guest.join(host.code)
        await guest.ask("sit")
    rename, took = partial(host.ask, "rename", player=host.table["players"][0]["id"]), []
    for _ in range(max(int(stage.seconds // 4), 1)):
        await asyncio.sleep(3.5)  # The allowance of messages fills up again.
        began = time.perf_counter()
        await asyncio.gather(*(rename(name=f"Zoé {number}") for number in range(290)))
        took.append(time.perf_counter() - began)
    return f"290 renames took {max(took):.1f} s at most"


def _download(port: int, path: str, method: str = "GET", body: str | None = None) -> int:
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=120)) as link:
        link.request(method, path, body, {"Accept-Encoding": "gzip"})
        answer = link.getresponse()
        if answer.status != 200:
            raise SystemExit(f"{path} answered {answer.status}")
        return len(answer.read())


async def longest_match(stage: Stage) -> str:
    device, times = Player(stage.port), [time.perf_counter()]
    device.token = stage.long_match["token"]
    await device.join(stage.long_match["code"])
    times.append(time.perf_counter())
    await device.ask("hint", seat=0)
    await device.ask("remove", player=device.table["players"][1]["id"])
    await asyncio.sleep(2)  # A bot reads the match that it takes over.
    await device.ask("stop")
    route = f"/api/tables/{device.code}/games/1/"
    await asyncio.to_thread(_download, stage.port, route + "record")
    times.append(time.perf_counter())
    size = await asyncio.to_thread(_download, stage.port, route + "replay")
    restore, replay = times[1] - times[0], time.perf_counter() - times[2]
    return f"restored in {restore:.1f} s; replay of {size / 1e6:.1f} MB in {replay:.1f} s"


async def stalled(stage: Stage) -> str:
    async def stall(sent: bytes) -> float:
        reader, writer = await asyncio.open_connection("127.0.0.1", stage.port)
        began = time.perf_counter()
        writer.write(sent)
        with closing(writer), suppress(ConnectionError):
            await reader.read()
        return time.perf_counter() - began

    async def ping() -> float:
        began = time.perf_counter()
        with suppress(WebSocketException):
            address = f"ws://127.0.0.1:{stage.port}/ws"
            async with connect(address, proxy=None, ping_interval=1) as link:
                await link.recv()
        return time.perf_counter() - began

    clients = []
    for number in range(_STALLED + _PINGERS):
        client = ping() if number < _PINGERS else stall(b"GET / HTTP/1.1\r\n" * (number % 2))
        clients.append(asyncio.create_task(client))
        await asyncio.sleep(0)
    return f"all {len(clients)} cut within {max(await asyncio.gather(*clients)):.0f} s"


async def pages_and_booklets(stage: Stage) -> str:
    paths = ["/", "/api/games", "/api/texts/fr", "/art/sprite.svg", "/art/sprite.svg?lang=en"]
    await asyncio.gather(
        *(asyncio.to_thread(_download, stage.port, path) for path in paths),
        *(asyncio.to_thread(_download, stage.port, "/api/booklet", "POST", "{}") for _ in range(3)),
    )
    return "a first page load and three booklets"


async def laboratory(stage: Stage) -> str:
    """Devices run games as the page does. One has strong bots, and one the largest workbook."""
    end = time.monotonic() + stage.seconds
    run = {"seed": 1, "start": 0, "stop": 10_000}
    strong = {"players": 2, "measure": "wins", "bots": ["strong", "random"]}
    packs = {"players": 2, "measure": "lengths", "compare": ["pack", [32, 52]]}
    bataille = {"game": "bataille", "experiment": packs, "seed": 1}
    requests = [
        ("workbook", bataille | {"games": [[[1, 2, "finished", 441, ""]] * 2] * 10_000}),
        ("play", {"game": "huit", "experiment": strong} | run),
        *[("play", bataille | run)] * (_LAB_DEVICES - 2),
    ]

    def device(request: tuple[str, object]) -> Counter[int]:
        path, body, statuses = f"/api/lab/{request[0]}", json.dumps(request[1]), Counter[int]()
        while time.monotonic() < end:
            status = fetch(stage.port, path, "POST", body=body, timeout=300).status
            if status not in (200, 429):
                raise SystemExit(f"{path} answered {status}")
            statuses[status] += 1
            time.sleep(status == 429)
        return statuses

    _download(stage.port, "/api/lab")
    with ThreadPoolExecutor(_LAB_DEVICES) as devices:
        statuses = sum(devices.map(device, requests), Counter[int]())
    return f"{_LAB_DEVICES} devices had {statuses[200]} answers, and {statuses[429]} refusals"


LOADS: dict[str, Callable[[Stage], Awaitable[str]]] = {
    "nothing": nothing,
    "strong_25": partial(strong_bots, 25, _BotCounter),
    "strong_100": partial(strong_bots, 100, _BotCounter),
    "hurry_4": partial(strong_bots, 4, _Deserter),
    "renames": renames,
    "long_match": longest_match,
    "stalled": stalled,
    "booklets": pages_and_booklets,
    "laboratory": laboratory,
}
