"""The public interface, which programs are written against."""

import copy
import json
import pickle
import subprocess
import sys
from collections import Counter

import numpy
import pytest

import carnet
from carnet.engine.journal import ALL_SEEING
from carnet.engine.replay import steps
from carnet.engine.view import View
from tests.engine.bad_inputs import a_match
from tests.rules.helpers import PACK_52, hand, play, refused, truth


def test_every_error_is_a_carnet_error_and_can_cross_to_another_process():
    for kind in (carnet.InvalidSetup, carnet.IllegalAction, carnet.InvalidRecord):
        assert issubclass(kind, carnet.CarnetError)
    error = pickle.loads(pickle.dumps(carnet.IllegalAction("no", "barred", {"count": 1})))
    assert (str(error), error.code, error.details) == ("no", "barred", {"count": 1})


def test_importing_the_library_loads_no_front_end_until_it_is_asked_for():
    program = (
        "import sys, carnet; carnet.new('huit');"
        "print({'click', 'aiohttp', 'rich', 'numpy', 'carnet.lab'} & set(sys.modules));"
        "print(carnet.rl.env.__name__)"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"set()", b"env"]


def test_a_seed_decides_the_deal_and_without_one_no_two_are_alike():
    assert truth(carnet.new("huit", seed=7)) == truth(carnet.new("huit", seed=7))
    assert len({str(truth(carnet.new("huit"))) for _ in range(5)}) == 5


def test_a_deck_is_dealt_unshuffled_by_seat_0_unless_told_otherwise():
    assert hand(carnet.new("huit", deck=PACK_52), 1) == PACK_52[:16:2]
    assert hand(carnet.new("huit", deck=tuple(PACK_52), dealer=1), 0) == PACK_52[:16:2]


def test_numpy_integers_are_numbers():
    match = carnet.new("snap", numpy.int64(3), seed=numpy.uint32(1), dealer=numpy.int8(0))
    match.play(numpy.int64(1), "flip", at=numpy.int64(5))
    assert json.loads(match.dumps())["moves"] == [[5, 1, "flip"]]


def test_time_starts_at_0_and_passes_only_when_told():
    match = carnet.new("snap", seed=1, dealer=0)
    match.advance()
    assert (match.now, match.deadline) == (0, None)
    match.play(1, "flip", at=100)
    match.advance(to=400)
    assert (match.now, match.deadline, match.legal(2)) == (400, 1000, ["snap"])
    match.advance()
    assert (match.now, match.deadline, match.legal(2)) == (1000, None, ["flip", "snap"])


def test_timers_due_by_the_time_of_an_action_fire_first_and_in_order():
    match = carnet.new("snap", seed=1, dealer=0)
    play(match, "0 snap")
    match.play(0, "snap", at=3050)
    assert [(event["type"], event["at"]) for event in match.events(0)[-3:]] == [
        ("call", 0),
        ("barred", 50),
        ("call", 3050),
    ]


@pytest.mark.parametrize("listening", [False, True])
def test_a_refused_action_fires_no_timer(listening):
    match = carnet.new("snap", seed=1, dealer=0)
    if listening:
        match.events(0)
    play(match, "1 flip, 1 snap")
    assert refused(match, 0, "flip", at=5000) == "not_your_turn"
    assert (match.now, match.deadline, match.events(0)[-1]["type"]) == (0, 50, "call")


def test_gap_the_match_clock_stops_when_the_game_ends():
    match = a_match()
    match.stop()
    record = match.dumps()
    match.advance(to=9000)
    match.stop()
    assert (match.now, match.dumps()) == (100, record)
    assert refused(match, 1, "play KH", at=9000) == "game_over"


def scribble_on(value):
    for item in list(value.values() if isinstance(value, dict) else value):
        if isinstance(item, list | dict):
            scribble_on(item)
    value.clear()


def test_nothing_that_goes_in_or_comes_out_is_shared_with_the_match():
    given = {"options": {"carte_ms": [500, 600]}, "deck": list(PACK_52)}
    match = carnet.new("huit", seed=1, **given)
    untouched = carnet.loads(match.dumps())
    for each in (match, untouched):
        each.stop()
    view, outcome = match.view(1), match.outcome
    scribble_on([given, match.events(1), view.to_dict(), view.cards, view.options, view.facts])
    scribble_on([outcome.winners, outcome.scores, outcome.counts, view.outcome.winners])
    assert (match.dumps(), match.events(1)) == (untouched.dumps(), untouched.events(1))
    assert match.view(1).to_dict() == untouched.view(1).to_dict()


def test_a_view_is_a_snapshot():
    match = a_match()
    view = match.view(1)
    play(match, "1 play KH")
    assert (view.hand[0], view.legal[0], view.zones["discard"]) == ("KH", "play KH", ["5H"])


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way(duplicate):
    match = a_match()
    play(match, "1 play KH")
    branch = duplicate(match)
    assert branch.dumps() == match.dumps()
    play(branch, "0 play QH")
    assert (match.actors, branch.actors) == ([0], [1])


def test_an_outcome_can_be_compared_and_pickled():
    outcome = carnet.play_out(a_match(), ["random", "random"])
    assert pickle.loads(pickle.dumps(outcome)) == outcome != outcome.to_dict()


def test_a_replay_goes_over_each_change_with_every_card_showing():
    match = carnet.new("snap", seed=1, dealer=0)
    play(match, "1 flip, 1 snap")
    match.advance(to=2000)
    match.stop()
    replay = list(steps(match._raw_match))
    assert [view.now for view, _ in replay] == [0, 0, 0, 50, 2000]
    assert replay[-1][0].zones == View(match._raw_match.game, ALL_SEEING).zones == truth(match)
    assert sum(len(events) for _, events in replay) == len(match.events(None))


def test_every_order_of_a_shuffle_is_as_likely_and_streams_are_independent():
    orders = Counter()
    for seed in range(2400):
        cards = list("abcd")
        carnet.Rng(seed).shuffle(cards)
        orders["".join(cards)] += 1
    # Chi-squared with 23 degrees of freedom passes 50 once in a thousand.
    assert sum((count - 100) ** 2 / 100 for count in orders.values()) < 50
    assert len(orders) == 24
    assert len({carnet.Rng(seed, n).next32() for seed in (-1, 0, 1) for n in range(4)}) == 12
