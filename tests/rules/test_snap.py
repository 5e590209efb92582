"""Snap. Seat 0 deals, so seat 1 flips first; packets are written in the order they are flipped."""

import pytest

import carnet
from carnet.games.snap.rules import SNAP
from tests.rules.helpers import (
    fact,
    four,
    play,
    refused,
    result,
    said,
    sizes,
    stack,
    truth,
    zone,
)


def deal(*packets, seed=0, **options):
    deck = stack(packets, packets=True)
    return carnet.new("snap", len(packets), deck=deck, seed=seed, options=options)


def flip(match, times=1):
    for _ in range(times):
        while "flip" not in match.legal(fact(match, "turn")):
            match.advance()
        match.play(fact(match, "turn"), "flip")
    return match


def call(match, calls, after=0):
    """Make some calls at one moment, and wait for the ruling."""
    match.advance(to=match.now + after)
    play(match, calls)
    match.advance(to=match.now + match.view(None).options["tie_ms"])
    return match


def sevens(**options):
    """Seats 1 and 2 show a 7, and seat 0 a king."""
    return flip(deal("KS QS", "7H 2H", "7D 3D", **options), 3)


def no_match(**options):
    return flip(deal("KS QS", "7H 2H", "8D 3D", **options), 3)


def seven_in_the_pool(*packets):
    """Seat 1 has flipped the 7 of spades, called for nothing and lost it to the pool."""
    return call(flip(deal(packets[0], f"7S {packets[1]}", *packets[2:])), "1 snap")


def packets(match):
    return sizes(match, "packet")


def test_1_all_52_cards_are_dealt_face_down():
    match = deal("", "", "")
    assert (packets(match), zone(match, "packet/1", 1)) == ([17, 18, 17], [None] * 18)


def test_1_ruling_from_the_dealers_left_each_in_turn_flips_onto_their_own_pile():
    match = deal("KS", "7H 2H", "8D")
    assert refused(match, 0, "flip") == "not_your_turn"
    flip(match, 4)
    assert [zone(match, f"pile/{seat}") for seat in range(3)] == [["KS"], ["7H", "2H"], ["8D"]]


def test_1_with_an_empty_packet_flip_first_shuffles_the_pile_into_a_new_one():
    tops = set()
    for seed in range(6):
        match = flip(deal("", "", "", "", seed=seed), 52)
        pile = zone(match, "pile/1")
        flip(match)
        assert sorted(truth(match)["packet/1"] + zone(match, "pile/1")) == sorted(pile)
        assert packets(match) == [0, 12, 0, 0]
        tops.add(zone(match, "pile/1")[0])
    assert len(tops) > 2


def test_2_ruling_the_next_flip_waits_after_a_flip_or_a_ruling_that_moves_cards():
    match = flip(deal("", "", ""))
    assert (match.deadline, refused(match, 2, "flip", at=899)) == (900, "look_first")
    call(match, "1 snap", after=500)
    assert refused(match, 2, "flip", at=550 + 899) == "look_first"
    match.play(2, "flip", at=550 + 900)


def test_2_a_ruling_that_moves_no_card_adds_no_wait_but_no_flip_happens_during_a_call():
    match = deal("", "", "")
    play(match, "0 snap")
    assert refused(match, 1, "flip", at=49) == "look_first"
    match.play(1, "flip", at=50)


def test_3_anyone_may_call_at_any_time_but_pool_only_when_there_is_one():
    match = deal("", "", "")
    assert [match.legal(seat) for seat in range(3)] == [["snap"], ["flip", "snap"], ["snap"]]
    assert refused(match, 0, "pool") == "no_pool"
    assert seven_in_the_pool("", "", "").legal(0) == ["snap", "pool"]


def test_3_ruling_calls_within_the_window_are_simultaneous_one_per_player():
    match = sevens()
    play(match, "0 snap")
    assert (match.deadline, refused(match, 0, "snap")) == (match.now + 50, "already_called")
    match.play(2, "snap", at=match.now + 49)
    assert zone(match, "pile/1") == ["7H"]
    match.advance()
    assert said(match, "tie")[0]["seats"] == [0, 2]


def test_gap_a_call_exactly_tie_ms_after_the_first_is_outside_the_window():
    match = call(call(sevens(), "0 snap"), "2 snap")
    assert (packets(match), len(said(match, "late"))) == ([18, 17, 16], 1)


def test_3_right_calls_are_settled_before_false_ones_and_the_turn_order_is_unchanged():
    match = flip(seven_in_the_pool("KS", "2H", "KD"), 3)
    call(match, "2 pool, 1 snap")
    assert (packets(match), zone(match, "pool")) == ([16, 18, 16], ["7S"])
    assert (said(match, "barred")[0]["seat"], fact(match, "turn")) == (2, 2)


def test_4_a_right_snap_takes_the_matching_piles_shuffled_under_the_packet():
    orders = set()
    for seed in range(12):
        match = call(sevens(seed=seed), "0 snap")
        assert (packets(match), sizes(match, "pile")) == ([18, 17, 16], [1, 0, 0])
        orders.add(tuple(truth(match)["packet/0"][:2]))
    assert orders == {("7H", "7D"), ("7D", "7H")}


def test_4_whole_piles_are_taken_and_all_three_if_three_match():
    match = call(flip(deal("KS 7S", "2H 7H", "3D 7D"), 6), "2 snap")
    assert (packets(match), sizes(match, "pile")) == ([15, 16, 21], [0, 0, 0])


def test_4_ruling_of_two_matches_the_newest_is_taken():
    match = call(flip(deal("KS", "KH", "7D", "7C"), 4), "2 snap")
    assert sizes(match, "pile") == [0, 0, 1, 1]
    match = call(flip(deal("7C", "KH", "KS", "7D"), 4), "2 snap")
    assert sizes(match, "pile") == [0, 1, 1, 0]


def test_5_ruling_a_right_pool_takes_the_pool_and_every_pile_that_matches_its_top():
    match = call(flip(seven_in_the_pool("7H", "2H", "7D"), 3), "1 pool")
    assert (packets(match), sizes(match, "pile")) == ([16, 19, 16], [0, 1, 0])
    assert zone(match, "pool") == []


def test_5_a_pile_that_matches_only_the_pool_is_no_snap():
    match = call(flip(seven_in_the_pool("KS", "", "7D"), 2), "0 snap")
    assert zone(match, "pool") == ["7S", "KS"]


def test_6_several_right_calls_send_the_piles_to_the_pool_the_newest_card_on_top():
    match = call(flip(deal("KS", "2H 7H", "7D"), 4), "0 snap, 1 snap")
    assert (zone(match, "pool"), packets(match)) == (["7D", "2H", "7H"], [16, 16, 16])


def test_6_ruling_right_snap_and_pool_calls_that_share_a_pile_are_one_tie():
    match = call(flip(seven_in_the_pool("7H", "", "7D"), 2), "0 snap, 1 pool")
    assert (zone(match, "pool"), packets(match)) == (["7S", "7D", "7H"], [16, 17, 16])


def test_6_ruling_on_different_piles_they_are_settled_separately_pool_first():
    match = flip(seven_in_the_pool("KS", "", "7D", "KH"), 3)
    call(match, "0 snap, 2 snap, 1 pool")
    assert (zone(match, "pool"), packets(match)) == (["KH", "KS"], [12, 14, 12, 12])


def test_7_ruling_a_false_call_sends_the_callers_pile_onto_the_one_pool():
    match = call(call(flip(no_match(), 1), "1 snap"), "0 pool")
    assert (zone(match, "pool"), sizes(match, "pile")) == (["7H", "2H", "KS"], [0, 0, 1])


def test_7_the_wrong_word_is_a_false_call():
    match = call(flip(seven_in_the_pool("KS", "2H", "KD"), 3), "1 pool")
    assert zone(match, "pool") == ["7S", "2H"]


def test_gap_false_calls_of_one_window_go_onto_the_pool_in_the_order_they_were_made():
    assert zone(call(no_match(), "2 snap, 0 snap, 1 snap"), "pool") == ["8D", "KS", "7H"]


def test_7_ruling_with_no_pile_to_lose_the_caller_may_not_call_for_3_s():
    match = call(deal("", "", ""), "1 snap")
    assert (match.legal(1), match.deadline) == (["flip"], 3050)
    assert refused(match, 1, "snap", at=3049) == "barred"
    match.play(1, "snap", at=3050)


@pytest.mark.parametrize(("after", "pool"), [(0, []), (900, []), (1100, ["KS"])])
def test_7_ruling_a_call_that_would_have_been_right_1_s_earlier_costs_nothing(after, pool):
    covered = call(flip(sevens()), "0 snap", after=after)
    taken = call(call(sevens(), "1 snap"), "0 snap", after=after)
    assert zone(covered, "pool") == zone(taken, "pool") == pool
    assert "snap" in covered.legal(0)


def test_gap_lateness_is_counted_from_the_calls_own_time():
    assert zone(call(flip(sevens(tie_ms=300)), "0 snap", after=1000), "pool") == []
    assert zone(call(flip(sevens(tie_ms=300)), "0 snap", after=1001), "pool") == ["KS"]


def test_gap_only_the_same_word_can_be_too_late():
    match = call(flip(seven_in_the_pool("KS", "2H", "KD"), 3), "0 snap")
    assert zone(call(match, "1 pool"), "pool") == ["7S", "2H"]


def all_flipped(last_cards, **options):
    """Four players have no packet left, and these cards on top of their piles."""
    match = flip(deal(*[f"... {card}" for card in last_cards.split()], **options), 52)
    match.advance(to=match.now + 2000)
    return match


def test_8_ruling_a_player_with_neither_packet_nor_pile_is_out():
    match = call(all_flipped("KS 7H 8D 9C"), "1 snap")
    assert (match.view(None).out, match.legal(1), fact(match, "turn")) == ([1], [], 2)
    assert refused(match, 1, "snap") == "you_are_out"
    assert fact(flip(match, 3), "turn") == 2


def test_8_the_last_one_in_wins_pool_included():
    match = call(call(all_flipped("KS 7H 7D 9C"), "0 snap"), "3 snap", after=2000)
    assert result(match) == ([0], [], "finished")
    assert (packets(match)[0] + sizes(match, "pile")[0], zone(match, "pool")) == (52, [])
    assert match.outcome.counts == {"flips": 52}


def test_8_ruling_if_the_last_go_out_together_they_share_the_win():
    match = call(call(all_flipped("KS 7H 8D 9C"), "0 snap, 1 snap"), "2 snap, 3 snap")
    assert result(match) == ([2, 3], [], "finished")


@pytest.mark.parametrize(("pool_top", "reason"), [("AS", "stalemate"), ("5H", "stopped")])
def test_8_ruling_with_no_rank_to_match_the_standing_decides(pool_top, reason):
    low = " ".join(["5S", *map(four, "234")])
    middle = " ".join([*map(four, "678"), "9S"])
    match = flip(deal(low, middle, "... KS", f"... {pool_top}"), 52)
    call(match, "2 snap, 3 snap", after=2000)
    match.stop()
    assert result(match) == ([0, 1], [], reason)


def test_ruling_the_aim_is_to_win_every_card_so_the_standing_is_most_cards():
    match = call(sevens(), "0 snap")
    match.stop()
    assert result(match) == ([0], [], "stopped")


def test_option_ending_ruling_the_first_with_neither_packet_nor_pile_wins():
    match = call(all_flipped("KS 7H 7D 9C", ending="first_empty"), "1 snap")
    assert result(match) == ([2], [], "finished")


def test_gap_with_first_empty_those_who_run_out_together_share_the_win():
    match = call(all_flipped("KS 7H 7D 9C", ending="first_empty"), "0 snap")
    assert result(match) == ([1, 2], [], "finished")


def test_option_ending_ruling_the_standing_is_fewest_cards():
    match = call(sevens(ending="first_empty"), "0 snap")
    match.stop()
    assert result(match) == ([2], [], "stopped")


def test_option_ending_ruling_a_false_call_moves_no_card_and_bars_the_caller():
    match = call(no_match(ending="first_empty"), "0 snap")
    assert (zone(match, "pile/0"), zone(match, "pool")) == (["KS"], [])
    assert refused(match, 0, "snap", at=match.now + 2999) == "barred"
    match.play(0, "snap", at=match.now + 3000)


def test_option_look_ms():
    assert flip(deal("", "", "", look_ms=300)).deadline == 300


def test_option_tie_ms():
    match = sevens(tie_ms=300)
    play(match, "0 snap")
    call(match, "1 snap", after=299)
    assert zone(match, "pool") == ["7H", "7D"]


def test_gap_with_tie_ms_0_a_call_is_judged_at_once():
    match = sevens(tie_ms=0)
    play(match, "0 snap, 1 snap")
    assert (packets(match), zone(match, "pool")) == ([18, 17, 16], [])


def test_a_call_is_spoiled_by_delay_only_if_it_was_free_when_made_and_would_now_be_punished():
    match = flip(sevens())
    game, covered_at = match._raw_match.game, match.now
    assert not game.spoiled_by_delay(0, SNAP, 0, covered_at - 1)
    match.advance(to=covered_at + 1500)
    assert game.spoiled_by_delay(0, SNAP, 0, covered_at + 900)
    assert not game.spoiled_by_delay(0, SNAP, 0, covered_at + 1100)
