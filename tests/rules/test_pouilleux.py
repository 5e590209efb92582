"""Le Pouilleux. Seat 0 deals; a hand lists its odd cards, and pairs fill it up."""

import carnet
from tests.rules.helpers import (
    PACK_52,
    RANKS,
    hand,
    play,
    refused,
    result,
    sizes,
    stack,
    truth,
    zone,
)

PACK_51 = [card for card in PACK_52 if card != "JC"]


def deal(*odd_cards, seed=0):
    named = " ".join(odd_cards).split()
    pairs = [(rank + a, rank + b) for rank in RANKS for a, b in ("SC", "HD")]
    spare = [" ".join(pair) for pair in pairs if not set(pair) & set(named)]
    hands = []
    for seat, cards in enumerate(odd_cards):
        size = len(PACK_51[(seat - 1) % len(odd_cards) :: len(odd_cards)])
        room = (size - len(cards.split())) // 2
        hands.append(" ".join([cards, *(spare.pop() for _ in range(room))]))
    return carnet.new("pouilleux", len(hands), deck=stack(hands, pack=PACK_51), seed=seed)


def lay_pairs(match, seats=None):
    for seat in range(match.players) if seats is None else seats:
        for action in match.legal(seat):
            if action.startswith("pair"):
                match.play(seat, action)
    return match


def draw(match, seat, card):
    position = next(cards.index(card) for cards in truth(match).values() if card in cards)
    match.play(seat, f"draw {position}")


def test_1_the_pack_is_the_52_without_the_jack_of_clubs_all_dealt():
    match = carnet.new("pouilleux", 4, seed=1, dealer=0)
    assert sorted(card for seat in range(4) for card in hand(match, seat)) == sorted(PACK_51)
    assert sizes(match) == [12, 13, 13, 13]


def test_2_a_pair_is_one_rank_and_one_colour_in_either_order_laid_face_up():
    match = deal("JS 9D 9H 9S 8D 8H 7D", "9C 7H")
    assert refused(match, 0, "pair 9H 9S") == "not_same_colour"
    assert refused(match, 0, "pair 9H 8H") == "not_a_pair"
    assert refused(match, 0, "pair 9H 9H") == "not_a_pair"
    assert refused(match, 0, "pair 9S 9C") == "not_in_hand"
    play(match, "0 pair 9D 9H, 0 pair 8H 8D")
    assert sorted(zone(match, "pairs")) == ["8D", "8H", "9D", "9H"]


def test_2_everyone_lays_their_pairs_at_the_same_time():
    assert deal("JS", "2H", "2D").actors == [0, 1, 2]


def test_2_ruling_who_still_has_a_pair_is_public_and_nobody_draws_until_then():
    match = lay_pairs(deal("JS", "2H", "2D"), [0, 1])
    assert match.view(None).awaited == match.view(0).awaited == [2]
    assert refused(match, 1, "draw 0") == "pairs_first"
    assert refused(match, 2, "draw 0") == "lay_your_pairs"
    assert lay_pairs(match).legal(1) == ["draw 0"]


def test_3_the_dealer_offers_to_the_next_player_who_draws_and_offers_in_turn():
    match = lay_pairs(deal("JS 3H 4H", "2H", "2D 3D 4D"))
    assert (match.actors, match.legal(1)) == ([1], ["draw 0", "draw 1", "draw 2"])
    assert zone(match, "hand/0", 1) == [None] * 3
    assert refused(match, 1, "draw 3") == "no_such_card"
    assert refused(match, 2, "draw 0") == "not_your_turn"
    draw(match, 1, "3H")
    assert sorted(hand(match, 1)) == ["2H", "3H"]
    assert (match.actors, match.legal(2)) == ([2], ["draw 0", "draw 1"])


def test_3_ruling_the_hand_on_offer_is_freshly_shuffled():
    dealt, drawn = set(), set()
    for seed in range(25):
        match = lay_pairs(deal("JS 3H 4H", "2H", "2D 3D 4D", seed=seed))
        dealt.add(hand(match, 0).index("JS"))
        draw(match, 1, "JS")
        drawn.add(hand(match, 1).index("JS"))
    assert (dealt, drawn) == ({0, 1, 2}, {0, 1})


def test_gap_a_pair_made_by_drawing_is_laid_with_pair():
    match = lay_pairs(deal("JS 3H 4H", "2H 3D 5H", "2D 4D 5D"))
    draw(match, 1, "3H")
    assert (match.actors, match.legal(1)) == ([1], ["pair 3D 3H"])
    play(match, "1 pair 3H 3D")
    assert match.actors == [2]


def test_4_a_player_with_no_cards_is_safe_and_out_and_is_passed_over():
    match = lay_pairs(deal("2H", "2D 3H 4H", "JS 3D 4D"))
    draw(match, 1, "2H")
    assert match.view(None).out == [0]
    assert refused(match, 0, "draw 0") == "you_are_out"
    draw(lay_pairs(match), 2, "3H")
    assert lay_pairs(match).actors == [1]


def test_4_ruling_if_the_one_who_should_offer_is_out_the_next_with_cards_offers():
    match = lay_pairs(deal("JS 2H 3H", "2D", "3D"))
    draw(match, 1, "2H")
    assert (lay_pairs(match).actors, match.legal(0)) == ([0], ["draw 0"])
    dealer_out = lay_pairs(deal("", "JS", "2H", "2D"))
    assert dealer_out.actors == [2]


def test_5_whoever_is_left_with_the_pouilleux_loses_and_all_the_others_win():
    match = lay_pairs(deal("2H", "2D", "JS"))
    draw(match, 1, "2H")
    assert result(lay_pairs(match)) == ([0, 1], [2], "finished")
    assert match.outcome.counts == {"draws": 1}


def test_5_the_deal_alone_can_decide():
    assert result(lay_pairs(deal("JS", ""))) == ([1], [0], "finished")


def test_the_standing_is_that_whoever_holds_the_pouilleux_loses():
    match = deal("2H", "JS", "2D")
    match.stop()
    assert result(match) == ([0, 2], [1], "stopped")


def test_option_pack():
    match = carnet.new("pouilleux", seed=1, options={"pack": 35})
    expected = [card for card in PACK_51 if card[:-1] not in ("7", "8", "9", "10")]
    assert sorted(hand(match, 0) + hand(match, 1)) == sorted(expected)
