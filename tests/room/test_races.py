import random

import pytest

from tests.room.simulated_table import SimulatedTable, deck_of, snap_race

# The head start that the table suggests for a child against an adult.
SUGGESTED_HEAD_START_MS = 275


def run_race(sim, phones, reactions):
    """Each racer calls so long after their own screen shows the match. Returns who took it."""
    for phone, reaction in zip(phones, reactions, strict=False):
        show = phone.show

        def show_and_react(frame, phone=phone, reaction=reaction, show=show):
            show(frame)
            events = frame["sides"][0]["events"] if frame["type"] == "game" else []
            if any(event["type"] == "flip" for event in events):
                sim.after(reaction, lambda: phone.play("snap"))

        phone.show = show_and_react
    phones[2].play("flip")
    sim.wait(6000)
    assert phones[2].events("false_call") == phones[2].events("barred") == []
    takes = phones[2].events("take")
    return takes[0]["seat"] if takes else None


def test_the_quicker_hand_beats_the_faster_link_and_the_loser_pays_nothing():
    sim, phones = snap_race()
    phones[0].link(lambda: 100)
    phones[1].link(lambda: 5)
    assert run_race(sim, phones, [400, 500]) == 0
    assert [event["seat"] for event in phones[2].events("late")] == [1]


def test_100_ms_faster_wins_99_races_in_100_over_any_links():
    chance = random.Random(1)
    races, won = 400, 0
    for _ in range(races):
        sim, phones = snap_race()
        for phone in phones[:2]:
            round_trip = chance.uniform(10, 300)
            phone.link(lambda trip=round_trip: trip / 2 + chance.uniform(0, 30))
        quick = chance.randrange(2)
        reaction = chance.randrange(200, 600)
        reactions = [reaction + 100 * (seat != quick) for seat in range(2)]
        won += run_race(sim, phones, reactions) == quick
    assert won / races >= 0.99


def test_the_suggested_head_start_evens_out_a_child_and_an_adult():
    chance = random.Random(2)
    winners = []
    for _ in range(400):
        sim, phones = snap_race([SUGGESTED_HEAD_START_MS, 0])
        reactions = [max(chance.gauss(465, 100), 0), chance.gauss(190, 30)]
        winners.append(run_race(sim, phones, reactions))
    child, adult = winners.count(0), winners.count(1)
    assert child + adult > 200
    assert 0.4 <= child / (child + adult) <= 0.6


@pytest.mark.parametrize("adult_reaction", [200, 900])
def test_the_longest_head_start_never_turns_an_honest_call_into_a_false_one(adult_reaction):
    sim, phones = snap_race([2000, 0])
    assert run_race(sim, phones, [600, adult_reaction]) == 0
    assert phones[1].last("refused")["code"] == "too_late"


def test_a_flip_waits_for_a_call_that_a_head_start_is_holding():
    sim, phones = snap_race([2000, 0])
    phones[2].play("flip")
    sim.wait(300)
    phones[1].play("snap")
    sim.wait(700)
    phones[0].play("flip")
    sim.wait(3000)
    assert [event["seat"] for event in phones[2].events("take")] == [1]


@pytest.mark.parametrize(
    ("round_trip", "honest", "winner"), [(10, 250, 1), (4000, 10, 1), (300, 250, 0)]
)
def test_a_claim_is_bounded_by_the_round_trip_and_by_500_ms(round_trip, honest, winner):
    sim, phones = snap_race()
    sim.room.measure(phones[0].key, round_trip)
    phones[2].play("flip")
    sim.wait_for(lambda: len(phones[0].events("flip")) == 2, step=1)
    sim.after(honest, lambda: phones[1].play("snap"))
    sim.after(570, lambda: phones[0].play("snap", reaction_ms=0))
    sim.wait(3000)
    assert [event["seat"] for event in phones[2].events("take")] == [winner]


@pytest.mark.parametrize("same_card", [False, True])
def test_two_kems_swaps_from_the_same_state(same_card):
    sim = SimulatedTable(deck=deck_of("kems", 4, {}))
    phones = sim.start("kems", people=4)
    for phone, action in [
        (phones[0], "secret wink"),
        (phones[1], "secret ear"),
        (phones[0], "top"),
    ]:
        phone.play(action)
    slow_link, fast_link = phones[:2]
    slow_link.link(lambda: 150)
    table = slow_link.view["zones"]["table"]
    sim.wait(1000)
    first = slow_link.play(f"swap {slow_link.view['zones']['hand/0'][0]} {table[0]}")
    sim.wait(40)
    wanted = table[0 if same_card else 1]
    hand = fast_link.view["zones"]["hand/1"]
    second = fast_link.play(f"swap {hand[0]} {wanted}")
    sim.wait(1000)
    assert slow_link.answer(first) == "ack"
    assert fast_link.answer(second) == ("card_gone" if same_card else "ack")
    assert fast_link.view["zones"]["hand/1"] == (hand if same_card else [wanted, *hand[1:]])


def test_mashing_flip_moves_no_bots_timer():
    def flips(mashing):
        sim = SimulatedTable(seed=3)
        (phone,) = sim.start("snap")
        for _ in range(400):
            if mashing or "flip" in phone.view["legal"]:
                phone.play("flip")
            sim.wait(50)
        return phone.events("flip")

    calm = flips(False)
    assert len(calm) > 6
    assert flips(True) == calm


def attentive_action(view, looked_for):
    tops = [cards[-1][:-1] for zone, cards in view["zones"].items() if "pile" in zone and cards]
    pool = [card[:-1] for card in view["zones"]["pool"][-1:]]
    call = "pool" if set(pool) & set(tops) else "snap" if len(set(tops)) < len(tops) else None
    if call is not None:
        return call if looked_for >= 400 else None
    return "flip" if "flip" in view["legal"] else None


@pytest.mark.parametrize("seed", range(3))
def test_an_attentive_player_beats_one_who_calls_every_100_ms(seed):
    sim = SimulatedTable(seed=seed)
    masher, *attentive = sim.start("snap", people=3)
    while 0 not in masher.view["out"] and not masher.view["outcome"]:
        assert sim.now < 3_600_000
        masher.play("flip" if "flip" in masher.view["legal"] else "snap")
        for phone, slower in zip(attentive, (0, 100), strict=True):
            action = attentive_action(phone.view, sim.now - phone.shown_at - slower)
            if action is not None:
                phone.play(action)
        sim.wait(100)
    masher.send("stop")
    assert 0 not in masher.view["outcome"]["winners"]
