"""Devices around one room, in simulated time, with a store that survives restarts."""

import heapq
import itertools
import json

import msgspec

import carnet
from carnet.engine.cards import NAMES
from carnet.games import find_game
from carnet.room.protocol import decode_request
from carnet.room.room import Room


class Phone:
    """A client. Its link takes `lag()` milliseconds each way."""

    def __init__(self, sim, key):
        self.sim = sim
        self.key = key
        self.frames = []
        self.lag = lambda: 0
        self.shown_at = 0
        self._ids = itertools.count(1)

    def last(self, kind):
        return next((frame for frame in reversed(self.frames) if frame["type"] == kind), None)

    @property
    def table(self):
        return self.last("table")

    @property
    def view(self):
        return self.last("game")["sides"][-1]["view"]

    @property
    def me(self):
        return next(player for player in self.table["players"] if player["mine"])

    def events(self, kind):
        games = [frame for frame in self.frames if frame["type"] == "game"]
        return [e for frame in games for e in frame["sides"][-1]["events"] if e["type"] == kind]

    def send(self, kind, **fields):
        request_id = next(self._ids)
        request = decode_request(json.dumps({"type": kind, "id": request_id, **fields}))
        sim = self.sim
        sim.after(self.lag(), lambda: sim.room.receive(self.key, request, sim.now))
        sim.wait(0)
        return request_id

    def answer(self, request_id):
        """'ack', a refusal's code, or None while there is no answer."""
        answers = [frame for frame in self.frames if frame.get("id") == request_id]
        assert len(answers) <= 1
        return answers[0].get("code", "ack") if answers else None

    def ask(self, kind, **fields):
        return self.answer(self.send(kind, **fields))

    def must(self, kind, **fields):
        assert self.ask(kind, **fields) == "ack"

    def play(self, action, **fields):
        game = self.last("game")
        usual = {
            "round": game["round"],
            "seat": game["sides"][-1]["seat"],
            "seen": game["stamp"],
            "reaction_ms": self.sim.now - self.shown_at,
        }
        return self.send("play", action=action, **(usual | fields))

    def help(self, **helps):
        self.must("helps", player=self.me["id"], helps=helps)

    def link(self, one_way):
        """Give the link a lag, and let the room measure it."""
        self.lag = one_way
        for _ in range(8):
            self.sim.room.measure(self.key, one_way() + one_way())

    def connect(self):
        self.sim.room.connect(self.key, self.sim.now)
        self.sim.wait(0)

    def drop(self):
        self.sim.room.disconnect(self.key, self.sim.now)
        self.sim.wait(0)

    def show(self, frame):
        self.frames.append(frame)
        if frame["type"] == "game":
            self.shown_at = self.sim.now


class SimulatedTable:
    def __init__(self, seed=1, deck=None):
        self.room = Room("KBRT", seed=seed, deck=deck)
        self.now = 5_000
        self.phones = {}
        self.state = None
        self.moves = []
        self.finished = []
        self.dropped = []
        self._agenda = []
        self._order = itertools.count()
        self._last_delivery = {}

    def screen(self):
        phone = Phone(self, f"device-{len(self.phones)}")
        self.phones[phone.key] = phone
        phone.connect()
        return phone

    def person(self, **who):
        phone = self.screen()
        phone.must("sit", **who)
        return phone

    def start(self, game, people=1, **choice):
        phones = [self.person() for _ in range(people)]
        phones[0].must("choose", game=game, **choice)
        phones[0].must("start")
        return phones

    def after(self, delay, job):
        heapq.heappush(self._agenda, (self.now + round(delay), next(self._order), job))

    def wait(self, duration):
        end = self.now + duration
        while True:
            while self.room.is_thinking:
                self.room.think(self.now)
            self._flush()
            deadline = self.room.deadline()
            next_job = self._agenda[0][0] if self._agenda else end + 1
            if deadline is not None and deadline <= min(next_job, end):
                self.now = max(self.now, deadline)
                self.room.tick(self.now)
            elif next_job <= end:
                self.now, _, job = heapq.heappop(self._agenda)
                job()
            else:
                self.now = end
                return

    def wait_for(self, condition, limit=600_000, step=50):
        for _ in range(limit // step):
            if condition():
                return
            self.wait(step)
        raise AssertionError("it never happened")

    def restart(self):
        self.room = Room.restore("KBRT", self.state, self.moves)
        self._agenda.clear()

    def _flush(self):
        output = self.room.drain()
        self.state = output.state or self.state
        self.moves += output.moves
        self.finished += output.finished
        self.dropped += output.dropped
        for key, frame in output.frames:
            phone = self.phones[key]
            # A socket keeps its frames in order, whatever the jitter.
            due = max(self.now + phone.lag(), self._last_delivery.get(key, 0))
            self._last_delivery[key] = due
            sent = json.loads(msgspec.json.encode(frame))
            self.after(due - self.now, lambda phone=phone, sent=sent: phone.show(sent))

    def last_match(self):
        return carnet.loads(self.finished[-1][1])


def deck_of(game, players, placed):
    """The game's pack with some cards at given positions from the top, and the rest in order."""
    spec = find_game(game)
    defaults = {name: option.default for name, option in spec.options.items()}
    rest = [NAMES[card] for card in spec.pack(players, defaults)]
    others = iter([card for card in rest if card not in placed.values()])
    return [placed.get(position) or next(others) for position in range(len(rest))]


def play_on(sim, phones, until, choose=lambda legal: legal[0]):
    """Each person makes a legal action now and then."""
    for _ in range(20_000):
        if until():
            return
        for phone in phones:
            if phone.view["legal"]:
                phone.play(choose(phone.view["legal"]))
        sim.wait(700)
    raise AssertionError("the game did not get there")


def huit_table(hand, other, first):
    """Two people. Seat 1 plays first, holding `hand`."""
    placed = {2 * i: card for i, card in enumerate(hand.split())}
    placed |= {2 * i + 1: card for i, card in enumerate(other.split())} | {16: first}
    sim = SimulatedTable(deck=deck_of("huit", 2, placed))
    return sim, *sim.start("huit", people=2, size=2)


def snap_race(head_starts=(0, 0)):
    """Three people. Once seat 2 flips, its pile matches seat 1's, and seats 0 and 1 may race."""
    sim = SimulatedTable(deck=deck_of("snap", 3, {51: "7H", 49: "7S"}))
    phones = sim.start("snap", people=3)
    for phone, head_start in zip(phones, head_starts, strict=False):
        phone.help(head_start_ms=head_start)
    phones[1].play("flip")
    sim.wait(1000)
    return sim, phones
