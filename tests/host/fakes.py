"""A front end in memory: its time is simulated, and a test decides when its store finishes."""

import json
from concurrent.futures import Future

from carnet.host import Connection, Limits, ManualClock, Registry, StorageError
from carnet.host.classes import Classes
from carnet.host.store import settle


class MemoryStore:
    def __init__(self):
        self.states, self.moves, self.matches, self.classes = {}, {}, {}, {}
        self.slow = self.broken = False
        self.waiting = []
        self.reads = self.writes = 0

    def finish(self):
        while self.waiting:
            settle(*self.waiting.pop(0))

    def codes(self):
        return set(self.states)

    def read_table(self, code):
        self.reads += 1
        return self._call(
            lambda: self.states.get(code) and (self.states[code], self.moves.get(code, []))
        )

    def read_match(self, code, number):
        return self._call(lambda: self.matches.get((code, number)))

    def class_codes(self):
        return set(self.classes)

    def read_class(self, code):
        return self._call(lambda: self.classes.get(code))

    def write(self, batch):
        def write():
            self.writes += 1
            self.states |= batch.states
            for code, *move in batch.moves:
                self.moves.setdefault(code, []).append(tuple(move))
            for code, number, *match in batch.matches:
                self.matches[code, number] = tuple(match)
            self.classes |= {code: state for code, (state, _) in batch.classes.items()}
            for code in batch.erased:
                self.states.pop(code, None)
                self.classes.pop(code, None)

        return self._call(write)

    def purge(self, keep, unplayed_ms, forgotten_ms, most):
        return self._call(self.codes)

    def _call(self, work):
        def checked():
            if self.broken:
                raise StorageError("the disk is full")
            return work()

        future = Future()
        self.waiting.append((future, checked))
        if not self.slow:
            self.finish()
        return future


class Client:
    def __init__(self, registry, address):
        self.frames = []
        self.ended = None
        self.clock = registry.clock
        self.connection = Connection(registry, self, address)

    def write(self, frames):
        self.frames += map(json.loads, frames)

    def finish(self):
        self.ended = "finished"

    def cut(self):
        self.ended = "cut"
        self.connection.end()

    def send(self, kind, **fields):
        self.connection.receive(json.dumps({"type": kind, **fields}).encode())
        self.clock.advance(0)
        return self

    def all(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    def last(self, kind):
        return self.all(kind)[-1]


class FrontEnd:
    def __init__(self, store=None, clock=None, **limits):
        self.clock, self.store = clock or ManualClock(), store or MemoryStore()
        self.registry = Registry(self.clock, self.store, Limits(**limits), seed=1)
        Classes(self.registry, self.store)

    def client(self, address=None):
        return Client(self.registry, address)

    def start(self, game, people=1, **choice):
        client = self.client().send("open")
        for _ in range(people):
            client.send("sit")
        return client.send("choose", game=game, **choice).send("start")

    def reconnect(self, client):
        welcome = client.last("welcome")
        return self.client().send("enter", code=welcome["code"], token=welcome["token"])
