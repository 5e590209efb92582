"""People come and go, and the table plays on."""

import pytest

from carnet.room import live_match
from carnet.room.devices import HOST_GRACE_MS
from tests.room.simulated_table import SimulatedTable, play_on


def test_when_the_founder_leaves_a_player_hosts_and_not_the_television():
    sim = SimulatedTable()
    founder, television, guest = sim.person(), sim.screen(), sim.person()
    founder.must("leave")
    assert (guest.table["host"], television.table["host"]) == (True, False)
    sim.restart()
    television.connect()
    guest.connect()
    assert (guest.table["host"], television.table["host"]) == (True, False)


def test_after_a_restart_the_only_one_back_waits_once_for_the_role():
    sim = SimulatedTable()
    *_, last = [sim.person() for _ in range(5)]
    sim.restart()
    last.connect()
    sim.wait(HOST_GRACE_MS - 1)
    assert not last.table["host"]
    sim.wait(1)
    assert last.table["host"]


def test_a_pause_for_dinner_outlasts_sleeping_phones_and_a_restart():
    sim = SimulatedTable()
    host, guest = sim.start("kems", people=2)
    guest.must("pause")
    guest.drop()
    sim.restart()
    host.connect()
    guest.connect()
    sim.wait(120_000)
    assert (host.table["round"]["paused"], host.last("game")["stamp"]) == ("asked", [0, 0])
    host.must("resume")
    sim.wait_for(lambda: host.events("ready"))


@pytest.mark.parametrize("game", ["snap", "bataille"])
def test_a_stand_in_finishes_the_guided_game_of_a_child_who_has_gone(game):
    sim = SimulatedTable()
    screen, child = sim.screen(), sim.person()
    screen.must("choose", game=game)
    screen.must("start", guided=True)
    child.drop()
    screen.must("stand_in", player=child.me["id"])
    sim.wait_for(lambda: screen.table["phase"] == "over", limit=120_000, step=1000)


def test_the_learner_is_someone_who_is_here():
    sim = SimulatedTable()
    screen, gone, child = sim.screen(), sim.person(), sim.person()
    gone.drop()
    screen.must("start", guided=True)
    assert child.view["seat"] == 0


def test_a_stand_in_plays_the_rematch_unless_someone_is_waiting_for_a_seat():
    sim = SimulatedTable()
    host, asleep = sim.start("bataille", people=2, options={"pickup": "natural"})
    asleep.drop()
    host.must("stand_in", player=asleep.me["id"])
    host.must("stop")
    host.must("start")
    play_on(sim, [host], lambda: host.view["counts"]["tricks"] > 1)
    late = sim.person()
    host.must("stop")
    host.must("start")
    assert late.view["seat"] == 1


def test_a_device_that_steps_out_holds_up_no_match_and_gets_its_seat_back():
    sim = SimulatedTable()
    host, child = sim.start("snap", people=2)
    host.must("stop")
    child.must("step_out")
    child.drop()
    host.must("start")
    assert host.table["round"]["paused"] is None
    assert [seat["stand_in"] for seat in host.table["round"]["seats"][:2]] == [False, True]
    child.connect()
    assert not child.me["stand_in"]


def test_bots_keep_the_level_that_they_were_given_whoever_comes_and_goes():
    sim = SimulatedTable()
    host = sim.person()
    host.must("choose", game="bataille")
    host.must("level", player=host.table["players"][1]["id"], level="easy")
    sim.person().must("leave")
    assert host.table["players"][1]["bot"] == "easy"
    host.must("choose", game="reussite")
    host.must("choose", game="snap", size=3)
    assert [player["bot"] for player in host.table["players"]] == [None, "easy", "easy"]


def test_a_gage_is_still_given_when_its_winner_leaves():
    phones = SimulatedTable().start("pouilleux", people=2, size=2)
    phones[0].play(phones[0].view["legal"][0])
    phones[0].must("stop")
    (winner,) = phones[0].view["outcome"]["winners"]
    phones[winner].must("leave")
    round = phones[1 - winner].table["round"]
    assert round["gage"] in round["gages"]


def test_five_more_minutes_never_put_off_an_end_that_was_nearer():
    sim = SimulatedTable()
    (phone,) = sim.start("bataille", minutes=5)
    sim.wait(240_000)
    phone.must("last_minutes")
    assert phone.table["round"]["ends_at"] == 300_000


def test_five_more_minutes_do_not_hold_up_the_end_of_a_guided_game():
    def length(last_minutes):
        sim = SimulatedTable()
        child = sim.person()
        child.must("choose", game="snap")
        child.must("start", guided=True)
        if last_minutes:
            child.must("last_minutes")
        while not child.view["outcome"]:
            if action := (child.last("game")["guide"] or {}).get("action"):
                child.play(action)
            sim.wait(500)
        return sim.now

    assert length(True) == length(False)


def test_a_game_cannot_grow_for_ever(monkeypatch):
    monkeypatch.setattr(live_match, "MAX_MOVES", 30)
    sim = SimulatedTable()
    phones = sim.start("kems", people=4)
    phones[0].play("secret wink")
    phones[1].play("secret ear")
    for _ in range(40):
        phones[0].play("gesture nose")
    assert phones[0].last("game")["stamp"][0] == 30
    assert sim.last_match().outcome.reason == "stopped"
