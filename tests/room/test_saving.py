import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from carnet import InvalidRecord
from carnet.games import all_games
from carnet.room.room import Room
from tests.room.simulated_table import SimulatedTable, huit_table, play_on, snap_race


@pytest.mark.parametrize("game", [spec.id for spec in all_games()])
def test_a_restart_keeps_the_seats_the_cards_and_the_timer(game):
    sim = SimulatedTable()
    (phone,) = sim.start(game, minutes=30)
    phone.help(lit=True)
    choose = random.Random(1).choice
    for moves in (3, 6):
        play_on(sim, [phone], lambda m=moves: phone.last("game")["stamp"][0] >= m, choose)
        phone.drop()
        phone.connect()
        table, view = phone.table, phone.view
        sim.restart()
        sim.wait(3_600_000)
        phone.connect()
        assert (phone.table, phone.view) == (table, view)
    phone.must("stop")
    table, view = phone.table, phone.view
    sim.restart()
    phone.connect()
    assert (phone.table, phone.view) == (table, view)
    assert len(sim.finished) == 1


def test_after_a_restart_on_a_bots_turn_it_moves_once():
    sim = SimulatedTable()
    (phone,) = sim.start("bataille")
    sim.wait_for(lambda: phone.view["legal"])
    phone.play("flip")
    sim.wait_for(lambda: phone.view["legal"])
    phone.play("flip")
    moves = len(sim.moves)
    sim.restart()
    phone.connect()
    sim.wait(60_000)
    assert [row[3] for row in sim.moves[moves:]] == [1]


def test_a_snap_ruling_that_was_shown_stands_after_a_restart():
    sim, phones = snap_race()
    phones[2].play("flip")
    phones[0].play("snap")
    sim.wait(100)
    assert phones[0].events("take")
    zones = phones[0].view["zones"]
    sim.restart()
    phones[0].connect()
    assert phones[0].view["zones"] == zones


def test_a_card_drawn_for_forgetting_carte_stays_drawn_after_a_restart():
    sim, _, child = huit_table("2S 2H 2D 2C 7C 7H 3H KD", "3D 4D 5D 6D 9D JD QD KS", "9S")
    for card in ["2S", "2H", "2D", "2C", "7C", "7H", "3H"]:
        child.play(f"play {card}")
    sim.wait(3000)
    sim.restart()
    child.connect()
    assert len(child.view["zones"]["hand/1"]) == 2


def test_a_win_is_counted_once_however_many_restarts_follow():
    sim = SimulatedTable()
    (phone,) = sim.start("bataille")
    play_on(sim, [phone], lambda: phone.view["counts"]["tricks"] > 0)
    phone.must("stop")
    stars = [int(seat in phone.view["outcome"]["winners"]) for seat in (0, 1)]
    assert any(stars)
    for _ in range(2):
        sim.restart()
        phone.connect()
        assert [player["wins"] for player in phone.table["players"]] == stars


def test_a_damaged_or_newer_state_is_refused():
    sim = SimulatedTable()
    (phone,) = sim.start("reussite")
    phone.play("turn")
    newer = json.dumps(json.loads(sim.state) | {"version": 99}).encode()
    for state, moves, cause in [
        (newer, [], "newer version"),
        (sim.state[:-9], [], "damaged"),
        (sim.state, [(1, 0, 0, 0, "place AS")], "move 1 is damaged"),
        (sim.state, [(1, 1, 0, 0, "turn")], "out of place"),
    ]:
        with pytest.raises(InvalidRecord, match=cause):
            Room.restore("KBRT", state, moves)


SMALL = st.integers(0, 9)
GAME = st.sampled_from([spec.id for spec in all_games()])
BARE = "sit leave add_bot start start lobby pause resume stop last_minutes"
REQUESTS = st.one_of(
    st.tuples(st.sampled_from(BARE.split()), st.just({})),
    st.tuples(st.just("start"), st.just({"guided": True})),
    st.tuples(st.just("choose"), st.fixed_dictionaries({"game": GAME}, optional={"size": SMALL})),
    st.tuples(st.sampled_from(["remove", "stand_in"]), st.fixed_dictionaries({"player": SMALL})),
    st.tuples(st.just("move"), st.fixed_dictionaries({"player": SMALL, "seat": SMALL})),
    st.tuples(st.just("give"), st.fixed_dictionaries({"player": SMALL, "to": SMALL})),
    st.tuples(st.just("hint"), st.fixed_dictionaries({"seat": SMALL})),
    st.tuples(st.sampled_from(["(drop)", "(restart)", "(play)", "(wait)"]), st.just({})),
)


@settings(max_examples=120, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(st.integers(0, 2), REQUESTS), min_size=10, max_size=40))
def test_any_evening_leaves_a_table_that_is_whole_and_can_be_restored(evening):
    sim = SimulatedTable()
    phones = [sim.person() for _ in range(3)]
    for who, (kind, fields) in evening:
        phone = phones[who]
        phone.connect()
        if kind == "(drop)":
            phone.drop()
        elif kind == "(restart)":
            sim.restart()
        elif kind == "(wait)":
            sim.wait(11_000)
        elif kind != "(play)":
            assert phone.ask(kind, **fields) is not None
        elif phone.table["round"] and phone.view["legal"]:
            phone.play(phone.view["legal"][0])
    phones[0].connect()
    table = phones[0].table
    size = table["next"]["size"]
    assert len({player["id"] for player in table["players"]}) == len(table["players"]) >= size
    assert len(table["players"]) == size or not any(player["bot"] for player in table["players"])
    sim.restart()
    phones[0].connect()
    assert [p["id"] for p in phones[0].table["players"]] == [p["id"] for p in table["players"]]
