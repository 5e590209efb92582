"""Le Menteur. Seat 0 deals, and leads."""

import carnet
from tests.rules.helpers import (
    cards_seen,
    hand,
    play,
    refused,
    result,
    said,
    sizes,
    stack,
    suit,
    zone,
)


def deal(*hands, **options):
    return carnet.new("menteur", len(hands), deck=stack(hands), options=options)


def one_suit_each(**options):
    """Seat 0 holds the hearts, so whoever else follows its lead is lying."""
    return deal(suit("H"), suit("S"), suit("D"), suit("C"), **options)


def lay(match, cards):
    for _ in range(cards):
        seat = match.actors[0]
        match.play(seat, f"play {hand(match, seat)[0]}")
    return match


def test_1_all_cards_are_dealt_and_the_dealer_leads_any_card_face_up():
    match = one_suit_each()
    assert (sizes(match), match.actors) == ([13] * 4, [0])
    assert match.legal(0) == [f"play {card}" for card in suit("H").split()]
    play(match, "0 play 7H")
    assert (zone(match, "pile"), match.view(None).facts["suit"]) == (["7H"], "H")


def test_2_each_in_turn_lays_a_card_face_down_truly_or_not_and_nobody_may_pass():
    match = deal("7H", "8H", "9S")
    play(match, "0 play 7H")
    assert refused(match, 2, "play 9S") == "not_your_turn"
    assert refused(match, 1, "pass") == "unreadable"
    assert refused(match, 1, "play 9S") == "not_in_hand"
    assert refused(match, 1, "accept") == "nothing_to_accept"
    play(match, "1 play 8H, 2 play 9S")
    assert zone(match, "pile", 2) == ["7H", None, None]
    assert [event["suit"] for event in said(match, "claim")] == ["H", "H"]


def test_3_only_the_next_player_may_accuse():
    match = lay(one_suit_each(), 2)
    assert match.actors == [2]
    assert refused(match, 3, "accuse") == refused(match, 0, "accuse") == "next_accuses"


def test_3_a_true_card_gives_the_pile_to_the_accuser():
    match = deal("7H", "8H", "", "")
    play(match, "0 play 7H, 1 play 8H, 2 accuse")
    assert (sizes(match), zone(match, "pile")) == ([12, 12, 15, 13], [])


def test_3_a_lie_gives_the_pile_to_the_liar_even_with_the_right_rank():
    match = deal("7H", "7D", "", "")
    play(match, "0 play 7H, 1 play 7D, 2 accuse")
    assert sizes(match) == [12, 14, 13, 13]


def test_3_the_accused_card_is_shown_to_all_and_the_others_only_to_the_taker():
    match = one_suit_each()
    play(match, "0 play 7H, 1 play 8S, 2 play 9D, 3 accuse")
    assert cards_seen(match, None) == {"7H", "9D"}
    assert ["8S" in cards_seen(match, seat) for seat in (0, 2, 3)] == [False, True, False]


def test_4_whoever_took_the_pile_leads_again_any_card_face_up():
    match = lay(one_suit_each(), 2)
    play(match, "2 accuse, 1 play KS")
    assert (zone(match, "pile"), match.view(None).facts["suit"]) == (["KS"], "S")
    assert match.actors == [2]


def test_4_ruling_a_lead_cannot_be_accused():
    match = lay(one_suit_each(), 1)
    assert refused(match, 1, "accuse") == "nothing_to_accuse"
    play(match, "1 play 2S, 2 accuse")
    assert refused(match, 1, "accuse") == "nothing_to_accuse"
    assert refused(lay(match, 1), 2, "accuse") == "nothing_to_accuse"


def test_5_ruling_a_last_card_must_be_accused_or_accepted():
    match = lay(one_suit_each(), 49)
    assert (match.actors, match.legal(1)) == ([1], ["accuse", "accept"])
    assert refused(match, 1, "play AS") == "answer_first"
    assert match.view(None).out == []


def test_5_a_true_last_card_puts_its_player_out_even_if_accused():
    match = lay(one_suit_each(), 49)
    play(match, "1 accuse")
    assert (match.view(None).out, sizes(match), match.actors) == ([0], [0, 50, 1, 1], [1])
    assert refused(match, 0, "accuse") == "you_are_out"


def test_5_after_accept_the_one_who_accepted_lays_and_can_no_longer_accuse():
    match = lay(one_suit_each(), 49)
    play(match, "1 accept")
    assert (match.view(None).out, match.legal(1)) == ([0], ["play AS"])


def test_5_a_player_caught_lying_on_the_last_card_stays_in():
    match = lay(one_suit_each(), 49)
    play(match, "1 accept, 1 play AS, 2 accuse")
    assert (match.view(None).out, sizes(match), match.actors) == ([0], [0, 50, 1, 1], [1])
    assert lay(match, 2).legal(3) == ["accuse", "accept"]


def test_6_the_first_out_wins_and_the_others_play_on_without_them():
    match = lay(one_suit_each(), 49)
    play(match, "1 accuse, 1 play 2S, 2 play AD, 3 accept, 3 play AC")
    assert match.actors == [1]
    play(match, "1 accept")
    assert result(match) == ([0], [1], "finished")


def test_6_ruling_the_last_player_takes_the_pile_and_so_holds_all_52():
    match = lay(one_suit_each(), 49)
    play(match, "1 accept, 1 play AS, 2 accept, 2 play AD, 3 accept")
    assert (result(match), sizes(match)) == (([0], [3], "finished"), [0, 0, 0, 52])
    assert match.outcome.counts == {"plays": 51}


def test_7_ruling_after_the_limit_the_standing_decides():
    match = lay(one_suit_each(limit=6), 5)
    assert match.outcome is None
    assert result(lay(match, 1)) == ([0, 1], [2, 3], "limit")


def test_7_the_limit_waits_for_the_answer_to_a_last_card():
    match = lay(one_suit_each(limit=49), 49)
    assert match.outcome is None
    play(match, "1 accuse")
    assert result(match) == ([0], [1], "limit")


def test_7_players_are_warned_as_the_limit_nears():
    match = lay(one_suit_each(limit=30), 25)
    assert [event["count"] for event in said(match, "limit_near")] == [20, 10, 5]


def test_gap_a_game_that_ends_by_itself_on_the_limit_is_finished():
    match = lay(one_suit_each(limit=49, ending="first_out"), 49)
    play(match, "1 accept")
    assert match.outcome.reason == "finished"


def test_the_standing_is_the_first_out_else_fewest_and_most_loses_unless_all_are_level():
    for cards, expected in [(0, ([0, 1, 2, 3], [])), (1, ([0], [1, 2, 3]))]:
        match = lay(one_suit_each(), cards)
        match.stop()
        assert result(match) == (*expected, "stopped")
    match = lay(one_suit_each(), 49)
    play(match, "1 accept, 1 play AS, 2 accept")
    match.stop()
    assert result(match) == ([0], [2, 3], "stopped")


def test_option_ending():
    match = lay(one_suit_each(ending="first_out"), 49)
    play(match, "1 accuse")
    assert (result(match), sizes(match)) == (([0], [1], "finished"), [0, 50, 1, 1])


def test_option_limit():
    for options, reason in [({}, "limit"), ({"limit": 0}, "stopped")]:
        match = deal("7H", "8S", **options)
        # Each in turn is caught lying, so nobody ever gets anywhere.
        while match.view(None).count < 310 and not match.outcome:
            liar = lay(match, 1).actors[0]
            led = zone(match, "pile")[0][-1]
            match.play(liar, next(action for action in match.legal(liar) if action[-1] != led))
            if not match.outcome:
                match.play(1 - liar, "accuse")
        match.stop()
        assert match.outcome.reason == reason
        assert match.outcome.counts == {"plays": 310 if options else 300}
