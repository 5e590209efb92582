"""Le 8 américain. Seat 0 deals, so seat 1 starts; the card turned up is the 5 of hearts."""

import pytest

import carnet
from tests.rules.helpers import (
    fact,
    hand,
    play,
    refused,
    result,
    sizes,
    stack,
    truth,
    zone,
)

# Nothing here goes on a heart or on a 5.
STUCK = "3S 4S 6S 9S JS QS KS 3C"
NOTHING_FITS = [
    STUCK,
    "4C 6C 9C JC QC KC 2S 2C",
    "7S 7C 8S 8C 10S 10C 3D 4D",
    "6D 7D 8D 9D 10D JD QD KD",
]
# With two players, each of these gives its player another go.
SIX_IN_A_ROW = "2H 2S 2D 2C 7C 7H"


def deal(*hands, up="5H", stock="", seed=0, **options):
    deck = stack(hands, then=f"{up} {stock}", each=8)
    return carnet.new("huit", len(hands), deck=deck, seed=seed, options=options)


def down_to(last_two, other="", **options):
    """Two players. Seat 1 is to play on the 7 of hearts, holding only `last_two`."""
    match = deal(other, f"{SIX_IN_A_ROW} {last_two}", **options)
    for card in SIX_IN_A_ROW.split():
        match.play(1, f"play {card}")
    return match


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_1_eight_cards_each_and_the_next_is_turned_up(players):
    match = deal(*[""] * players)
    assert (sizes(match), zone(match, "discard")) == ([8] * players, ["5H"])
    assert zone(match, "stock", 0) == [None] * (51 - 8 * players)


@pytest.mark.parametrize(("players", "each"), [(7, 5), (8, 5), (9, 4), (10, 4)])
def test_1_ruling_from_seven_players_to_ten_40_cards_are_shared_out(players, each):
    assert sizes(carnet.new("huit", players, seed=1)) == [each] * players


@pytest.mark.parametrize("up", ["AH", "2H", "7H", "8H", "10H"])
def test_1_ruling_the_card_turned_up_has_no_effect(up):
    match = deal("", "KH 3S 4S 6S 9S JS QS KS", "", up=up)
    assert (match.actors, match.legal(1)) == ([1], ["play KH"])
    play(match, "1 play KH")
    assert (match.actors, sizes(match)) == ([2], [8, 7, 8])


def test_1_ruling_the_dealers_left_starts():
    assert carnet.new("huit", 4, seed=1, dealer=3).actors == [0]


def test_2_lay_a_card_of_the_top_cards_rank_or_of_the_current_suit():
    match = deal("", "KH 5S 3S 4S 6S 9S JS QS")
    assert match.legal(1) == ["play KH", "play 5S"]
    assert refused(match, 1, "play 3S") == "does_not_fit"
    assert refused(match, 1, "play QH") == "not_in_hand"
    assert refused(match, 0, "draw") == "not_your_turn"
    play(match, "1 play 5S")
    assert (fact(match, "suit"), zone(match, "discard")) == ("S", ["5H", "5S"])


def test_2_draw_only_if_you_cannot_play():
    assert refused(deal("", "KH"), 1, "draw") == "must_play"
    assert deal("", STUCK).legal(1) == ["draw"]


def test_2_ruling_drawing_ends_your_turn_even_if_the_card_fits():
    match = deal("", STUCK, stock="KH")
    play(match, "1 draw")
    assert (hand(match, 1)[-1], sizes(match), match.actors) == ("KH", [8, 9], [0])


def test_2_ruling_an_empty_stock_is_refilled_with_the_shuffled_discards_but_the_top_one():
    drawn = set()
    for seed in range(30):
        match = deal("", "3H", "4H", "AH", "AD", "", seed=seed, aces_add_up=True)
        play(match, "1 play 3H, 2 play 4H, 3 play AH, 4 play AD, 5 draw")
        assert (zone(match, "discard"), sizes(match)[5]) == (["AD"], 12)
        assert {hand(match, 5)[-1], *truth(match)["stock"]} == {"5H", "3H", "4H", "AH"}
        drawn.add(hand(match, 5)[-1])
    assert drawn == {"5H", "3H", "4H", "AH"}


def test_2_with_nothing_left_to_draw_draw_takes_what_there_is():
    match = deal("", *NOTHING_FITS[:3], "AH", "", stock="KH QH JH")
    play(match, "1 draw, 2 draw, 3 draw, 4 play AH")
    assert (zone(match, "stock"), zone(match, "discard")) == ([], ["5H", "AH"])
    play(match, "5 draw")
    assert (hand(match, 5)[-1], sizes(match), match.actors) == ("5H", [8, 9, 9, 9, 7, 9], [0])


def test_3_ruling_after_an_ace_the_next_player_chooses_to_answer_or_to_draw_2_and_lose_the_turn():
    match = deal("", "AH", "AS KH")
    play(match, "1 play AH")
    assert match.legal(2) == ["play AS", "draw"]
    assert refused(match, 2, "play KH") == "answer_or_pay"
    play(match, "2 draw")
    assert (sizes(match), match.actors) == ([8, 7, 10], [0])


def test_3_ruling_an_answering_ace_passes_the_same_2_on():
    match = deal("", "AH", "AS")
    play(match, "1 play AH, 2 play AS, 0 draw")
    assert (sizes(match), match.actors) == ([10, 7, 7], [1])


def test_3_once_paid_the_ace_is_an_ordinary_card():
    match = deal("KH", "AH", "")
    play(match, "1 play AH, 2 draw")
    assert refused(match, 0, "draw") == "must_play"
    play(match, "0 play KH")


@pytest.mark.parametrize(("card", "next_seat"), [("KH", 2), ("2H", 1), ("7H", 3), ("10H", 0)])
def test_4_a_2_goes_again_a_7_skips_and_a_10_reverses(card, next_seat):
    match = deal("", card, "", "")
    play(match, f"1 play {card}")
    assert match.actors == [next_seat]


def test_4_the_direction_stays_reversed_for_skips_and_aces():
    match = deal("7H", "10H", "AH", "")
    play(match, "1 play 10H, 0 play 7H, 2 play AH, 1 draw")
    assert (sizes(match), match.actors) == ([7, 9, 7, 8], [0])


def test_4_ruling_a_10_changes_nothing_with_two_players():
    match = deal("", "10H")
    play(match, "1 play 10H")
    assert match.actors == [0]


def test_5_an_8_names_the_suit_to_follow():
    match = deal("KH KC 8D", "8H 5S")
    assert refused(match, 1, "play 8H") == "name_a_suit"
    assert refused(match, 1, "play 5S C") == "only_eights"
    play(match, "1 play 8H C")
    assert {"play KC", "play 8D S"} <= set(match.legal(0))
    assert refused(match, 0, "play KH") == "does_not_fit"


def test_5_ruling_an_8_may_name_its_own_suit():
    match = deal("KH", "8H 3S 4S 6S 9S JS QS KS")
    assert match.legal(1) == [f"play 8H {suit}" for suit in "SHDC"]
    play(match, "1 play 8H H, 0 play KH")


def test_5_ruling_an_8_must_itself_match_suit_or_rank():
    assert refused(deal("", "8S"), 1, "play 8S H") == "does_not_fit"


def test_6_carte_may_be_said_just_before_on_ones_turn_with_two_cards():
    assert refused(deal("", ""), 1, "carte") == "not_carte"
    match = down_to("KH KS")
    play(match, "1 carte")
    assert refused(match, 1, "carte") == "carte_said"
    play(match, "1 play KH")
    assert (sizes(match), match.actors, match.deadline) == ([8, 1], [0], None)


def test_6_drawing_cancels_carte():
    match = down_to("QS KS", other="KH 3S", stock="4C")
    play(match, "1 carte, 1 draw, 0 play KH, 1 play KS, 0 play 3S, 1 play QS")
    assert (match.legal(1), match.deadline) == (["carte"], 2000)


def test_6_ruling_play_waits_for_carte_just_after():
    match = down_to("KH KS", other="QH")
    play(match, "1 play KH")
    assert (match.actors, match.legal(1), match.deadline) == ([1], ["carte"], 2000)
    assert refused(match, 0, "play QH", at=1999) == "not_your_turn"
    assert refused(match, 1, "carte", at=2000) == "not_carte"
    match.play(1, "carte", at=1999)
    assert (sizes(match), match.actors, match.deadline) == ([8, 1], [0], None)


def test_6_without_carte_the_player_draws_one_and_then_the_card_takes_effect():
    match = down_to("AH KS", stock="QC 3C 4C")
    play(match, "1 play AH")
    assert fact(match, "owed") == 0
    match.advance()
    play(match, "0 draw")
    assert (hand(match, 1), hand(match, 0)[-2:]) == (["KS", "QC"], ["3C", "4C"])
    assert match.view(None).count == 8


@pytest.mark.parametrize("last", ["AH", "2H", "7H", "8H S", "10H"])
def test_7_ruling_the_first_with_no_cards_wins_at_once_whatever_the_last_card(last):
    others = ["2S", "2D", "2C", "7C", "7D", "7S"]
    match = deal("KH", " ".join([*others, "KS", last.split()[0]]), up="5S")
    play(match, ", ".join(f"1 play {card}" for card in others))
    play(match, f"1 carte, 1 play KS, 0 play KH, 1 play {last}")
    assert (result(match), sizes(match)) == (([1], [], "finished"), [7, 0])
    assert (match.actors, match.deadline, match.outcome.counts) == ([], None, {"turns": 9})


def test_the_standing_is_fewest_cards():
    match = deal("", "KH", "QH")
    play(match, "1 play KH, 2 play QH")
    match.stop()
    assert result(match) == ([1, 2], [], "stopped")


def test_option_eight_is_wild():
    match = deal("", "8S", "AD", "8C", eight_is_wild=True)
    play(match, "1 play 8S D, 2 play AD")
    assert refused(match, 3, "play 8C S") == "answer_or_pay"


def test_option_aces_add_up():
    match = deal("", "AH AD", "AS", aces_add_up=True)
    play(match, "1 play AH, 2 play AS, 0 draw, 1 play AD, 2 draw")
    assert sizes(match) == [12, 6, 9]


def test_option_play_drawn():
    match = deal("", STUCK, stock="KH", play_drawn=True)
    play(match, "1 draw")
    assert match.legal(1) == ["play KH", "pass"]
    assert refused(match, 1, "draw") == "drawn_or_pass"
    play(match, "1 play KH")
    assert (match.actors, refused(match, 0, "pass")) == ([0], "no_pass")


def test_option_play_drawn_needs_pass_even_if_the_card_does_not_fit():
    match = deal("", STUCK, stock="KC", play_drawn=True)
    play(match, "1 draw")
    assert (match.actors, match.legal(1)) == ([1], ["pass"])
    play(match, "1 pass")
    assert (match.actors, match.view(None).count) == ([0], 1)


def test_option_play_drawn_does_not_apply_to_cards_drawn_for_an_ace():
    match = deal("", "AH", stock="KH QH", play_drawn=True)
    play(match, "1 play AH, 0 draw")
    assert match.actors == [1]


@pytest.mark.parametrize(
    ("effect", "usual", "next_seat", "owed"),
    [
        ("draw_two", "A", 2, 2),
        ("play_again", "2", 1, 0),
        ("skip", "7", 3, 0),
        ("reverse", "10", 0, 0),
    ],
)
def test_option_draw_two_option_play_again_option_skip_option_reverse(
    effect, usual, next_seat, owed
):
    for rank, card, expected in [
        ("J", "JH", ([next_seat], owed)),
        ("J", f"{usual}H", ([2], 0)),
        ("none", f"{usual}H", ([2], 0)),
    ]:
        match = deal("", card, "", "", **{effect: rank})
        play(match, f"1 play {card}")
        assert (match.actors, fact(match, "owed")) == expected


def test_option_carte_ms():
    for wait, deadline in [(500, 500), ([700, 9000], 9000)]:
        match = down_to("KH KS", carte_ms=wait)
        play(match, "1 play KH")
        assert match.deadline == deadline


def test_gap_with_play_drawn_a_draw_that_finds_no_card_needs_no_pass():
    match = deal("", *NOTHING_FITS, "", stock="KH QH JH", play_drawn=True)
    play(match, "1 draw, 1 pass, 2 draw, 2 pass, 3 draw, 3 pass, 4 draw")
    assert (sizes(match), match.actors) == ([8, 9, 9, 9, 8, 8], [5])
