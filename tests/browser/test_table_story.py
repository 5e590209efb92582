"""One frame often holds a whole story. It is told a moment at a time, and blocks nothing."""

import pytest

from tests.browser import hands
from tests.browser.bench import PHONE, Bench

pytestmark = pytest.mark.browser

# Dealt in turn to seats 1 and 0; seat 0 leads.
MENTEUR = "KS 7H"


def stopped(device):
    bench = Bench(device)
    bench.stop_time()
    return bench


@pytest.fixture
def bench(device):
    return stopped(device)


def time_on_show(bench, *cards):
    """For how long, in steps of 250 ms, all these cards lie face up together."""
    seen = 0
    while bench.page.locator("[data-telling]").count():
        seen += 250 * (set(cards) <= set(bench.cards()))
        bench.wait(250)
    return seen


def accuse_a_liar(bench):
    bench.deal("menteur", 2, MENTEUR)
    bench.play(0, "play 7H", fresh=True)
    bench.play(1, "play KS", fresh=True)
    assert "KS" not in bench.cards()
    bench.play(0, "accuse")


def test_cards_are_seen_before_they_go(bench):
    bench.deal("bataille", 2, "… KS 7H")
    bench.play(1, "flip", fresh=True)
    bench.play(0, "flip")
    assert time_on_show(bench, "KS", "7H") >= 1000
    assert set(bench.cards()) == {"back"}

    accuse_a_liar(bench)
    bubble = bench.page.locator(".t-bubble").bounding_box()
    faces = [face.bounding_box() for face in bench.page.locator("button .t-face").all()]
    assert bubble["y"] >= max(face["y"] + face["height"] for face in faces)
    assert time_on_show(bench, "KS") >= 1000
    assert "KS" not in bench.cards()
    assert bench.page.locator('.t-seat use[href="#animal-bear-caught"]').count() == 1

    bench.deal("pige", 2, "KS KH 2S KD 3S KC 4S 2H 5S 3H")
    bench.play(1, "ask 0 K")
    assert time_on_show(bench, "KH", "KD", "KC") >= 1500
    assert bench.page.get_by_role("img", name="groupe d’Ours").count() == 1


def test_many_cards_are_turned_over_in_one_ripple(bench):
    bench.deal("reussite", 1, "… AS AH AD AC")
    for ace in range(4):
        bench.play(0, "turn", fresh=ace < 3)
    assert time_on_show(bench) <= 4500
    assert len(set(bench.cards()) - {"back"}) == 32


def test_a_move_cuts_the_story_short(bench):
    bench.deal("bataille", 2, "… KS 7H")
    bench.play(1, "flip", fresh=True)
    bench.play(0, "flip")
    bench.play(1, "flip")
    assert "KS" in bench.cards()
    hands.tap(bench.device, "flip@0")
    assert bench.asked() == ["0 flip"]
    assert set(bench.cards()) == {"back", *bench.view["zones"]["laid/1"]}


def test_another_player_finds_nothing_of_the_last_ones_hand(bench):
    accuse_a_liar(bench)
    first_hand = set(hands.hand_of(bench.view))
    bench.seat, bench.holds = None, []
    bench.show()
    assert not first_hand & set(bench.cards())
    assert bench.words(".t-bubble") == ""


def test_a_screen_reader_gets_the_latest_sentences_and_no_flood(bench):
    bench.deal("kems", 4)
    for seat in (0, 1):
        bench.play(seat, "secret wink")
    for sign in ["wink", "nose", "ear"] * 4:
        bench.match.play(1, f"gesture {sign}")
    bench.play(2, "kems")
    bench.wait(200)
    said = bench.words(".t-live")
    assert "Lapin" in said
    assert 1 <= said.count("Ours") <= 3
    assert bench.page.locator('.t-seat use[href="#animal-bear-ear"]').count() == 1


def test_cards_travel_unless_motion_is_reduced_and_a_race_never_waits(new_device, bench):
    moving = stopped(new_device(viewport=PHONE, reduced_motion="no-preference"))
    flip = """(update) => {
      table.update(update);
      const face = document.querySelector(".t-loose .t-face");
      return [document.querySelectorAll(".t-flight").length, getComputedStyle(face).opacity];
    }"""
    for table, flights in [(moving, 1), (bench, 0)]:
        table.deal("snap", 3, "… KS")
        table.match.play(1, "flip")
        assert table.page.evaluate(flip, table.update()) == [flights, "1"]
        assert "KS" in table.cards()
