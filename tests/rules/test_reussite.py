"""La Réussite."""

import carnet
from tests.rules.helpers import fact, hand, play, refused, result, said, truth, zone

GRID = [rank + suit for suit in "HDCS" for rank in ["7", "8", "9", "10", "J", "Q", "K"]]


def deal(stock, cells, **options):
    """Every card lies in its own cell, but for those that `cells` puts elsewhere."""
    deck = [cells.get(card, card) for card in GRID] + stock.split()
    return carnet.new("reussite", deck=deck, options=options)


def play_on(match):
    while not match.outcome:
        match.play(0, match.legal(0)[0])
    return match


def test_1_28_cards_are_dealt_face_down_row_by_row_and_the_last_4_are_the_stock():
    match = deal("AS AH AD AC", {})
    assert [truth(match)[f"cell/{card}"] for card in GRID] == [[card] for card in GRID]
    assert [zone(match, f"cell/{card}", 0) for card in GRID] == [[None]] * 28
    assert (zone(match, "stock", 0), match.legal(0)) == ([None] * 4, ["turn"])


def test_2_a_card_goes_face_up_in_its_cell_and_the_one_that_lay_there_comes_to_hand():
    match = deal("9H AH AD AC", {"9H": "KS", "KS": "AS"})
    assert refused(match, 0, "place 9H") == "turn_first"
    play(match, "0 turn")
    assert (hand(match, 0), refused(match, 0, "turn")) == (["9H"], "place_first")
    play(match, "0 place 9H")
    assert (zone(match, "cell/9H"), hand(match, 0)) == (["9H"], ["KS"])
    assert (match.legal(0), fact(match, "to_place")) == (["place KS"], 27)


def test_2_a_wrong_cell_is_refused_with_a_clue():
    match = deal("9H AH AD AC", {"9H": "AS"})
    play(match, "0 turn")
    assert refused(match, 0, "place 9S") == "wrong_row"
    assert refused(match, 0, "place 10H") == "wrong_column"


def test_3_an_ace_is_set_aside_and_the_player_turns_the_stock_again():
    match = deal("AH 9H AD AC", {"9H": "AS"})
    play(match, "0 turn, 0 turn, 0 place 9H")
    assert (zone(match, "aces"), hand(match, 0), match.legal(0)) == (["AH", "AS"], [], ["turn"])
    assert [event["count"] for event in said(match, "ace")] == [1, 2]


def chain(stock, **options):
    """Each card has the next one beneath it, and the last has an ace."""
    return deal(stock, dict(zip(GRID, [*GRID[1:], "AS"], strict=True)), **options)


def test_4_placing_the_28th_card_wins():
    match = play_on(chain("7H AH AD AC"))
    assert (result(match), match.outcome.counts) == (([0], [], "finished"), {"placed": 28})
    assert len(zone(match, "stock")) == 3


def test_4_ruling_the_28th_card_wins_even_with_the_fourth_ace_beneath_it():
    for strict in (False, True):
        assert result(play_on(chain("AH AD AC 7H", strict=strict))) == ([0], [], "finished")


def test_4_the_fourth_ace_ends_the_game_and_the_cards_face_down_are_shown():
    match = play_on(deal("AS AH AD AC", {"7H": "8H", "8H": "7H"}))
    assert (result(match), zone(match, "cell/7H")) == (([], [0], "finished"), ["8H"])


def test_4_ruling_it_is_won_if_the_cards_face_down_all_lie_in_their_own_cells():
    match = play_on(deal("9H AH AD AC", {"9H": "AS"}))
    assert (result(match), match.outcome.counts) == (([0], [], "finished"), {"placed": 1})


def test_the_standing_names_no_winner_and_no_loser():
    match = deal("AS AH AD AC", {})
    match.stop()
    assert result(match) == ([], [], "stopped")


def test_option_strict():
    match = play_on(deal("9H AH AD AC", {"9H": "AS"}, strict=True))
    assert result(match) == ([], [0], "finished")


def test_4_a_hidden_card_in_its_own_cell_is_not_left_to_place_unless_strict():
    swapped = {"7H": "8H", "8H": "7H"}
    match = deal("AS AH AD AC", swapped)
    assert match.view(0).facts == {"to_place": 28}
    play_on(match)
    assert (fact(match, "to_place"), fact(match, "misplaced")) == (2, ["7H", "8H"])
    strict = play_on(deal("AS AH AD AC", swapped, strict=True))
    assert (fact(strict, "to_place"), fact(strict, "misplaced")) == (28, GRID)
