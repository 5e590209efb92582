"""La Bataille. Seat 0 deals, and packets are written in the order they are turned over."""

import pytest

import carnet
from tests.rules.helpers import (
    PACK_32,
    PACK_52,
    RANKS,
    cards_seen,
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

LOW = " ".join(four(rank) for rank in ["7", "8", "9", "10"])


def deal(dealer="", other="", seed=0, **options):
    pack = PACK_52 if options.get("pack") == 52 else PACK_32
    deck = stack([dealer, other], pack=pack, packets=True)
    return carnet.new("bataille", deck=deck, seed=seed, options=options)


def lay(match, pairs):
    for _ in range(pairs):
        play(match, "1 flip, 0 flip")


def cuts(match):
    return [RANKS.index(event["card"][:-1]) for event in said(match, "cut")]


def test_1_the_higher_cut_deals_and_the_players_see_the_cut():
    for seed in range(40):
        match = carnet.new("bataille", seed=seed)
        first, second = cuts(match)[-2:]
        assert match.view(None).dealer == (0 if first > second else 1)
        assert said(match, "cut", 0) == said(match, "cut", 1) == said(match, "cut")


def test_1_ruling_a_tied_cut_is_made_again():
    every = [cuts(carnet.new("bataille", seed=seed)) for seed in range(60)]
    assert any(len(ranks) > 2 for ranks in every)
    for ranks in every:
        assert ranks[:-2:2] == ranks[1:-2:2]
        assert ranks[-2] != ranks[-1]


def test_1_the_whole_pack_is_dealt_and_nobody_sees_their_own_packet():
    match = deal()
    assert zone(match, "packet/0", 0) == zone(match, "packet/1", 1) == [None] * 16


def test_2_the_non_dealer_always_lays_first():
    match = deal("AS", "7H")
    assert refused(match, 0, "flip") == "not_your_turn"
    play(match, "1 flip")
    assert (zone(match, "laid/1"), match.actors) == (["7H"], [0])
    play(match, "0 flip")
    assert match.actors == [1]


def test_2_the_higher_rank_takes_everything_under_their_packet():
    match = deal("KS", "AC")
    lay(match, 1)
    assert (sizes(match, "packet"), sizes(match, "laid")) == ([15, 17], [0, 0])
    assert set(truth(match)["packet/1"][:2]) == {"KS", "AC"}


def test_3_equal_ranks_make_a_bataille_of_one_card_face_down_then_one_face_up():
    match = deal("9S 7S KS", "9H AH QH")
    lay(match, 2)
    assert (zone(match, "laid/0", 0), zone(match, "laid/1", 1)) == (["9S", None], ["9H", None])
    lay(match, 1)
    assert sizes(match, "packet") == [19, 13]


def test_3_ruling_a_further_tie_makes_another_bataille_in_the_same_trick():
    match = deal("9S 7S KS 8S 10S", "9H AH KH 8H JH")
    lay(match, 5)
    assert sizes(match, "packet") == [11, 21]
    assert match.view(None).count == 1


def test_3_ruling_face_down_cards_are_shown_when_the_trick_is_taken():
    match = deal("9S 7S KS", "9H AH QH")
    lay(match, 2)
    play(match, "1 flip")
    assert cards_seen(match, 0) == {"9S", "9H", "QH"}
    play(match, "0 flip")
    assert {"7S", "AH"} < cards_seen(match, None)


def test_gap_the_players_alternate_card_by_card_in_a_bataille():
    match = deal("9S", "9H")
    lay(match, 1)
    play(match, "1 flip")
    assert refused(match, 1, "flip") == "not_your_turn"


def test_4_whoever_holds_every_card_wins():
    match = deal(LOW)
    lay(match, 16)
    assert (result(match), sizes(match, "packet")) == (([1], [], "finished"), [0, 32])
    assert match.outcome.counts == {"tricks": 16}


def test_4_ruling_too_few_cards_for_a_bataille_loses_at_once():
    # The dealer loses fourteen tricks, then ties with one card left.
    match = deal(LOW.replace("10D 10C", "JS AS"), "10D 10C ... JH KS")
    lay(match, 15)
    assert (result(match), sizes(match, "packet")) == (([1], [], "finished"), [1, 29])
    assert match.outcome.counts == {"tricks": 15}


def mirrored(pack):
    """Two packets that tie on every card."""
    return [card for card in pack if card[-1] in "SH"], [c for c in pack if c[-1] in "DC"]


def test_4_ruling_if_both_are_short_the_one_with_fewer_loses():
    dealer, other = mirrored(PACK_52)
    other[0], other[2] = other[2], other[0]
    match = deal(" ".join(dealer), " ".join(other), pack=52, face_down=3)
    lay(match, 26)
    assert (result(match), sizes(match, "packet")) == (([1], [], "finished"), [0, 2])


def test_4_ruling_both_short_with_equal_counts_share_the_win():
    match = deal(*map(" ".join, mirrored(PACK_32)))
    lay(match, 15)
    assert (result(match), match.outcome.counts) == (([0, 1], [], "finished"), {"tricks": 1})


def test_5_ruling_won_cards_go_under_in_random_order():
    orders = set()
    for seed in range(20):
        match = deal("AS", "7H", seed=seed)
        lay(match, 1)
        orders.add(tuple(truth(match)["packet/0"][:2]))
    assert orders == {("AS", "7H"), ("7H", "AS")}


def test_5_an_exact_repeat_of_both_packets_is_a_shared_win():
    cycles = 0
    for seed in range(8):
        match = carnet.new("bataille", seed=seed, dealer=0, options={"pickup": "as_played"})
        positions = [str(truth(match))]
        while not match.outcome:
            lay(match, 1)
            if not truth(match)["laid/0"]:
                positions.append(str(truth(match)))
        repeats = len(positions) - len(set(positions))
        assert repeats == (match.outcome.reason == "cycle")
        assert not repeats or result(match) == ([0, 1], [], "cycle")
        cycles += repeats
    assert cycles


def test_the_standing_is_most_cards_laid_ones_included_and_an_unfinished_trick_counts():
    match = deal()
    play(match, "1 flip")
    match.stop()
    assert (result(match), match.outcome.counts) == (([0, 1], [], "stopped"), {"tricks": 1})
    match = deal("AS", "7H")
    lay(match, 1)
    match.stop()
    assert match.outcome.winners == [0]


def test_option_pack():
    assert sizes(deal(pack=52), "packet") == [26, 26]


@pytest.mark.parametrize("hidden", [0, 1, 2, 3])
def test_option_face_down(hidden):
    match = deal(f"9S {four('A')}", f"9H {four('7')}", face_down=hidden)
    lay(match, 1 + hidden)
    assert zone(match, "laid/0") == ["9S"] + [None] * hidden
    lay(match, 1)
    assert sizes(match, "packet") == [18 + hidden, 14 - hidden]


@pytest.mark.parametrize(
    ("pickup", "order"),
    [
        ("winner_first", "9S 7S KS 9H AH QH"),
        ("loser_first", "9H AH QH 9S 7S KS"),
        ("as_played", "9H 9S AH 7S QH KS"),
        ("natural", "KS QH 7S AH 9S 9H"),
    ],
)
def test_option_pickup(pickup, order):
    match = deal("9S 7S KS", "9H AH QH", pickup=pickup)
    lay(match, 3)
    # The first card to go under is the first to come up again.
    assert truth(match)["packet/0"][5::-1] == order.split()
