"""Taps, drags, keys and helps."""

import pytest

from tests.browser import actions
from tests.browser.table_harness import PHONE, TableHarness

pytestmark = pytest.mark.browser

# Dealt in turn to seats 1 and 0, then the card turned up. Seat 1 starts.
HUIT = "3H 4H 3S 9C 3C 5H 3D KS 4S 6C 4C 6D 4D 9D 5S JD 9H"


@pytest.fixture
def harness(new_device):
    return TableHarness(new_device(viewport=PHONE, has_touch=True))


def my_turn_at_huit(harness, **helps):
    """Seat 0 holds 4H 9C 5H KS 6C 6D 9D JD, and is to follow the 3 of hearts."""
    harness.deal("huit", 2, HUIT, helps=helps)
    harness.play(1, "play 3H", fresh=True)


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(harness, source, target):
    mouse = harness.page.mouse
    mouse.move(**middle(source))
    mouse.down()
    mouse.move(**middle(target), steps=2)
    mouse.up()


def test_any_card_may_be_tried_and_repeated_taps_send_one_action(harness):
    my_turn_at_huit(harness)
    for _ in range(3):
        harness.control("KS").tap()
    assert harness.asked() == ["0 play KS"]

    harness.answer()
    assert "cœur" in harness.words(".t-note")
    assert harness.page.locator('.t-note use[href="#suit-H"]').count() == 1

    harness.control("KS").tap()
    assert harness.asked() == ["0 play KS"]


def test_helps_light_and_lift_and_everyone_sees_who_has_them(harness):
    my_turn_at_huit(harness)
    assert harness.page.locator(".t-lit, .t-unlit").count() == 0

    my_turn_at_huit(harness, lit=True, lift=True)
    lit = harness.page.locator(".t-lit").evaluate_all("all => all.map((e) => e.dataset.control)")
    assert lit == ["4H", "5H"]
    harness.control("4H").tap()
    harness.control("5H").tap()
    assert harness.asked() == []
    harness.control("5H").tap()
    assert harness.asked() == ["0 play 5H"]

    harness.mount(harness.match, seat=None, helps={"lift": True})
    harness.players[1] |= {"away": True, "stand_in": True}
    harness.show()
    seats = harness.page.locator(".t-seat")
    assert "aide" in seats.nth(0).get_attribute("aria-label")
    assert "robot" in seats.nth(1).get_attribute("aria-label")
    assert harness.page.locator(".t-badges svg").count() == 2


def test_cards_are_dragged(harness):
    my_turn_at_huit(harness)
    drag(harness, harness.control("4H"), harness.control("JD"))
    assert harness.asked() == []
    drag(harness, harness.control("4H"), harness.page.locator(".t-rug"))
    assert harness.asked() == ["0 play 4H"]

    harness.deal("pige", 3)
    card = actions.hand_of(harness.view)[0]
    drag(harness, harness.control(card), harness.control("seat:2"))
    assert harness.asked() == [f"0 ask 2 {card[:-1]}"]

    harness.deal("kems", 4)
    for seat in (0, 1):
        harness.play(seat, "secret wink")
    own, other = actions.hand_of(harness.view)[0], harness.view["zones"]["table"][0]
    drag(harness, harness.control(other), harness.control(own))
    assert harness.asked() == [f"0 swap {own} {other}"]


def test_players_on_one_device_race_with_a_finger_or_a_key_each(harness):
    harness.deal("snap", 3, seat=None, holds=[0, 1, 2])
    fingers = [middle(harness.control(f"snap@{seat}")) | {"id": seat} for seat in (0, 2)]
    screen = harness.page.context.new_cdp_session(harness.page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    harness.device.until(lambda: len(harness.asked()) == 2)
    assert sorted(harness.asked()) == ["0 snap", "2 snap"]

    harness.page.keyboard.press(harness.control("snap@1").get_attribute("aria-keyshortcuts"))
    assert harness.asked()[2:] == ["1 snap"]


def test_a_race_button_fires_once_for_a_whole_click(harness):
    harness.deal("snap", 3)
    harness.page.mouse.move(**middle(harness.control("snap@0")))
    harness.page.mouse.down()
    assert harness.asked() == ["0 snap"]
    harness.answer()
    harness.page.mouse.up()
    assert harness.asked() == []


def test_call_buttons_never_give_the_answer_away(harness):
    def calls():
        return harness.page.locator(".t-call").evaluate_all("all => all.map((e) => e.outerHTML)")

    harness.deal("snap", 3, helps={"lit": True})
    before = calls()
    tops = []
    while len(set(tops)) == len(tops):
        seat = harness.view["facts"]["turn"]
        harness.match.play(seat, "flip")
        harness.match.advance()
        tops = [
            pile[-1][:-1] for name, pile in harness.view["zones"].items() if "pile" in name and pile
        ]
    harness.show()
    assert calls() == before

    my_turn_at_huit(harness, lit=True)
    before = calls()
    for seed in range(50):
        harness.deal("huit", 2, seed=seed, helps={"lit": True})
        match = harness.match
        while not match.outcome and match.legal(0) != ["carte"]:
            match.play(match.actors[0], match.legal(match.actors[0])[0])
        if not match.outcome:
            break
    harness.show(fresh=True)
    assert match.legal(0) == ["carte"]
    assert calls() == before
    assert harness.words(".t-prompt") == ""


def test_the_focus_outlives_updates_and_arrows_walk_the_hand(harness):
    def focused():
        return harness.page.evaluate("document.activeElement.getAttribute('aria-label')")

    harness.deal("huit", 2, HUIT)
    harness.control("4H").focus()
    harness.play(1, "play 3H", fresh=True)
    assert focused() == "4 de cœur"
    harness.page.keyboard.press("ArrowRight")
    assert focused() == "5 de cœur"
    harness.page.keyboard.press("Enter")
    harness.answer()
    assert harness.control("5H").count() == 0
    assert harness.page.evaluate("document.activeElement.parentElement.ariaLabel") == "Tes cartes"
