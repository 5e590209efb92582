"""A device, written from docs/protocol.md, and plain HTTP requests."""

import http.client
import itertools
import json
import time
from collections import namedtuple
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

TIMEOUT_SECONDS = 20
Reply = namedtuple("Reply", "status headers body")


def fetch(
    port, path, method="GET", headers=None, address="127.0.0.1", body=None, timeout=TIMEOUT_SECONDS
):
    connection = http.client.HTTPConnection(address, port, timeout=timeout)
    try:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())
    finally:
        connection.close()


def fetch_json(*arguments, **settings):
    reply = fetch(*arguments, **settings)
    return reply.status, json.loads(reply.body)


class Device:
    """Reads only when asked to, so it answers pings only then."""

    def __init__(self, url, pongs=True, code=None, **settings):
        self.url, self._pongs = url, pongs
        self._settings = {"proxy": None, "close_timeout": 0.2, "max_queue": None} | settings
        self.code = code
        self.token = self.table = self.game = None
        self.frames = []
        self._ids = itertools.count(1)
        self.open_socket()

    def open_socket(self):
        address = f"ws{self.url.removeprefix('http')}ws" + f"?code={self.code}" * bool(self.code)
        self.socket = connect(address, **self._settings).__enter__()

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def read(self):
        """The next frame that is not a ping, or None once the socket has closed."""
        give_up = time.monotonic() + TIMEOUT_SECONDS
        try:
            while (frame := json.loads(self.socket.recv(TIMEOUT_SECONDS)))["type"] == "ping":
                assert time.monotonic() < give_up, f"only pings after {self.frames[-2:]}"
                if self._pongs:
                    self._answer(frame)
        except ConnectionClosed:
            return None
        self.frames.append(frame)
        if frame["type"] == "welcome":
            self.code, self.token = frame["code"], frame["token"]
        elif frame["type"] in ("table", "game"):
            setattr(self, frame["type"], frame)
        return frame

    def expect(self, *types):
        while (frame := self.read()) is not None:
            if frame["type"] in types:
                return frame
        raise AssertionError(f"closed before {types}, after {self.frames[-2:]}")

    def until(self, condition):
        while not condition():
            assert self.read() is not None, f"closed after {self.frames[-2:]}"

    def ask(self, type, **fields):
        self.send(type, id=next(self._ids), **fields)
        return self.expect("ack", "refused", "closed")

    def do(self, type, **fields):
        answer = self.ask(type, **fields)
        assert answer["type"] == "ack", answer

    def get_in(self, type, **fields):
        """None once in, or else the code that turned it away."""
        self.send(type, **fields)
        frame = self.expect("table", "class", "names", "closed")
        return frame["code"] if frame["type"] == "closed" else None

    def reconnect(self):
        self.close()
        self.open_socket()
        self.game = None
        assert self.get_in("enter", code=self.code, token=self.token) is None
        if self.table["round"] is not None:
            self.expect("game")

    def read_until_closed(self):
        """Read to the end. The code of the `closed` frame, if there was one."""
        while self.read() is not None:
            pass
        closed = [frame["code"] for frame in self.frames[-1:] if frame["type"] == "closed"]
        return closed[0] if closed else None

    @property
    def side(self):
        return self.game["sides"][-1]

    @property
    def legal(self):
        return self.side["view"]["legal"]

    def move(self, action):
        """The fields of a `play` request."""
        game = self.game
        fields = {"round": game["round"], "seat": self.side["seat"], "seen": game["stamp"]}
        return fields | {"action": action}

    def play(self):
        """Make the first legal move, as soon as there is one."""
        self.until(lambda: self.legal)
        self.do("play", **self.move(self.legal[0]))

    def close(self):
        self.socket.close()

    def _answer(self, ping):
        # What came before a close is still to be read.
        with suppress(ConnectionClosed):
            self.send("pong", n=ping["n"])
