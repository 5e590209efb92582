"""Receive, store, send, wake: with no network, thread or real clock."""

import json

import pytest

import carnet
from carnet.host import api
from tests.host.fakes import FrontEnd


def turn(client, **fields):
    return client.send("play", round=1, seat=0, action="turn", **fields)


def test_a_move_is_shown_only_once_it_is_stored():
    front = FrontEnd()
    client = front.start("reussite")
    front.store.slow, client.frames = True, []
    turn(client, id=7)
    assert client.frames == []
    front.store.finish()
    assert [frame["type"] for frame in client.frames] == ["game", "ack"]
    assert [move[-1] for moves in front.store.moves.values() for move in moves] == ["turn"]


def test_moves_that_come_during_a_write_share_the_next_one():
    front = FrontEnd()
    first, *others = [front.start("reussite") for _ in range(4)]
    front.store.slow, front.store.writes = True, 0
    for client in [first, *others]:
        turn(client, id=7)
    front.store.slow = False
    front.store.finish()
    front.clock.advance(20)
    assert front.store.writes == 2
    assert all(client.last("ack")["id"] == 7 for client in others)


def test_a_move_that_cannot_be_stored_is_never_shown_and_the_table_comes_back_without_it():
    front = FrontEnd()
    client = front.start("reussite")
    front.store.broken = True
    turn(client, id=7)
    assert (client.last("closed")["code"], client.last("game")["stamp"][0]) == ("storage", 0)
    assert front.reconnect(client).last("closed")["code"] == "storage"
    front.store.broken = False
    assert front.reconnect(client).last("game")["stamp"][0] == 0


def test_the_clock_wakes_the_bots():
    front = FrontEnd()
    client = front.start("pouilleux", size=4)
    assert client.last("game")["stamp"][0] == 0
    front.clock.advance(5000)
    assert client.last("game")["stamp"][0] > 0


def test_a_new_host_on_the_same_store_gives_a_token_its_seat_back_and_reads_the_table_once():
    before = FrontEnd()
    client = turn(before.start("reussite"))
    after = FrontEnd(before.store)
    after.store.slow = True
    tabs = [after.reconnect(client).send("hint", seat=0) for _ in range(2)]
    after.store.slow = False
    after.store.finish()
    after.clock.advance(0)
    assert after.store.reads == 1
    for tab in tabs:
        view = tab.last("game")["sides"][0]["view"]
        assert view["zones"] == client.last("game")["sides"][0]["view"]["zones"]
        assert tab.last("hint")["action"] == view["legal"][0]


def test_only_a_client_on_a_network_is_pinged_and_cut_when_silent():
    front = FrontEnd()
    near, far = front.client().send("open"), front.client("192.0.2.1").send("open")
    front.clock.advance(8000)
    assert (near.ended, near.all("ping")) == (None, [])
    assert (far.ended, len(far.all("ping"))) == ("cut", 4)


@pytest.mark.parametrize(("game", "pings"), [("bataille", 1), ("snap", 6)])
def test_messages_stand_in_for_pings_except_in_a_race(game, pings):
    front = FrontEnd()
    client = front.client("192.0.2.1").send("open").send("sit").send("choose", game=game)
    client.send("start")
    for number in range(10):
        client.connection.count_frame()
        client.send("change", id=number, gages=False)
        front.clock.advance(1000)
    assert (client.ended, len(client.all("ping"))) == (None, pings)
    front.clock.advance(4000)
    assert len(client.all("ping")) > pings


def test_closing_waits_for_the_last_write():
    front = FrontEnd()
    client = front.start("reussite")
    front.store.slow = True
    turn(client, id=7)
    closed = front.registry.close()
    assert not closed.done()
    front.store.finish()
    assert (closed.done(), client.last("ack")["id"], client.ended) == (True, 7, "finished")


def test_a_finished_match_has_a_record_and_a_replay_and_an_unfinished_one_has_neither():
    front = FrontEnd()
    client = turn(front.start("reussite"))
    code = client.last("welcome")["code"]
    with pytest.raises(api.FAILURES) as failure:
        front.registry.finished_match(code, 1, None).result()
    assert api.ApiError.of(failure.value).status == 404
    client.send("stop")
    match = front.registry.finished_match(code.lower(), 1, None).result()
    assert carnet.loads(match[0]).outcome.reason == "stopped"
    assert json.loads(api.replay(match))["steps"][-1]["view"]["outcome"]["reason"] == "stopped"
