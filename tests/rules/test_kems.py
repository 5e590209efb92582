"""Kem's. Seat 0 is the meneur; seats 0 and 2 play against seats 1 and 3."""

import pytest

import carnet
from tests.rules.helpers import (
    PACK_32,
    PACK_52,
    cards_seen,
    fact,
    four,
    hand,
    play,
    refused,
    result,
    said,
    sizes,
    stack,
    truth,
    zone,
)

SIGNS = ["wink", "squint", "nose", "ear", "tongue", "yawn", "brows", "cough"]
MIXED = [f"7{suit} 8{suit} 9{suit} 10{suit}" for suit in "SHDC"]
TABLE = "JS QS KS AS"


def deal(hands=MIXED, then=TABLE, seed=0, top=True, **options):
    deck = stack(hands, then=then, each=4, pack=PACK_32 if len(hands) == 4 else PACK_52)
    match = carnet.new("kems", len(hands), deck=deck, seed=seed, options=options)
    for team in range(len(hands) // 2):
        match.play(team, "secret wink")
    if top:
        match.play(0, "top")
    return match


def carres_at(*seats, **options):
    """These seats hold a carré, the others do not, and the stock makes none."""
    carres = [four("7"), four("8")]
    mixed = [f"9{suit} 10{suit} J{suit} Q{suit}" for suit in "SHDC"]
    hands = [carres.pop(0) if seat in seats else mixed[seat] for seat in range(4)]
    return deal(hands, "KS KH AS AH KD AD", **options)


def all_carres():
    """Every hand, the table and every four cards of the stock are a carré."""
    return deal([four(rank) for rank in ["7", "8", "9", "10"]], " ".join(map(four, "JQKA")))


def with_the_stock_used_up():
    match = all_carres()
    play(match, "0 double, 1 kems")
    return match


def sweep(match, times=1):
    for _ in range(times):
        if "top" in match.legal(0):
            match.play(0, "top")
        for seat in match.view(None).awaited:
            match.play(seat, "balayette")


def scores(match):
    return match.view(None).scores


@pytest.mark.parametrize(("players", "cards"), [(4, 32), (6, 52), (8, 52)])
def test_1_ruling_32_cards_for_four_players_and_52_for_six_or_eight(players, cards):
    assert zone(carnet.new("kems", players), "stock") == [None] * cards


@pytest.mark.parametrize("players", [4, 6, 8])
def test_1_partners_sit_opposite(players):
    partner = 1 + players // 2
    match = deal([four("7") if seat == partner else "" for seat in range(players)])
    play(match, "1 kems")
    assert [seat for seat in range(players) if scores(match)[seat]] == [1, partner]
    contres = [action for action in match.legal(players - 1) if "contre" in action]
    assert contres == [f"contre {team}" for team in range(players // 2 - 1)]


def test_2_the_first_partner_to_pick_decides_and_only_the_two_are_told():
    match = carnet.new("kems", seed=1)
    assert match.legal(2) == [f"secret {sign}" for sign in SIGNS]
    play(match, "2 secret nose")
    assert (refused(match, 0, "secret ear"), match.actors) == ("sign_picked", [1, 3])
    assert fact(match, "secret", 0) == fact(match, "secret", 2) == "nose"
    for viewer in (1, 3, None):
        assert "nose" not in str([match.events(viewer), match.view(viewer).facts])


def test_2_two_teams_may_pick_the_same_sign():
    match = deal()
    assert [fact(match, "secret", seat) for seat in range(4)] == ["wink"] * 4


def test_3_then_everyone_gets_4_cards_and_4_are_spread_face_up():
    match = carnet.new("kems", seed=1)
    play(match, "0 secret wink")
    assert (sizes(match), refused(match, 0, "gesture wink")) == ([0] * 4, "not_dealt")
    match = deal()
    assert [" ".join(hand(match, seat)) for seat in range(4)] == MIXED
    assert zone(match, "table") == TABLE.split()


def test_3_nobody_swaps_until_the_meneur_says_top():
    match = deal(top=False)
    assert refused(match, 1, "swap 7H JS") == refused(match, 1, "balayette") == "wait_for_top"
    assert refused(match, 1, "top") == "not_meneur"
    play(match, "0 top, 0 swap 7S JS")
    assert refused(match, 0, "top") == "top_said"


def test_4_ruling_a_swap_lays_a_card_and_takes_one_in_a_single_public_step():
    match = deal()
    assert refused(match, 3, "swap 7S JS") == "not_in_hand"
    play(match, "3 swap 8C QS")
    assert (hand(match, 3), zone(match, "table")[1]) == (["7C", "QS", "9C", "10C"], "8C")
    assert said(match, "swap") == [
        {"type": "swap", "seat": 3, "card": "8C", "taken": "QS", "at": 0}
    ]


def test_4_there_are_no_turns_and_simultaneous_swaps_of_different_cards_both_succeed():
    match = deal()
    play(match, "3 swap 7C JS, 1 swap 7H QS, 1 swap 8H KS")
    assert zone(match, "table") == ["7C", "7H", "8H", "AS"]


def test_4_of_two_reaching_for_a_card_the_first_gets_it_and_the_other_is_told():
    match = deal()
    play(match, "3 swap 7C JS")
    assert refused(match, 1, "swap 7H JS") == "card_gone"
    assert "7H" in hand(match, 1)


def test_5_unanimous_balayette_bins_the_table_spreads_4_cards_and_waits_for_top():
    match = deal(then=f"{TABLE} JH QH KH AH")
    play(match, "0 balayette, 1 balayette, 2 balayette")
    assert (zone(match, "bin"), refused(match, 2, "balayette")) == ([], "already_done")
    play(match, "3 balayette")
    assert (zone(match, "bin", 0), zone(match, "table")) == ([None] * 4, ["JH", "QH", "KH", "AH"])
    assert (refused(match, 1, "swap 7H JH"), match.view(None).count) == ("wait_for_top", 1)


def test_5_ruling_a_swap_and_nothing_else_cancels_every_balayette():
    match = carres_at(2)
    play(match, "1 balayette, 2 balayette, 1 gesture ear, 1 kems, 0 kems, 3 contre 0")
    assert fact(match, "done") == [1, 2]
    play(match, "0 swap 9S KS")
    assert fact(match, "done") == []


def test_5_an_empty_stock_is_refilled_with_the_shuffled_bin():
    tables = set()
    for seed in range(5):
        match = deal(seed=seed)
        sweep(match, 3)
        assert (len(zone(match, "stock")), len(zone(match, "bin"))) == (0, 12)
        sweep(match)
        tables.add(tuple(zone(match, "table")))
    assert len(tables) == 5


def test_gap_the_swept_table_joins_the_bin_before_a_refill():
    match = deal()
    sweep(match, 4)
    assert (len(zone(match, "stock")), len(zone(match, "bin"))) == (12, 0)


def test_5_with_stock_and_bin_empty_the_table_stays_and_play_goes_on_with_no_new_top():
    match = with_the_stock_used_up()
    sweep(match)
    assert zone(match, "table") == four("J").split()
    play(match, "1 swap 8S JS")


def test_gap_sweeps_counts_every_unanimous_balayette():
    match = with_the_stock_used_up()
    sweep(match, 3)
    assert match.outcome.counts == {"sweeps": 3}


def test_gap_a_right_call_that_leaves_only_players_who_said_balayette_triggers_the_sweep():
    match = with_the_stock_used_up()
    play(match, "0 balayette, 1 balayette, 3 balayette, 0 kems")
    assert (match.view(None).count, fact(match, "done")) == (1, [])


def test_6_anyone_may_gesture_or_call_once_cards_are_dealt_and_everyone_sees():
    match = carres_at(3, top=False)
    assert {f"gesture {sign}" for sign in SIGNS} < set(match.legal(2))
    play(match, "2 gesture yawn, 1 kems")
    for viewer in (0, 1, 3, None):
        assert said(match, "gesture", viewer)[0]["word"] == "yawn"
    assert scores(match) == [0, 1, 0, 1]


def test_6_ruling_a_call_is_judged_on_the_cards_alone():
    match = carres_at(2)
    play(match, "3 gesture wink, 1 kems, 0 kems")
    assert scores(match) == [1, 0, 1, 0]


def test_7_kems_is_about_the_partners_cards_not_the_callers():
    match = carres_at(2)
    play(match, "2 kems")
    assert (scores(match), hand(match, 2)) == ([0] * 4, four("7").split())


def test_7_double_is_right_only_if_both_hold_a_carre_and_scores_2():
    for seats, points in [((0, 2), 2), ((0,), 0), ((2,), 0)]:
        match = carres_at(*seats)
        play(match, "0 double")
        assert (scores(match), len(zone(match, "made"))) == ([points, 0] * 2, 4 * points)


def test_7_ruling_kems_when_both_hold_one_scores_1_and_uses_only_the_partners():
    match = carres_at(0, 2)
    play(match, "0 kems")
    assert (scores(match), zone(match, "made")) == ([1, 0, 1, 0], four("8").split())
    assert hand(match, 0) == four("7").split()


@pytest.mark.parametrize("call", ["kems", "double"])
def test_7_ruling_a_wrong_call_bars_both_calls_for_10_s(call):
    match = deal()
    match.play(1, call, at=500)
    assert (scores(match), match.deadline) == ([0] * 4, 10_500)
    assert refused(match, 1, "kems", at=10_499) == refused(match, 1, "double") == "barred"
    assert "contre 0" in match.legal(1)
    assert "kems" in match.legal(3)
    match.advance()
    assert {"kems", "double"} < set(match.legal(1))


@pytest.mark.parametrize("holder", [0, 2])
def test_8_contre_is_right_if_either_player_of_that_team_holds_a_carre(holder):
    match = carres_at(holder)
    assert refused(match, 1, "contre 1") == refused(match, 1, "contre 2") == "contre_whom"
    play(match, "1 contre 0")
    assert (scores(match), zone(match, "made")) == ([0, 1, 0, 1], four("7").split())
    assert "contre 0" in match.legal(1)


def test_8_ruling_a_right_contre_uses_each_carre_of_that_team_for_1_point():
    match = carres_at(0, 2)
    play(match, "3 contre 0")
    assert (scores(match), len(zone(match, "made"))) == ([0, 1, 0, 1], 8)


def test_8_after_a_wrong_contre_two_cards_are_shown_to_the_opponents_before_anything_else():
    match = deal()
    play(match, "1 contre 0")
    assert len(match.legal(1)) == 6
    for action in ["swap 7H JS", "gesture wink", "kems", "balayette"]:
        assert refused(match, 1, action) == "must_show"
    assert refused(match, 1, "show 7H 7H") == refused(match, 1, "show 7H 7S") == "show_two"
    play(match, "1 show 9H 7H")
    seen = [{"7H", "9H"} & cards_seen(match, viewer) for viewer in (0, 2, 3, None)]
    assert seen == [{"7H", "9H"}, {"7H", "9H"}, set(), set()]
    assert refused(match, 1, "show 7H 9H") == "nothing_to_show"


def test_8_after_a_wrong_contre_the_caller_may_never_say_it_again():
    match = deal()
    play(match, "1 contre 0, 1 show 7H 9H")
    sweep(match)
    assert refused(match, 1, "contre 0", at=3_600_000) == "no_more_contre"
    assert "contre 0" in match.legal(3)


def test_8_ruling_the_duty_to_show_lapses_with_the_last_cards():
    match = with_the_stock_used_up()
    play(match, "0 double, 1 contre 0")
    assert fact(match, "must_show") == [1]
    play(match, "3 kems")
    assert fact(match, "must_show") == []
    play(match, "1 gesture wink")


def test_8_a_wrong_contre_with_no_cards_shows_nothing():
    match = with_the_stock_used_up()
    play(match, "0 kems, 1 swap 8S JS, 3 swap AS JH, 2 contre 1")
    assert (fact(match, "no_contre"), fact(match, "must_show")) == ([2], [])


def test_9_ruling_a_used_carre_goes_face_up_to_made_and_its_holder_draws_4():
    match = all_carres()
    play(match, "0 kems")
    assert (zone(match, "made"), hand(match, 2)) == (four("9").split(), four("Q").split())


def test_gap_used_carres_are_replaced_in_seat_order():
    match = all_carres()
    play(match, "3 double")
    assert (hand(match, 1), hand(match, 3)) == (four("Q").split(), four("K").split())


def test_9_a_holder_draws_from_the_bin_when_the_stock_is_empty():
    match = all_carres()
    sweep(match, 3)
    binned = set(truth(match)["bin"])
    play(match, "0 kems")
    assert (len(hand(match, 2)), set(hand(match, 2)) < binned) == (4, True)


def test_9_ruling_a_player_left_without_cards_may_still_gesture_and_call():
    match = with_the_stock_used_up()
    play(match, "0 kems")
    assert (sizes(match), refused(match, 2, "balayette")) == ([4, 4, 0, 4], "no_cards")
    play(match, "2 gesture ear, 2 kems")
    assert scores(match) == [4, 1, 4, 1]


def test_10_ruling_the_game_ends_when_nobody_holds_cards_and_the_last_carre_scores_nothing():
    match = with_the_stock_used_up()
    play(match, "0 double, 1 double")
    assert (result(match), match.outcome.scores) == (([0, 2], [], "finished"), [4, 3, 4, 3])
    assert zone(match, "table") == four("J").split()


def test_10_ruling_sweeps_running_with_no_swap_or_right_call_are_a_stalemate():
    match = carres_at(2)
    sweep(match, 12 // 4 + 2)
    play(match, f"0 top, 0 swap 9S {zone(match, 'table')[0]}")
    sweep(match, 12 // 4 + 2)
    play(match, "0 kems")
    sweep(match, 8 // 4 + 2)
    play(match, "1 kems")
    assert match.outcome is None
    sweep(match)
    assert result(match) == ([0, 2], [], "stalemate")


def test_the_standing_is_the_teams_points():
    match = carres_at(1)
    play(match, "3 kems")
    match.stop()
    assert (result(match), match.outcome.scores) == (([1, 3], [], "stopped"), [0, 1, 0, 1])


def test_option_false_kems():
    match = deal(false_kems="point")
    play(match, "1 kems, 1 double")
    assert (scores(match), match.deadline) == ([0, -2, 0, -2], None)


def test_option_limit_ruling_after_so_many_swaps_the_standing_decides():
    for options, reason in [({"limit": 2}, "limit"), ({"limit": 0}, "stopped")]:
        match = deal(**options)
        play(match, "0 swap 7S JS, 1 swap 7H QS")
        match.stop()
        assert result(match) == ([0, 1, 2, 3], [], reason)
