import json
import random

import pytest

from carnet.games import all_games
from carnet.room.gages import GAGES
from carnet.room.match_clock import HURRY_SPEED
from carnet.room.replay import replay_of
from tests.room.simulated_table import SimulatedTable, deck_of, huit_table, play_on

GAMES = [spec.id for spec in all_games()]


@pytest.mark.parametrize("game", GAMES)
def test_a_person_plays_each_game_to_its_end_and_can_go_over_it(game):
    sim = SimulatedTable()
    (phone,) = sim.start(game, options={"limit": 100} if game == "kems" else {})
    play_on(sim, [phone], lambda: phone.table["phase"] == "over", random.Random(1).choice)
    assert sim.last_match().outcome.to_dict() == phone.view["outcome"]
    assert phone.view["outcome"]["reason"] != "stopped"
    replay = json.loads(b"".join(replay_of(*sim.finished[0][1:])))
    assert replay["steps"][-1]["view"]["outcome"] == phone.view["outcome"]
    assert all(None not in cards for cards in replay["steps"][0]["view"]["zones"].values())
    assert len(sim.finished) == 1


def test_a_refusal_says_why_and_reaches_only_its_sender():
    _, dealer, first = huit_table("3H 4H 5H 6H 9H JH QH KS", "3D 4D 5D 6D 9D JD QD KD", "9S")
    before = len(dealer.frames)
    assert first.answer(first.play("play 3H")) == "does_not_fit"
    assert first.last("refused")["details"] == {"suit": "S", "rank": "9"}
    assert first.answer(first.play("dance")) == "unreadable"
    assert first.answer(first.play("play KS", round=7)) == "game_over"
    assert len(dealer.frames) == before


def test_taps_repeated_under_lag_and_resent_after_a_restart_draw_once():
    sim, dealer, first = huit_table("3H 4H 5H 6H 7H JH QH KH", "3D 4D 5D 6D 7D JD QD KD", "9S")
    seen = first.last("game")["stamp"]
    taps = [first.play("draw")]
    dealer.play("draw")
    assert first.view["facts"]["turn"] == 1
    taps += [first.play("draw", seen=seen), first.play("draw", seen=seen)]
    sim.restart()
    first.connect()
    taps.append(first.play("draw", seen=seen))
    assert [first.answer(tap) for tap in taps] == ["ack"] * 4
    assert len(first.view["zones"]["hand/1"]) == 9


def frames_on_a_deal(game, size, placed):
    sim = SimulatedTable(deck=deck_of(game, size, placed))
    watcher, *others = sim.start(game, people=size, size=size)
    screen = sim.screen()
    phones = [watcher, *others]
    for _ in range(2):
        for phone in phones:
            if phone.view["legal"]:
                phone.play(phone.view["legal"][0])
        watcher.must("hint", seat=0)
        watcher.drop()
        watcher.connect()
    return json.dumps([watcher.frames, screen.frames]), json.dumps(others[0].frames)


@pytest.mark.parametrize(
    ("game", "size", "positions", "cards"),
    [
        ("menteur", 4, (48, 49), ("AS", "AH")),
        ("kems", 4, (12, 30), ("AS", "KH")),
        ("pige", 3, (12, 50), ("AS", "KH")),
        ("huit", 3, (21, 50), ("KC", "QC")),
        ("pouilleux", 3, (45, 48), ("AS", "KH")),
    ],
)
def test_no_frame_depends_on_a_card_that_its_device_has_not_seen(game, size, positions, cards):
    one = frames_on_a_deal(game, size, dict(zip(positions, cards, strict=True)))
    other = frames_on_a_deal(game, size, dict(zip(positions, cards[::-1], strict=True)))
    assert one[0] == other[0]
    assert one[1] != other[1], "the holder of the cards must see the difference"


@pytest.mark.parametrize("game", GAMES)
def test_the_seed_is_in_no_frame(game):
    sim = SimulatedTable(seed=987654321)
    (phone,) = sim.start(game)
    sim.wait(5000)
    phone.must("hint", seat=0)
    phone.must("stop")
    assert "987654321" in sim.finished[0][1]
    assert "987654321" not in json.dumps(phone.frames)


def test_a_real_time_game_waits_for_whoever_drops_out_until_a_bot_stands_in():
    sim = SimulatedTable()
    host, guest = sim.start("snap", people=2)
    sim.wait(3000)
    guest.drop()
    stamp = host.last("game")["stamp"]
    assert (host.table["round"]["paused"], host.last("game")["speed"]) == ("away", 0)
    assert host.table["round"]["seats"][1]["away"]
    assert host.answer(host.play("snap")) == "paused"
    sim.wait(60_000)
    host.must("stand_in", player=guest.me["id"])
    assert host.last("game")["stamp"] == stamp
    flips = lambda: [event for event in host.events("flip") if event["seat"] == 1]  # noqa: E731
    play_on(sim, [host], flips)
    guest.connect()
    assert not guest.me["stand_in"]
    assert guest.view["seat"] == 1
    made = len(flips())
    sim.wait(20_000)
    assert len(flips()) == made


def test_bots_hurry_once_no_person_is_left_in_the_game():
    sim = SimulatedTable()
    (phone,) = sim.start("snap", size=5)
    play_on(sim, [phone], lambda: 0 in phone.view["out"])
    assert (phone.table["phase"], phone.last("game")["speed"]) == ("playing", HURRY_SPEED)
    sim.wait_for(lambda: phone.table["phase"] == "over", step=1000)


def test_five_more_minutes_end_the_game_by_its_standing():
    sim = SimulatedTable()
    (phone,) = sim.start("bataille")
    sim.wait(7000)
    phone.must("last_minutes")
    assert phone.table["round"]["ends_at"] == 307_000
    sim.wait(299_999)
    assert phone.table["phase"] == "playing"
    sim.wait(1)
    assert phone.view["outcome"]["reason"] == "stopped"


def test_a_rematch_carries_nothing_over():
    sim = SimulatedTable()
    (phone,) = sim.start("menteur")
    first_hand = phone.view["zones"]["hand/0"]
    assert phone.ask("start") == "game_in_progress"
    phone.must("last_minutes")
    play_on(sim, [phone], lambda: phone.view["counts"]["plays"] > 5)
    phone.must("pause")
    phone.must("stop")
    phone.must("start")
    round = phone.table["round"]
    assert (round["ends_at"], round["paused"], round["gages"]) == (None, None, [])
    assert phone.last("game")["stamp"] == [0, 0]
    assert phone.last("game")["sides"][0]["events"][0]["type"] == "dealer"
    assert phone.view["zones"]["hand/0"] != first_hand


def test_the_auto_help_lays_pairs_and_leaves_the_drawing_to_the_child():
    sim = SimulatedTable()
    (child,) = sim.start("pouilleux", size=2)
    assert child.view["legal"][0].startswith("pair")
    child.help(auto=True)
    sim.wait(120_000)
    assert child.view["legal"][0] == "draw 0"
    assert [event for event in child.events("draw") if event["seat"] == 0] == []


@pytest.mark.parametrize(("auto", "cards"), [(True, 1), (False, 2)])
def test_the_auto_help_says_carte(auto, cards):
    sim, _, child = huit_table("2S 2H 2D 2C 7C 7H 3H KD", "3D 4D 5D 6D 9D JD QD KS", "9S")
    child.help(auto=auto)
    for card in ["2S", "2H", "2D", "2C", "7C", "7H", "3H"]:
        assert child.answer(child.play(f"play {card}")) == "ack"
    sim.wait(3000)
    assert len(child.view["zones"]["hand/1"]) == cards


def test_more_time_lengthens_that_seats_wait_and_all_can_see_it():
    sim = SimulatedTable()
    adult, child = sim.person(), sim.person()
    child.help(more_time=True)
    adult.must("choose", game="huit", size=2)
    adult.must("start")
    assert adult.view["options"]["carte_ms"] == [2000, 6000]
    assert adult.table["round"]["seats"][1]["helps"]["more_time"]


@pytest.mark.parametrize("game", ["pouilleux", "menteur", "pige", "huit", "reussite", "bataille"])
def test_a_hint_is_a_legal_move(game):
    sim = SimulatedTable()
    (phone,) = sim.start(game)
    sim.wait_for(lambda: phone.view["legal"])
    phone.must("hint", seat=0)
    assert phone.last("hint")["action"] in phone.view["legal"]
    assert phone.ask("hint", seat=1) == "not_your_seat"


@pytest.mark.parametrize("game", ["menteur", "pige", "huit"])
def test_a_hint_does_not_depend_on_the_hints_asked_before(game):
    def last_hint(always):
        sim = SimulatedTable()
        (phone,) = sim.start(game)
        for turn in range(6, -1, -1):
            sim.wait_for(lambda: phone.view["legal"], step=500)
            if always or not turn:
                phone.must("hint", seat=0)
            phone.play(phone.view["legal"][0])
        return phone.last("hint")

    assert last_hint(True) == last_hint(False)


def test_the_winners_choose_one_gage_among_three():
    phones = SimulatedTable().start("pouilleux", people=3, size=3)
    phones[0].play(phones[0].view["legal"][0])
    phones[0].must("stop")
    outcome = phones[0].view["outcome"]
    winner, loser = phones[outcome["winners"][0]], phones[outcome["losers"][0]]
    offered = winner.table["round"]["gages"]
    assert len(set(offered) & set(GAGES)) == 3
    assert loser.ask("gage", gage=offered[0]) == "winners_choose"
    assert winner.ask("gage", gage="eat a slug") == "no_such_gage"
    winner.must("gage", gage=offered[2])
    assert loser.table["round"]["gage"] == offered[2]


def test_gages_can_be_turned_off():
    (phone,) = SimulatedTable().start("pouilleux", gages=False)
    phone.must("stop")
    assert phone.table["round"]["gages"] == []
