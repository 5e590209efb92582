"""Pige dans le lac. Seat 0 deals, so seat 1 starts."""

import carnet
from tests.rules.helpers import (
    RANKS,
    cards_seen,
    four,
    hand,
    play,
    refused,
    result,
    said,
    sizes,
    stack,
    zone,
)


def deal(*hands, lake="", **options):
    deck = stack(hands, then=lake, each=5)
    return carnet.new("pige", len(hands), deck=deck, options=options)


def three_players(lake="", **options):
    return deal("KS KH QS JS 10S", "7S 7H 9S KD 2S", "7D 7C 9H 3S 4S", lake=lake, **options)


def test_1_five_cards_each_and_the_rest_is_the_lake_face_down():
    match = three_players()
    assert (sizes(match), zone(match, "lake", 1)) == ([5, 5, 5], [None] * 37)


def test_1_ruling_the_dealers_left_starts():
    assert carnet.new("pige", 4, seed=1, dealer=2).actors == [3]


def test_1_ruling_up_to_ten_can_play():
    assert len(zone(carnet.new("pige", 10, seed=1), "lake")) == 2


def test_2_ask_any_other_player_for_a_rank_that_you_hold():
    match = three_players()
    assert set(match.legal(1)) == {f"ask {seat} {rank}" for seat in (0, 2) for rank in "279K"}
    assert refused(match, 1, "ask 0 Q") == "rank_not_held"
    assert refused(match, 1, "ask 1 7") == refused(match, 1, "ask 3 7") == "ask_another"
    assert refused(match, 1, "fish") == "ask_first"
    assert refused(match, 2, "ask 1 7") == "not_your_turn"


def test_2_they_hand_over_all_they_have_of_it_in_plain_view():
    match = three_players()
    play(match, "1 ask 0 K")
    assert (sizes(match), hand(match, 1)[-2:]) == ([3, 7, 5], ["KS", "KH"])
    assert cards_seen(match, None) == {"KS", "KH"}


def test_2_if_they_have_none_you_fish_a_card_and_others_learn_only_that():
    match = three_players(lake="9D")
    play(match, "1 ask 0 2")
    assert (match.legal(1), refused(match, 1, "ask 0 K")) == (["fish"], "fish_now")
    play(match, "1 fish")
    assert hand(match, 1)[-1] == "9D"
    assert ["9D" in cards_seen(match, viewer) for viewer in (0, 2, None)] == [False] * 3
    assert said(match, "fish", 0) == [{"type": "fish", "seat": 1, "at": 0}]


def test_2_ruling_with_an_empty_lake_there_is_no_fishing():
    # Seat N holds three of rank N, and two more cards that make no group.
    hands = [f"{rank}S {rank}H {rank}D" for rank in RANKS[:10]]
    hands = [f"{cards} {RANKS[(seat + 5) % 10]}C" for seat, cards in enumerate(hands)]
    match = deal(*hands, lake="AS AH")
    play(match, "1 ask 0 3, 1 fish, 2 ask 0 4, 2 fish, 3 ask 0 5")
    assert (zone(match, "lake"), match.actors, sum(sizes(match))) == ([], [4], 52)


def test_3_the_turn_passes_even_after_a_successful_ask():
    match = three_players()
    play(match, "1 ask 2 9")
    assert match.actors == [2]


def test_3_the_turn_passes_even_after_fishing_the_rank_asked_for():
    match = three_players(lake="2H")
    play(match, "1 ask 0 2, 1 fish")
    assert match.actors == [2]


def test_3_completing_four_by_asking_lays_them_and_gives_another_turn():
    match = three_players()
    play(match, "1 ask 2 7")
    assert sorted(zone(match, "books/1")) == sorted(four("7").split())
    assert (match.actors, match.view(None).scores) == ([1], [0, 1, 0])


def test_3_completing_four_by_fishing_gives_another_turn_whatever_was_asked():
    match = deal("KS KH QS JS 10S", "7S 7H 7D 9S 2S", lake="7C")
    play(match, "1 ask 0 9, 1 fish")
    assert (match.actors, match.view(None).scores) == ([1], [0, 1])


def test_3_ruling_four_dealt_are_laid_with_no_extra_turn():
    match = deal(f"{four('K')} QS", f"{four('7')} 9S", lake="2S")
    assert (match.view(None).scores, sizes(match), match.actors) == ([1, 1], [1, 1], [1])
    play(match, "1 ask 0 9, 1 fish")
    assert match.actors == [0]


def test_4_an_empty_hand_ends_the_game_and_the_group_just_completed_counts():
    match = deal("9H 9D 9C KS QS", f"{four('7')} 9S")
    play(match, "1 ask 0 9")
    assert (result(match), match.outcome.scores) == (([1], [], "finished"), [0, 2])
    assert match.outcome.counts == {"asks": 1}


def test_4_ruling_a_hand_emptied_by_giving_ends_it_and_most_groups_wins_whoever_went_out():
    match = deal(f"{four('7')} 9H", "9S 2S 3S 4S 5S")
    play(match, "1 ask 0 9")
    assert (result(match), sizes(match)) == (([0], [], "finished"), [0, 6])


def test_the_standing_is_the_groups_laid_and_ties_share():
    match = deal(f"{four('K')} QS", "2S 3S 4S 5S 6S", f"{four('7')} 9S")
    match.stop()
    assert (result(match), match.outcome.scores) == (([0, 2], [], "stopped"), [1, 0, 1])


def test_option_success_keeps_turn():
    match = three_players(lake="2H", success_keeps_turn=True)
    play(match, "1 ask 2 9")
    assert match.actors == [1]
    play(match, "1 ask 0 2, 1 fish")
    assert match.actors == [2]


def test_option_group():
    match = three_players(group=2)
    assert (match.view(None).scores, sizes(match)) == ([1, 1, 1], [3, 3, 3])
    play(match, "1 ask 2 9")
    assert (match.view(None).scores, match.actors) == ([1, 2, 1], [1])


def test_gap_with_pairs_three_dealt_of_a_rank_lay_the_first_two():
    match = deal(f"{four('K')} QS", "7D 2S 7S 7H 3S", group=2)
    assert (zone(match, "books/1"), hand(match, 1)) == (["7D", "7S"], ["2S", "7H", "3S"])
    assert match.view(None).scores == [2, 1]
