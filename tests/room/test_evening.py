"""People come and go, and the evening goes on."""

import pytest

from carnet.room import live_match
from carnet.room.devices import HOST_GRACE_MS
from tests.room.house import House, play_on


def test_when_the_founder_leaves_a_player_hosts_and_not_the_television():
    house = House()
    founder, television, guest = house.person(), house.screen(), house.person()
    founder.must("leave")
    assert (guest.table["host"], television.table["host"]) == (True, False)
    house.restart()
    television.connect()
    guest.connect()
    assert (guest.table["host"], television.table["host"]) == (True, False)


def test_after_a_restart_the_only_one_back_waits_once_for_the_role():
    house = House()
    *_, last = [house.person() for _ in range(5)]
    house.restart()
    last.connect()
    house.wait(HOST_GRACE_MS - 1)
    assert not last.table["host"]
    house.wait(1)
    assert last.table["host"]


def test_a_pause_for_dinner_outlasts_sleeping_phones_and_a_restart():
    house = House()
    host, guest = house.start("kems", people=2)
    guest.must("pause")
    guest.drop()
    house.restart()
    host.connect()
    guest.connect()
    house.wait(120_000)
    assert (host.table["round"]["paused"], host.last("game")["stamp"]) == ("asked", [0, 0])
    host.must("resume")
    house.wait_for(lambda: host.events("ready"))


@pytest.mark.parametrize("game", ["snap", "bataille"])
def test_a_stand_in_finishes_the_guided_game_of_a_child_who_has_gone(game):
    house = House()
    screen, child = house.screen(), house.person()
    screen.must("choose", game=game)
    screen.must("start", guided=True)
    child.drop()
    screen.must("stand_in", player=child.me["id"])
    house.wait_for(lambda: screen.table["phase"] == "over", limit=120_000, step=1000)


def test_the_learner_is_someone_who_is_here():
    house = House()
    screen, gone, child = house.screen(), house.person(), house.person()
    gone.drop()
    screen.must("start", guided=True)
    assert child.view["seat"] == 0


def test_a_stand_in_plays_the_rematch_unless_someone_is_waiting_for_a_seat():
    house = House()
    host, asleep = house.start("bataille", people=2)
    asleep.drop()
    host.must("stand_in", player=asleep.me["id"])
    host.must("stop")
    host.must("start")
    play_on(house, [host], lambda: host.view["counts"]["tricks"] > 1)
    late = house.person()
    host.must("stop")
    host.must("start")
    assert late.view["seat"] == 1


def test_bots_keep_the_level_that_they_were_given_whoever_comes_and_goes():
    house = House()
    host = house.person()
    host.must("choose", game="bataille")
    host.must("level", player=host.table["players"][1]["id"], level="easy")
    house.person().must("leave")
    assert host.table["players"][1]["bot"] == "easy"
    host.must("choose", game="reussite")
    host.must("choose", game="snap", size=3)
    assert [player["bot"] for player in host.table["players"]] == [None, "easy", "easy"]


@pytest.mark.parametrize(("game", "answer"), [("kems", "secrets_on_one_device"), ("pige", "ack")])
def test_a_seat_goes_to_a_device_that_has_one_only_if_a_curtain_can_keep_it_secret(game, answer):
    host, guest = House().start(game, people=2)
    guest.drop()
    host.must("sit", name="Léa")
    spare = next(player for player in host.table["players"] if player["name"] == "Léa")
    assert host.ask("give", player=guest.me["id"], to=spare["id"]) == answer
    assert len(host.last("game")["sides"]) == (3 if answer == "ack" else 1)


def test_a_gage_is_still_given_when_its_winner_leaves():
    phones = House().start("pouilleux", people=2, size=2)
    phones[0].must("stop")
    (winner,) = phones[0].view["outcome"]["winners"]
    phones[winner].must("leave")
    round = phones[1 - winner].table["round"]
    assert round["gage"] in round["gages"]


def test_five_more_minutes_never_put_off_an_end_that_was_nearer():
    house = House()
    (phone,) = house.start("bataille", minutes=5)
    house.wait(240_000)
    phone.must("last_minutes")
    assert phone.table["round"]["ends_at"] == 300_000


def test_five_more_minutes_do_not_hold_up_the_end_of_a_guided_game():
    def length(last_minutes):
        house = House()
        child = house.person()
        child.must("choose", game="snap")
        child.must("start", guided=True)
        if last_minutes:
            child.must("last_minutes")
        while not child.view["outcome"]:
            if action := (child.last("game")["guide"] or {}).get("action"):
                child.play(action)
            house.wait(500)
        return house.now

    assert length(True) == length(False)


def test_a_game_cannot_grow_for_ever(monkeypatch):
    monkeypatch.setattr(live_match, "MAX_MOVES", 30)
    house = House()
    phones = house.start("kems", people=4)
    phones[0].play("secret wink")
    phones[1].play("secret ear")
    for _ in range(40):
        phones[0].play("gesture nose")
    assert phones[0].last("game")["stamp"][0] == 30
    assert house.last_match().outcome.reason == "stopped"
