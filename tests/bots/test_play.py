"""Bots play like sensible people, on stacked deals. Seat 0 deals, so seat 1 gets the top card."""

import pytest

from carnet.engine.view import View
from tests.bots.helpers import LEVELS, OneBot, deal, heard, seat_bots, stacked


def table(game, players, top, seat, **bot):
    return OneBot(deal(game, players, deck=stacked(game, players, top)), seat, **bot)


def hint(one):
    one.seated_bot.catch_up()
    return one.seated_bot.bot.advise(View(one.raw_match.game, one.seated_bot.seat))


def test_pige_bots_remember_who_asked_for_what_and_easy_forgets():
    def asks_back(level, seed):
        top = "KS 2S KH 3S 4H 9H 5D 6D JH 7C 8C QH 9C 10C AH"
        one = table("pige", 3, top, 0, level=level, seed=seed)
        for seat, action in [(1, "ask 2 K"), (1, "fish"), (2, "ask 1 10"), (2, "fish")]:
            one.play(seat, action)
        assert hint(one).action == "ask 1 K"
        one.wait(8000)
        return one.moves("ask")[0][1] == "ask 1 K"

    easy, normal, strong = [sum(asks_back(level, seed) for seed in range(30)) for level in LEVELS]
    assert easy < 15 < normal < strong == 30


def test_a_menteur_bot_that_holds_the_rest_of_the_suit_knows_a_lie():
    spades = ["3S", "4S", "5S", "6S", "7S", "8S", "9S", "10S", "JS", "QS", "KS", "AS"]
    hearts = [card.replace("S", "H") for card in spades]
    diamonds = [card.replace("S", "D") for card in spades]
    top = " ".join(" ".join(cards) for cards in zip(hearts, spades, diamonds, strict=True))
    one = table("menteur", 3, top + " 2H 2D 2S", 2)
    one.play(0, "play 2S")
    one.play(1, "play 3H")
    assert (hint(one).action, hint(one).why) == ("accuse", "suspect")


def test_a_menteur_bot_sometimes_bluffs_and_sometimes_does_not():
    suits = set()
    for seed in range(12):
        one = table("menteur", 2, "3S 2S 3H", 1, seed=seed)
        one.play(0, "play 2S")
        one.wait(5000)
        suits.add(one.moves("play")[0][1].endswith("S"))
    assert suits == {True, False}


def test_strong_finds_a_chain_that_wins_at_huit():
    mine = ["2H", "7H", "7S", "2S", "2D", "7D", "7C", "5C"]
    theirs = ["3H", "4H", "3S", "4S", "3D", "4D", "3C", "4C"]
    top = " ".join(f"{a} {b}" for a, b in zip(mine, theirs, strict=True))
    one = table("huit", 2, top + " 9H", 1, level="strong")
    one.wait(60_000)
    assert one.raw_match.game.outcome.winners == [1]


def test_strong_hands_control_back_between_slices_of_its_search():
    hands = "3H 3S 4H 4S 5H 5S 6D 6S JD JS QD QS KC KS KD 9S"
    one = table("huit", 2, hands + " 9H", 1, level="strong")
    waits = 0
    one.seated_bot.think()
    while one.seated_bot.due - one.now < 10:
        one.wait(one.seated_bot.due - one.now)
        waits += 1
    assert waits > 1
    assert one.moves() == []
    one.wait(3000)
    assert one.moves("play")


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_carte_is_said_in_time_however_short_the_wait(level):
    raw_match = deal("huit", 3, options={"carte_ms": 500})
    seat_bots(raw_match, level).play_out()
    assert heard(raw_match, 0, "carte")
    assert not heard(raw_match, 0, "forgot")


def snap_match(**bot):
    one = table("snap", 4, "9S 9H", 0, **bot)
    one.play(1, "flip")
    one.wait(1000)
    one.play(2, "flip")
    return one


def test_snap_reflexes_are_human_and_follow_the_level():
    def reactions(level):
        tables = [snap_match(level=level, seed=seed) for seed in range(30)]
        for one in tables:
            one.wait(5000)
        return [one.moves("snap")[0][0] - 1000 for one in tables if one.moves("snap")]

    easy, normal, strong = [reactions(level) for level in LEVELS]
    assert len(easy) < len(strong)
    assert 350 < min(strong) < min(normal) < 1300 < min(easy)


def test_mashing_does_not_move_a_snap_bots_flip():
    def flip_time(mashing):
        one = table("snap", 4, "9S 5H", 2)
        one.play(1, "flip")
        for seat in [3, 0]:
            one.wait(500)
            if mashing:
                one.play(seat, "snap")
        one.wait(5000)
        return one.moves("flip")[0][0]

    assert flip_time(True) == flip_time(False)


# Seat 2 holds four kings and seat 0, its partner, four odd cards.
KINGS = "7S KS 8S 9S 7H KH 8H 10S JS KD QS AS JH KC QH 7D 9H 9D 8D 10H"


def kems(seat, **bot):
    one = table("kems", 4, KINGS, seat, **bot)
    one.play(0, "secret wink")
    one.play(1, "secret ear")
    one.play(0, "top")
    return one


def test_a_kems_bot_lets_a_person_pick_the_sign():
    for people, earliest, latest in [([0], 15_000, 23_000), ([1], 0, 2000)]:
        one = table("kems", 4, KINGS, 2, people=people)
        one.wait(30_000)
        assert earliest <= one.moves("secret")[0][0] <= latest


@pytest.mark.parametrize("level", LEVELS)
def test_a_kems_bot_signs_again_until_it_is_seen(level):
    one = kems(2, level=level)
    one.wait(20_000)
    signs = [action for _, action in one.moves("gesture")]
    assert len(signs) >= 3
    assert set(signs) == {"gesture wink"}


def test_a_kems_bot_answers_the_sign_after_a_human_delay_whoever_mashes():
    def calls(gesture, mashing=False):
        one = kems(0, level="strong")
        one.play(2, f"gesture {gesture}")
        for _ in range(40):
            one.wait(50)
            if mashing:
                one.play(1, "gesture cough")
                one.play(2, f"gesture {gesture}")
        return one.moves("kems")

    assert 800 < calls("wink")[0][0] < 1500
    assert calls("wink", mashing=True) == calls("wink")
    assert calls("nose") == []


@pytest.mark.parametrize(("level", "least"), [("easy", 7000), ("normal", 3500), ("strong", 2000)])
def test_a_kems_bot_collects_and_leaves_a_child_time_to_swap(level, least):
    one = kems(0, level=level)
    one.wait(12_000)
    at, swap = one.moves("swap")[0]
    assert at >= least
    assert swap.split()[2] in ("9H", "9D")


def test_a_kems_bot_makes_decoys_that_are_never_its_sign():
    one = kems(1)
    one.wait(30_000)
    decoys = [action for _, action in one.moves("gesture")]
    assert decoys
    assert "gesture ear" not in decoys


def test_a_strong_kems_bot_works_out_the_other_teams_sign():
    one = table("kems", 4, KINGS, 1, level="strong")
    for seat, action in [(0, "secret wink"), (1, "secret ear"), (2, "gesture wink"), (0, "kems")]:
        one.play(seat, action)
    one.play(0, "gesture nose")
    one.wait(3000)
    assert one.moves("contre") == []
    one.play(0, "gesture wink")
    one.wait(3000)
    assert [action for _, action in one.moves("contre")] == ["contre 0"]


def saw_three_nines_taken(seat, **bot):
    """Seat 2, dealt one nine, has taken the three others from the table, and made no sign."""
    top = "7S 9S 8S JS 7H KH 8H 10S JH KD QS AS JC KC QH 7D 9H 9D 9C 10H"
    one = table("kems", 4, top, seat, **bot)
    for move in [(0, "secret wink"), (1, "secret ear"), (0, "top")]:
        one.play(*move)
    for swap in ["KH 9H", "KD 9D", "KC 9C"]:
        one.play(2, f"swap {swap}")
    one.wait(1900)
    return one


def test_a_strong_kems_bot_counters_a_carre_that_it_saw_gathered():
    assert saw_three_nines_taken(1, level="strong").moves("contre")
    assert not saw_three_nines_taken(1, level="normal").moves("contre")


def test_a_strong_kems_bot_calls_unsigned_for_a_bot_and_never_for_a_person():
    assert saw_three_nines_taken(0, level="strong").moves("kems")
    assert not saw_three_nines_taken(0, level="strong", people=[2]).moves("kems")


def found_out(seat, **bot):
    """Seat 2 has signed with four kings and been countered, then been dealt four aces."""
    top = "7S KS 8S 9S 7H KH 8H 10S JS KD QS 8C JH KC QH 7D 9H 9D 8D 10H AS AH AD AC"
    one = table("kems", 4, top, seat, level="strong", **bot)
    for move in [(0, "secret wink"), (1, "secret ear"), (2, "gesture wink"), (1, "contre 0")]:
        one.play(*move)
    return one


def test_two_kems_bots_change_a_sign_that_was_found_out():
    signer = found_out(2)
    signer.wait(10_000)
    spare, again = [action for _, action in signer.moves("gesture")][1:3]
    assert spare != again == "gesture wink"

    caller = found_out(0)
    caller.wait(100)
    caller.play(2, spare)
    assert hint(caller).action != "kems"
    caller.wait(2000)
    assert caller.moves("kems")


def test_a_kems_bot_keeps_the_sign_that_it_agreed_with_a_person():
    one = found_out(2, people=[0])
    one.wait(10_000)
    assert {action for _, action in one.moves("gesture")} == {"gesture wink"}
