"""One frame often holds many events. They are shown one at a time, and block no control."""

import pytest

from tests.browser import actions
from tests.browser.table_harness import PHONE, TableHarness

pytestmark = pytest.mark.browser

# Dealt in turn to seats 1 and 0; seat 0 leads.
MENTEUR = "KS 7H"


def stopped(device):
    harness = TableHarness(device)
    harness.stop_time()
    return harness


@pytest.fixture
def harness(device):
    return stopped(device)


def time_on_show(harness, *cards):
    """For how long, in steps of 250 ms, all these cards lie face up together."""
    seen = 0
    while harness.page.locator("[data-telling]").count():
        seen += 250 * (set(cards) <= set(harness.cards()))
        harness.wait(250)
    return seen


def accuse_a_liar(harness):
    harness.deal("menteur", 2, MENTEUR)
    harness.play(0, "play 7H", fresh=True)
    harness.play(1, "play KS", fresh=True)
    assert "KS" not in harness.cards()
    harness.play(0, "accuse")


def test_cards_are_seen_before_they_go(harness):
    harness.deal("bataille", 2, "… KS 7H")
    harness.play(1, "flip", fresh=True)
    harness.play(0, "flip")
    assert time_on_show(harness, "KS", "7H") >= 1000
    assert set(harness.cards()) == {"back"}

    accuse_a_liar(harness)
    bubble = harness.page.locator(".t-bubble").bounding_box()
    faces = [face.bounding_box() for face in harness.page.locator("button .t-face").all()]
    # A card is read by its top corner.
    assert bubble["y"] >= max(face["y"] + face["height"] / 2 for face in faces)
    assert time_on_show(harness, "KS") >= 1000
    assert "KS" not in harness.cards()
    assert harness.page.locator('.t-seat use[href="#animal-bear-caught"]').count() == 1

    harness.deal("pige", 2, "KS KH 2S KD 3S KC 4S 2H 5S 3H")
    harness.play(1, "ask 0 K")
    assert time_on_show(harness, "KH", "KD", "KC") >= 1500
    assert harness.page.get_by_role("img", name="groupe d’Ours").count() == 1


def test_many_cards_are_turned_over_in_one_ripple(harness):
    harness.deal("reussite", 1, "… AS AH AD AC")
    for ace in range(4):
        harness.play(0, "turn", fresh=ace < 3)
    assert time_on_show(harness) <= 4500
    assert len(set(harness.cards()) - {"back"}) == 32


def test_another_player_finds_nothing_of_the_last_ones_hand(harness):
    accuse_a_liar(harness)
    first_hand = set(actions.hand_of(harness.view))
    harness.seat, harness.holds = None, []
    harness.show()
    assert not first_hand & set(harness.cards())
    assert harness.words(".t-bubble") == ""


def test_a_screen_reader_gets_the_latest_sentences_and_no_flood(harness):
    harness.deal("kems", 4)
    for seat in (0, 1):
        harness.play(seat, "secret wink")
    for sign in ["wink", "nose", "ear"] * 4:
        harness.match.play(1, f"gesture {sign}")
    harness.play(2, "kems")
    harness.wait(200)
    said = harness.words(".t-live")
    assert "Lapin" in said
    assert 1 <= said.count("Ours") <= 3
    assert harness.page.locator('.t-seat use[href="#animal-bear-ear"]').count() == 1


def test_cards_travel_unless_motion_is_reduced_and_a_race_never_waits(new_device, harness):
    moving = stopped(new_device(viewport=PHONE, reduced_motion="no-preference"))
    flip = """(frame) => {
      feed(frame);
      const face = document.querySelector(".t-loose .t-face");
      return [document.querySelectorAll(".t-flight").length, getComputedStyle(face).opacity];
    }"""
    for table, copies in [(moving, 1), (harness, 0)]:
        table.deal("snap", 3, "… KS")
        table.match.play(1, "flip")
        assert table.page.evaluate(flip, table.frame()) == [copies, "1"]
        assert "KS" in table.cards()
