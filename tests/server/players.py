"""Devices that play by themselves and come back by themselves, many to one event loop."""

import asyncio
import itertools
from contextlib import suppress

from msgspec import json
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

_RECONNECT_SECONDS = 0.1


class Player:
    """Keeps a link as docs/protocol.md says. Subclasses react in `on_game` and `on_table`."""

    def __init__(self, port):
        self.port = port
        self.code = self.token = self.table = self.game = None
        self.unanswered = {}
        self.welcomes = 0
        self._socket = None
        self._ids = itertools.count(1)
        self._in = asyncio.Event()
        self._tasks = set()
        self.failure = None

    async def join(self, code=None):
        self.code = code
        self.spawn(self._keep_connected())
        await self._in.wait()

    def leave(self):
        for task in self._tasks:
            task.cancel()

    def spawn(self, work):
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._task_done)
        return task

    async def ask(self, type, **fields):
        """The answer, however many restarts it takes."""
        request = {"type": type, "id": next(self._ids), **fields}
        answer = asyncio.get_running_loop().create_future()
        self.unanswered[request["id"]] = (request, answer)
        await self._send(request)
        return await answer

    def play(self, action, **fields):
        game = self.game
        seat = game["sides"][0]["seat"]
        fields.setdefault("seen", game["stamp"])
        return self.ask("play", round=game["round"], seat=seat, action=action, **fields)

    @property
    def linked(self):
        return self._socket is not None and self.failure is None

    @property
    def view(self):
        return self.game["sides"][0]["view"]

    def on_game(self):
        pass

    def on_table(self):
        pass

    def on_answer(self, frame):
        _, answer = self.unanswered.pop(frame["id"])
        if not answer.cancelled():
            answer.set_result(frame)

    def _task_done(self, task):
        self._tasks.discard(task)
        if not task.cancelled():
            self.failure = self.failure or task.exception()

    async def _send(self, message):
        if self._socket is not None:
            with suppress(WebSocketException):
                await self._socket.send(json.encode(message), text=True)

    async def _keep_connected(self):
        address = f"ws://127.0.0.1:{self.port}/ws"
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(address, proxy=None, ping_interval=None) as socket:
                    hello = {"type": "enter", "code": self.code, "token": self.token}
                    await socket.send(json.encode(hello if self.code else {"type": "open"}))
                    async for text in socket:
                        await self._receive(socket, json.decode(text))
            self._socket = None
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _receive(self, socket, frame):
        match frame["type"]:
            case "game":
                self.game = frame
                self.on_game()
            case "table":
                self.table = frame
                self.on_table()
            case "ack" | "refused":
                self.on_answer(frame)
            case "ping":
                await self._send({"type": "pong", "n": frame["n"]})
            case "welcome":
                assert self.token in (None, frame["token"]), "the table forgot this device"
                self.code, self.token, self._socket = frame["code"], frame["token"], socket
                self.welcomes += 1
                self._in.set()
                for request, _ in list(self.unanswered.values()):
                    await self._send(request)
            case "closed":
                raise AssertionError(f"turned away: {frame['code']}")


class RandomPlayer(Player):
    """Makes a random move after `pause()` seconds, and as host deals again after each game."""

    def __init__(self, port, rng, pause, avoids=()):
        super().__init__(port)
        self._rng, self._pause, self._avoids = rng, pause, avoids
        self._moving = self._dealing = False

    def on_game(self):
        if not self._moving and self._choices():
            self._moving = True
            self.spawn(self._move())

    def on_table(self):
        if self.table["phase"] == "over" and self.table["host"] and not self._dealing:
            self._dealing = True
            self.spawn(self._deal())

    async def make(self, action):
        await self.play(action)

    def _choices(self):
        playing = self.game["speed"] > 0
        return [action for action in self.view["legal"] if playing and action not in self._avoids]

    async def _move(self):
        while self._choices():
            await asyncio.sleep(self._pause())
            if choices := self._choices():
                await self.make(self._rng.choice(choices))
        self._moving = False

    async def _deal(self):
        await self.ask("start")
        self._dealing = False
        self.on_table()


async def seat(players, game, size, **options):
    """Sit `players` at a new table, with bots in the other seats, and deal."""
    host = players[0]
    for player in players:
        await player.join(host.code)
        await player.ask("sit")
    chosen = await host.ask("choose", game=game, size=size, options=options)
    dealt = await host.ask("start")
    assert chosen["type"] == dealt["type"] == "ack", (chosen, dealt)
