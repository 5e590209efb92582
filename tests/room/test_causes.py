"""The table frame says who paused a match, what stopped it, and when a stand-in played."""

import pytest

from tests.room.simulated_table import SimulatedTable, play_on


def match(phone):
    return phone.table["round"]


def test_a_pause_names_who_asked_for_it_or_who_is_missing():
    sim = SimulatedTable()
    host, guest = sim.start("snap", people=2)
    guest.must("pause")
    assert (match(host)["paused"], match(host)["paused_by"]) == ("asked", [guest.me["id"]])
    guest.must("resume")
    assert match(host)["paused_by"] == []
    guest.drop()
    assert (match(host)["paused"], match(host)["paused_by"]) == ("away", [guest.me["id"]])


@pytest.mark.parametrize("cause", ["timer", "host", None])
def test_the_cause_of_a_stop_is_told_and_kept(cause):
    sim = SimulatedTable()
    (phone,) = sim.start("reussite", minutes=5)
    phone.play("turn")
    if cause == "host":
        phone.must("stop")
    elif cause == "timer":
        sim.wait(300_000)
    else:
        play_on(sim, [phone], lambda: phone.table["phase"] == "over")
    sim.restart()
    phone.connect()
    assert (match(phone)["stopped_by"], match(phone)["played"]) == (cause, True)
    assert phone.table["finished"] == [{"number": 1, "game": "reussite", "stopped_by": cause}]


@pytest.mark.parametrize("finished", [False, True])
def test_a_tutorial_tells_whether_all_its_steps_were_made(finished):
    sim = SimulatedTable()
    child = sim.person()
    child.must("choose", game="snap")
    child.must("start", guided=True)
    while finished and not child.view["outcome"]:
        if action := (child.last("game")["guide"] or {}).get("action"):
            child.play(action)
        sim.wait(500)
    if not finished:
        child.must("stop")
    assert match(child)["stopped_by"] == ("tutorial" if finished else "host")
    assert match(child)["played"] == finished


def test_a_match_in_which_no_person_moved_earns_no_star_and_no_gage():
    sim = SimulatedTable()
    (phone,) = sim.start("pouilleux", size=3)
    sim.wait(5000)
    assert phone.last("game")["stamp"][0] > 0
    phone.must("stop")
    assert phone.view["outcome"]["winners"]
    assert [player["wins"] for player in phone.table["players"]] == [0, 0, 0]
    assert (match(phone)["played"], match(phone)["gages"]) == (False, [])


def test_a_player_who_comes_back_learns_which_moves_were_the_stand_ins():
    sim = SimulatedTable()
    host, guest = sim.start("pouilleux", people=2, size=2)
    sim.wait(1000)
    guest.drop()
    host.must("stand_in", player=guest.me["id"])
    assert match(host)["absences"] == [{"seat": 1, "since": 1000, "until": None}]
    sim.wait(5000)
    guest.connect()
    sim.wait(1000)
    host.must("pause")
    assert match(guest)["absences"] == [{"seat": 1, "since": 1000, "until": 6000}]
    assert all(1000 < event["at"] <= 6000 for event in guest.events("pair"))
    assert guest.events("pair")


def test_the_moves_of_a_bot_that_plays_for_someone_who_left_are_nobodys():
    sim = SimulatedTable()
    host, guest = sim.start("pouilleux", people=2)
    guest.must("leave")
    sim.wait(20_000)
    assert host.last("game")["stamp"][0] > 0
    host.must("stop")
    assert [absence["until"] for absence in match(host)["absences"]] == [None]
    assert match(host)["played"] is False
