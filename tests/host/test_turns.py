"""No table can slow another. Work is counted: each kind is given a cost on a simulated clock."""

import json
from itertools import count, pairwise

import pytest

from carnet.bots.levelled_bot import LevelledBot
from carnet.bots.search import Search
from carnet.engine.raw_match import RawMatch
from carnet.room.room import Room
from carnet.room.table_frames import TableSummary
from tests.host.fakes import FrontEnd, MemoryStore
from tests.host.long_match import long_match

LONGEST_WAIT_MS = 40


class BusyClock:
    """An event loop whose time passes as work is done, or when it has nothing to do."""

    def __init__(self):
        self.time = 0.0
        self._timers = {}
        self._numbers = count()

    def now(self):
        return int(self.time)

    def call_later(self, delay_ms, callback):
        key = (self.now() + delay_ms, next(self._numbers))
        self._timers[key] = callback
        return type("Timer", (), {"cancel": lambda _: self._timers.pop(key, None)})()

    def advance(self, _):
        """Requests wait for `turn`, as they do on a network."""

    def turn(self):
        self.time = max(self.time, min(self._timers, default=(self.time + 1,))[0])
        for key in sorted(key for key in self._timers if key[0] <= self.time):
            self._timers.pop(key, lambda: None)()


class Club:
    """A quiet table, which keeps asking for something and notes how long that takes."""

    def __init__(self, monkeypatch, store=None):
        self.clock = BusyClock()
        self.front = FrontEnd(store, self.clock)
        self._monkeypatch = monkeypatch
        self.quiet = self.front.client().send("open").send("sit", id=0)
        self.waits = []
        self._asked_at = 0
        self.run(lambda: self.waits)

    def cost(self, owner, name, ms, instead=None):
        """Each call of a method takes `ms`. Gives the list of the calls' times."""
        work, calls = instead or getattr(owner, name), []

        def costly(*arguments):
            calls.append(self.clock.time)
            self.clock.time += ms
            return work(*arguments)

        self._monkeypatch.setattr(owner, name, costly)
        return calls

    def run(self, until):
        for _ in range(100_000):
            if until():
                return
            self.clock.turn()
            if self.quiet.all("ack"):
                self.quiet.frames.clear()
                self.waits.append(self.clock.time - self._asked_at)
                self._asked_at = self.clock.time
                # Or an idle host would answer in no time, for ever.
                self.clock.time += 1
                self.quiet.send("change", id=1, gages=False)
        raise AssertionError("it never happened")

    def strong_table(self):
        client = self.front.client().send("open").send("sit")
        client.send("choose", game="huit", size=4, id=1)
        self.run(lambda: client.all("ack"))
        for player in client.last("table")["players"][1:]:
            client.send("level", player=player["id"], level="strong")
        return client.send("start")


@pytest.fixture
def club(monkeypatch):
    return Club(monkeypatch)


def moves_at(client):
    return client.last("game")["stamp"][0] if client.all("game") else 0


def test_bots_that_hurry_at_forty_tables_think_less_and_hold_nobody_up(club):
    def count_only(search, _):
        search._slices += 1

    slices = club.cost(Search, "_do_slice", 4, count_only)
    searches = club.cost(Search, "best", 0)
    tables = [club.strong_table() for _ in range(40)]
    for client in tables:
        client.send("remove", player=client.last("table")["players"][0]["id"])
    club.run(lambda: len(searches) > 150 and all(moves_at(client) > 4 for client in tables))
    assert max(club.waits) < LONGEST_WAIT_MS
    assert len(slices) < 8 * len(searches)


def test_the_front_end_gets_a_rest_between_two_slices_of_thinking(club):
    slices = club.cost(Search, "_do_slice", 10)
    club.quiet.send("leave")
    client = club.strong_table()
    client.send("remove", player=client.last("table")["players"][0]["id"])
    club.run(lambda: len(slices) > 10)
    assert min(later - earlier for earlier, later in pairwise(slices)) > 11


def test_a_move_does_not_wait_for_a_hundred_deals(club):
    player = club.front.start("reussite")
    others = [club.front.client().send("open").send("sit", id=0) for _ in range(100)]
    club.run(lambda: player.all("game") and all(each.all("ack") for each in others))
    deals = club.cost(Room, "_start", 4)
    for each in others:
        each.send("start")
    player.send("play", round=1, seat=0, action="turn")
    club.run(lambda: moves_at(player) == 1)
    assert len(deals) < 5


def test_alone_on_the_host_a_bot_thinks_to_the_end(monkeypatch):
    slices, do_slice = [], Search._do_slice
    monkeypatch.setattr(Search, "_do_slice", lambda *a: slices.append(1) or do_slice(*a))
    front = FrontEnd()
    client = front.client().send("open").send("sit").send("choose", game="huit", size=2)
    client.send("level", player=client.last("table")["players"][1]["id"], level="strong")
    client.send("start")
    while not slices:
        if legal := client.last("game")["sides"][0]["view"]["legal"]:
            client.send("play", round=1, seat=0, action=legal[0])
        front.clock.advance(100)
    assert len(slices) == 24


def test_a_host_that_wakes_late_makes_only_a_few_of_the_overdue_moves(club):
    client = club.front.start("bataille", size=2)
    club.run(lambda: client.all("game"))
    client.send("remove", player=client.last("table")["players"][0]["id"])
    club.run(lambda: moves_at(client) > 0)
    before = moves_at(client)
    club.clock.time += 600_000
    club.run(lambda: moves_at(client) > before)
    assert moves_at(client) - before <= 8


def test_290_renames_at_a_table_of_80_share_their_frames(club):
    host = club.front.client().send("open").send("sit", id=0)
    club.run(lambda: host.all("ack"))
    code, player = host.last("table")["code"], host.last("table")["players"][0]["id"]
    guests = [club.front.client().send("enter", code=code) for _ in range(79)]
    club.run(lambda: all(guest.all("table") for guest in guests))
    club.cost(TableSummary, "frame_for", 0.1)
    guests[0].frames.clear()
    for number in range(290):
        host.send("rename", id=number + 1, player=player, name=f"Zoé {number}")
    club.run(lambda: len(host.all("ack")) == 291)
    assert [ack["id"] for ack in host.all("ack")] == list(range(291))
    assert len(guests[0].all("table")) < 25
    assert guests[0].last("table")["players"][0]["name"] == "Zoé 289"
    assert max(club.waits) < LONGEST_WAIT_MS


def test_a_table_frame_that_waits_for_the_disk_is_replaced_by_a_newer_one():
    front = FrontEnd()
    client = front.client().send("open").send("sit")
    player = client.last("table")["players"][0]["id"]
    front.store.slow = True
    client.frames.clear()
    for number, name in enumerate(["Ana", "Bob", "Cléo", "Dan"]):
        client.send("rename", id=number, player=player, name=name)
    front.store.slow = False
    front.store.finish()
    front.clock.advance(100)
    shown = [each["id"] if "id" in each else each["players"][0]["name"] for each in client.frames]
    assert shown == ["Ana", 0, "Dan", 1, 2, 3]


def test_an_ending_is_shown_even_if_the_next_deal_follows_at_once(club):
    client = club.front.start("bataille").send("stop").send("start")
    club.run(lambda: client.all("game") and client.last("game")["round"] == 2)
    assert [table["phase"] for table in client.all("table")][-2:] == ["over", "playing"]


def test_a_long_match_is_restored_and_read_by_late_bots_a_little_at_a_time(monkeypatch):
    store, (batch, enter) = MemoryStore(), long_match(3000)
    store.write(batch)
    club = Club(monkeypatch, store)
    replayed = club.cost(RawMatch, "replay_move", 0.05)
    read = club.cost(LevelledBot, "observe", 0.02)
    client = club.front.client().send("enter", **enter).send("hint", id=1, seat=0)
    club.run(lambda: client.all("hint"))
    assert (len(replayed), moves_at(client)) == (3000, 3000)
    events = len(read)
    client.send("remove", player=client.last("table")["players"][1]["id"])
    club.run(lambda: len(read) >= 2 * events)
    assert events > 3000
    assert max(club.waits) < LONGEST_WAIT_MS


def test_a_class_does_one_request_a_turn(club):
    teacher = club.front.client().send("open_class")
    teacher.send("pupils", names=[f"Élève {number}" for number in range(28)])
    teacher.send("choose", choice={"game": "pige", "size": 2}).send("arrange", id=0)
    club.run(lambda: teacher.all("ack"))
    checks = club.cost(Room, "seat_pupils", 0.5)
    for number in range(1, 101):
        teacher.send("command", id=number, order="mute")
    club.run(lambda: len(teacher.all("ack")) == 101)
    assert len(checks) == 100 * 14
    assert max(club.waits) < LONGEST_WAIT_MS


def test_requests_that_pile_up_faster_than_their_table_runs_close_the_socket(club):
    client = club.front.client("192.0.2.1").send("open")
    club.run(lambda: client.all("table"))
    for _ in range(301):
        club.clock.time += 10
        if client.connection.count_frame():
            client.connection.receive(json.dumps({"type": "pause"}).encode())
    assert client.last("closed")["code"] == "too_fast"
