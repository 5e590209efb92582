"""What may befall an action between a player's tap and its landing."""

import pytest

from tests.room.simulated_table import SimulatedTable, deck_of, huit_table, snap_race

SEVENS = {0: "7S", 4: "7H", 8: "7D", 12: "7C"}


def kems_table(placed=None):
    """Four people, after « Top ! ». Seat 1 is dealt the cards at 0, 4, 8 and 12."""
    sim = SimulatedTable(deck=deck_of("kems", 4, placed or {}))
    phones = sim.start("kems", people=4)
    for seat, action in [(0, "secret wink"), (1, "secret ear"), (0, "top")]:
        phones[seat].play(action)
    return sim, phones


def swap_of(phone, place):
    zones = phone.view["zones"]
    return f"swap {zones['hand/' + str(phone.view['seat'])][0]} {zones['table'][place]}"


def takers(phone):
    return [event["seat"] for event in phone.events("take")]


@pytest.mark.parametrize("head_start", [0, 2000])
@pytest.mark.parametrize(
    ("first", "second"), [((3, "kems"), (0, "contre 1")), ((2, "contre 1"), (3, "kems"))]
)
def test_the_loser_of_a_race_for_a_carre_pays_nothing(head_start, first, second):
    sim, phones = kems_table(SEVENS | {20: "AS", 21: "KH"})
    winner, loser = phones[first[0]], phones[second[0]]
    winner.help(head_start_ms=head_start)
    loser.link(lambda: 100)
    won = winner.play(first[1])
    sim.wait(50)
    lost = loser.play(second[1])
    sim.wait(3000)
    assert (winner.answer(won), loser.answer(lost)) == ("ack", "too_late")
    again = loser.play(second[1])
    sim.wait(3000)
    assert loser.answer(again) == "ack"
    assert loser.events(second[1].split()[0])[-1]["word"] == "wrong"


@pytest.mark.parametrize(("seat", "call"), [(3, "kems"), (0, "contre 1")])
@pytest.mark.parametrize("gap", [200, 350, 950])
def test_a_right_call_made_twice_counts_once_and_costs_nothing(seat, call, gap):
    sim, phones = kems_table(SEVENS | {20: "AS", 21: "KH"})
    caller = phones[seat]
    assert caller.answer(caller.play(call)) == "ack"
    sim.wait(gap)
    assert caller.answer(caller.play(call)) == "too_late"
    assert [event["word"] for event in caller.events(call.split()[0])] == ["right"]
    assert call in caller.view["legal"]


@pytest.mark.parametrize(("gap", "words"), [(950, []), (1050, ["wrong"])])
def test_a_call_is_only_too_late_for_a_second_after_its_carre_was_swapped_away(gap, words):
    sim, phones = kems_table(SEVENS)
    sim.wait(3000)
    phones[1].play(swap_of(phones[1], 0))
    sim.wait(gap)
    phones[3].play("kems")
    assert [event["word"] for event in phones[3].events("kems")] == words


def test_a_call_that_was_never_right_is_punished_even_just_after_a_right_one():
    sim, phones = kems_table(SEVENS | {20: "AS", 21: "KH"})
    phones[3].play("kems")
    sim.wait(200)
    phones[1].play("double")
    assert [event["word"] for event in phones[1].events("double")] == ["wrong"]


def test_two_teams_that_call_kems_together_both_score():
    sim, phones = kems_table(SEVENS | {1: "9S", 5: "9H", 9: "9D", 13: "9C"})
    phones[0].link(lambda: 100)
    phones[3].play("kems")
    phones[0].play("kems")
    sim.wait(1000)
    assert phones[0].view["scores"] == [1, 1, 1, 1]


def test_a_gesture_does_not_wait_for_the_slowest_link_and_can_be_made_again():
    _, phones = kems_table()
    phones[1].link(lambda: 200)
    assert [phones[0].answer(phones[0].play("gesture wink")) for _ in range(2)] == ["ack"] * 2
    assert len(phones[2].events("gesture")) == 2


def test_a_sign_does_not_overtake_the_swap_that_it_follows():
    sim, phones = kems_table()
    phones[1].help(head_start_ms=1000)
    phones[0].play(swap_of(phones[0], 0))
    phones[0].play("gesture wink")
    sim.wait(2000)
    assert phones[2].events("swap")[0]["at"] <= phones[2].events("gesture")[0]["at"]


def test_a_sweep_does_not_overtake_a_swap_that_a_head_start_is_holding():
    sim, phones = kems_table()
    phones[3].help(head_start_ms=1000)
    for phone in phones[:3]:
        phone.play("balayette")
    swap = phones[0].play(swap_of(phones[0], 0))
    sim.wait(500)
    phones[3].play("balayette")
    sim.wait(2000)
    assert phones[0].answer(swap) == "ack"


def test_a_link_that_slows_down_is_allowed_for_while_other_swaps_are_held():
    sim, phones = kems_table()
    for phone in phones[1:]:
        phone.help(head_start_ms=2000)
    phones[0].play(swap_of(phones[0], 0))
    phones[1].link(lambda: 150)
    sim.wait(300)
    first = phones[1].play(swap_of(phones[1], 1))
    sim.wait(100)
    second = phones[2].play(swap_of(phones[2], 1))
    sim.wait(3000)
    assert (phones[1].answer(first), phones[2].answer(second)) == ("ack", "card_gone")


def test_a_link_that_speeds_up_does_not_turn_a_win_into_a_tie():
    sim, phones = snap_race()
    phones[2].play("flip")
    phones[2].link(lambda: 150)
    phones[0].play("snap")
    sim.wait(100)
    phones[1].play("snap")
    phones[2].link(lambda: 0)
    phones[2].must("hint", seat=2)
    sim.wait(1000)
    assert takers(phones[2]) == [0]


def test_a_call_made_before_a_pause_counts_and_one_made_during_it_does_not():
    sim, phones = snap_race()
    phones[0].link(lambda: 100)
    phones[2].play("flip")
    sim.wait_for(lambda: len(phones[0].events("flip")) == 2, step=1)
    sim.wait(200)
    phones[0].play("snap")
    sim.wait(70)
    phones[1].play("snap")
    phones[2].must("pause")
    assert phones[2].answer(phones[2].play("snap")) == "paused"
    sim.wait(5000)
    assert phones[2].answer(phones[2].play("snap", seen=[2, 1000], reaction_ms=0)) == "paused"
    phones[2].must("resume")
    sim.wait(1000)
    assert takers(phones[2]) == [0]


def test_a_call_that_a_stalled_link_brings_seconds_late_costs_nothing():
    sim, phones = snap_race()
    phones[2].play("flip")
    sim.wait(300)
    seen = phones[1].last("game")["stamp"]
    phones[0].play("snap")
    sim.wait(4000)
    late = phones[1].play("snap", seen=seen, reaction_ms=400)
    sim.wait(1000)
    assert phones[1].answer(late) == "too_late"
    assert phones[1].events("barred") == phones[1].events("false_call") == []


def test_repeats_of_a_held_call_do_not_pile_up_in_a_pause():
    _, phones = snap_race([2000, 0])
    phones[1].play("snap")
    phones[1].must("pause")
    answers = [phones[1].answer(phones[1].play("snap")) for _ in range(100)]
    assert answers[-1] == "too_fast"


@pytest.mark.parametrize(("reaction", "cards"), [(1950, 1), (2300, 2)])
def test_carte_said_in_time_on_a_slow_link_is_in_time(reaction, cards):
    sim, _, child = huit_table("2S 2H 2D 2C 7C 7H 3H KD", "3D 4D 5D 6D 9D JD QD KS", "9S")
    for card in ["2S", "2H", "2D", "2C", "7C", "7H"]:
        child.play(f"play {card}")
    child.link(lambda: 150)
    child.play("play 3H")
    sim.wait(300 + reaction)
    child.play("carte")
    sim.wait(1000)
    assert len(child.view["zones"]["hand/1"]) == cards


def first_bot_swap(more_time, gesturing):
    sim = SimulatedTable(seed=2)
    (child,) = sim.start("kems")
    child.help(more_time=more_time)
    child.play("secret wink")
    sim.wait_for(lambda: child.events("spread"))
    child.play("top")
    sim.wait_for(lambda: child.events("top"))
    while not child.events("swap"):
        if gesturing:
            child.play("gesture nose")
        sim.wait(100)
    return child.events("swap")[0]["at"] - child.events("top")[0]["at"]


@pytest.mark.parametrize("gesturing", [False, True])
def test_more_time_slows_the_bots_races_however_busy_the_table(gesturing):
    assert first_bot_swap(True, gesturing) >= first_bot_swap(False, gesturing) + 1000
