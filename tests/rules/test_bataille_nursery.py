"""La Bataille's rules 6 to 10. Seat 0 deals, and packets are in the order they are turned over."""

import pytest

import carnet
from tests.rules.helpers import (
    PACK_32,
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


def number_pack(size):
    return " ".join(four(rank) for rank in ["A", *map(str, range(2, size // 4 + 1))]).split()


def deal(*packets, pack=12, **options):
    cards = PACK_32 if pack == 32 else number_pack(pack)
    deck = stack(packets, pack=cards, packets=True)
    return carnet.new(
        "bataille", len(packets), deck=deck, seed=0, options={"pack": pack, **options}
    )


def flip(match, times):
    """Returns the seats that laid."""
    seats = []
    for _ in range(times):
        seats += match.actors
        match.play(seats[-1], "flip")
    return seats


@pytest.mark.parametrize("size", [12, 24, 40])
def test_6_ruling_a_number_pack_holds_the_aces_and_the_twos_upward(size):
    match = carnet.new("bataille", options={"pack": size})
    assert sorted(card for cards in truth(match).values() for card in cards) == sorted(
        number_pack(size)
    )


@pytest.mark.parametrize(("pack", "other", "winner"), [(24, "2H", 1), (32, "KH", 0)])
def test_6_ruling_the_ace_of_a_number_pack_is_the_lowest_card(pack, other, winner):
    match = deal("AS", other, pack=pack)
    flip(match, 2)
    assert said(match, "take")[0]["seat"] == winner


@pytest.mark.parametrize("players", [2, 3, 4])
def test_gap_only_a_tie_for_the_highest_cut_is_cut_again(players):
    for seed in range(20):
        match = carnet.new("bataille", players, seed=seed, options={"pack": 12})
        cuts = [int(event["card"][0].replace("A", "1")) for event in said(match, "cut")][-players:]
        assert [seat for seat, cut in enumerate(cuts) if cut == max(cuts)] == [match.view(0).dealer]


def test_7_ruling_players_lay_from_the_dealers_left_and_only_the_tied_play_a_bataille():
    match = deal("6S 2S 5S", "6H 2H 4S", "3S", "AS", pack=24)
    assert flip(match, 8) == [1, 2, 3, 0, 1, 0, 1, 0]
    assert said(match, "bataille")[0]["seats"] == [0, 1]
    assert sizes(match, "packet") == [11, 3, 5, 5]


def test_7_a_tie_below_the_highest_card_is_no_bataille():
    match = deal("2S", "2H", "3S")
    flip(match, 3)
    assert (said(match, "bataille"), sizes(match, "packet")) == ([], [3, 3, 6])


def test_7_ruling_a_player_with_no_cards_after_a_trick_is_out():
    match = deal("3S 3H 2S 2H", "AS AH AD AC", "2D 2C 3D 3C")
    flip(match, 12)
    assert (match.view(0).out, refused(match, 1, "flip")) == ([1], "you_are_out")
    assert flip(match, 2) == [2, 0]


def test_7_another_pickup_needs_two_players():
    with pytest.raises(carnet.InvalidSetup, match="pickup=natural needs 2 players, not 3"):
        carnet.new("bataille", 3, options={"pickup": "natural"})


def test_8_ruling_a_tied_player_who_is_short_is_out_and_the_other_takes_the_pot():
    match = deal("3S 3H", "AS 3D", "2S AH", face_down=2)
    flip(match, 6)
    assert [event["seat"] for event in said(match, "short")] == [1]
    assert (sizes(match, "packet"), match.view(0).out, match.outcome) == ([10, 0, 2], [1], None)


def test_8_the_bataille_goes_on_between_those_who_are_not_short():
    match = deal("6S 2S 5S", "2H 6H 5H", "3S 3H 5D", "AS AH AD", pack=24, face_down=3)
    flip(match, 12)
    assert [event["seat"] for event in said(match, "short")] == [2]
    assert (fact(match, "contenders"), zone(match, "laid/2")) == ([0, 1], ["5D", None, None, None])
    assert flip(match, 2) == [1, 0]


def test_8_ruling_if_all_the_tied_are_short_the_first_to_lay_takes_the_pot():
    match = deal("3S", "3H", "AS", face_down=3)
    flip(match, 3)
    assert sizes(match, "packet") == [0, 9, 3]


def test_8_ruling_if_all_the_tied_are_short_the_one_with_most_cards_takes_the_pot():
    match = deal("3S AD AC 3D", "AS AH 2D 3H", "2H 2S 3C 2C", face_down=3)
    flip(match, 12)
    assert sizes(match, "packet") == [6, 0, 6]


def test_8_ruling_with_two_in_at_the_start_of_the_trick_a_short_player_loses_at_once():
    for seed in range(60):
        match = carnet.new("bataille", 3, seed=seed, options={"pack": 12})
        carnet.play_out(match, ["random"] * 3)
        if any(sizes(match, "laid")):
            held = [
                a + b for a, b in zip(sizes(match, "packet"), sizes(match, "laid"), strict=True)
            ]
            assert held.count(0) == 1
            assert match.outcome.winners == [s for s in range(3) if held[s] == max(held)]
            return
    pytest.fail("no match ended in a bataille")


def test_9_ruling_everyone_is_dealt_as_many_and_the_rest_stays_in_the_stock():
    match = carnet.new("bataille", 3, options={"pack": 40, "ending": "one_pass"})
    assert (sizes(match, "packet"), zone(match, "stock")) == ([13, 13, 13], [None])


def test_9_ruling_won_cards_are_not_played_again_and_most_cards_wins():
    match = deal("3S 3H 3D 3C AS AH", "2S 2H AD AC 2D 2C", ending="one_pass")
    flip(match, 2)
    assert (zone(match, "won/0"), sizes(match, "packet")) == ([None, None], [5, 5])
    flip(match, 10)
    assert (result(match), match.outcome.scores) == (([0], [], "finished"), [8, 4])


def test_9_ruling_if_a_tied_player_is_short_everyone_keeps_what_they_laid():
    match = deal("3S 3H 2S 3D", "AS AH 2H AD", "2D 2C AC 3C", ending="one_pass")
    flip(match, 9)
    assert (said(match, "bataille"), sizes(match, "won"), match.outcome) == ([], [7, 1, 1], None)


def test_9_ruling_the_last_packet_joins_its_owners_pile():
    match = deal("3S AS 3D 2D", "3H AH 2S AD", "2H 3C 2C AC", ending="one_pass")
    assert flip(match, 10) == [1, 2, 0, 1, 0, 1, 0, 1, 2, 0]
    assert (sizes(match, "packet"), match.outcome.scores) == ([0, 0, 0], [7, 0, 5])


def test_9_ruling_the_standing_counts_pile_packet_and_laid_cards():
    match = deal("3S AS", "2S 3H", ending="one_pass")
    flip(match, 3)
    match.stop()
    assert (result(match), match.outcome.scores) == (([0], [], "stopped"), [2, 0])


def test_10_ruling_each_comparison_waits_for_a_judge():
    match = deal("3S 2H", "2S 2D", judges=[1])
    flip(match, 2)
    assert (match.actors, match.legal(1), sizes(match, "laid")) == ([1], ["take 0"], [1, 1])
    assert [refused(match, 0, "take 0"), refused(match, 1, "flip")] == [
        "not_a_judge",
        "judge_first",
    ]
    play(match, "1 take 0, 1 flip")
    assert refused(match, 1, "tie") == "not_all_laid"
    play(match, "0 flip")
    assert match.legal(1) == ["tie"]
    play(match, "1 tie")
    assert (len(said(match, "bataille")), fact(match, "to_hide")) == (1, 1)


@pytest.mark.parametrize(
    ("packets", "answer", "code", "cards"),
    [
        (["3S", "AS", "2S"], "take 1", "not_highest", ["AS", "3S"]),
        (["3S", "AS", "2S"], "tie", "not_a_tie", ["2S", "3S"]),
        (["3S", "3H", "2S"], "take 0", "is_a_tie", ["3H", "3S"]),
        (["3S", "3H", "2S"], "take 2", "is_a_tie", ["3H", "3S"]),
        (["3S", "3H", "2S"], "take 3", "not_a_contender", None),
    ],
)
def test_10_ruling_a_wrong_answer_gets_a_clue_and_costs_nothing(packets, answer, code, cards):
    match = deal(*packets, judges=[0])
    flip(match, 3)
    assert refused(match, 0, answer) == code
    with pytest.raises(carnet.IllegalAction) as caught:
        match.play(0, answer)
    assert caught.value.details.get("cards") == cards


def test_gap_a_judge_who_is_out_is_listed_as_out_and_still_judges():
    match = deal("3S 3H 2S 2H", "AS AH AD AC", "2D 2C 3D 3C", judges=[1])
    for _ in range(4):
        flip(match, 3)
        match.play(1, match.legal(1)[0])
    flip(match, 2)
    assert (match.view(0).out, match.actors) == ([1], [1])


def test_10_any_of_several_judges_may_answer_and_judging_changes_no_result():
    for seed in range(10):
        plain, judged = [
            carnet.new("bataille", 4, seed=seed, options={"pack": 24, "judges": judges})
            for judges in ([], [3, 1])
        ]
        assert carnet.play_out(plain, ["random"] * 4) == carnet.play_out(judged, ["normal"] * 4)


@pytest.mark.parametrize("judges", [0, "0", [2], [-1], [True], [0.0]])
def test_10_judges_are_seats_of_the_table(judges):
    with pytest.raises(carnet.InvalidSetup, match="option judges"):
        carnet.new("bataille", options={"judges": judges})
