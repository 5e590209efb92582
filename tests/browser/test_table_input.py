"""Taps, drags, keys and helps."""

import pytest

from tests.browser import hands
from tests.browser.bench import PHONE, Bench

pytestmark = pytest.mark.browser

# Dealt in turn to seats 1 and 0, then the card turned up. Seat 1 starts.
HUIT = "3H 4H 3S 9C 3C 5H 3D KS 4S 6C 4C 6D 4D 9D 5S JD 9H"


@pytest.fixture
def bench(new_device):
    return Bench(new_device(viewport=PHONE, has_touch=True))


def my_turn_at_huit(bench, **helps):
    """Seat 0 holds 4H 9C 5H KS 6C 6D 9D JD, and is to follow the 3 of hearts."""
    bench.deal("huit", 2, HUIT, helps=helps)
    bench.play(1, "play 3H", fresh=True)


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(bench, source, target):
    mouse = bench.page.mouse
    mouse.move(**middle(source))
    mouse.down()
    mouse.move(**middle(target), steps=2)
    mouse.up()


def test_any_card_may_be_tried_and_repeated_taps_send_one_action(bench):
    my_turn_at_huit(bench)
    for _ in range(3):
        bench.control("KS").tap()
    assert bench.asked() == ["0 play KS"]

    bench.answer()
    assert "cœur" in bench.words(".t-note")
    assert bench.page.locator('.t-note use[href="#suit-H"]').count() == 1

    bench.control("KS").tap()
    assert bench.asked() == ["0 play KS"]


def test_helps_light_and_lift_and_everyone_sees_who_has_them(bench):
    my_turn_at_huit(bench)
    assert bench.page.locator(".t-lit, .t-unlit").count() == 0

    my_turn_at_huit(bench, lit=True, lift=True)
    lit = bench.page.locator(".t-lit").evaluate_all("all => all.map((e) => e.dataset.control)")
    assert lit == ["4H", "5H"]
    bench.control("4H").tap()
    bench.control("5H").tap()
    assert bench.asked() == []
    bench.control("5H").tap()
    assert bench.asked() == ["0 play 5H"]

    bench.lay(bench.match, seat=None, helps={"lift": True})
    bench.players[1] |= {"away": True, "stand_in": True}
    bench.show()
    seats = bench.page.locator(".t-seat")
    assert "aide" in seats.nth(0).get_attribute("aria-label")
    assert "robot" in seats.nth(1).get_attribute("aria-label")
    assert bench.page.locator(".t-badges svg").count() == 2


def test_cards_are_dragged(bench):
    my_turn_at_huit(bench)
    drag(bench, bench.control("4H"), bench.control("JD"))
    assert bench.asked() == []
    drag(bench, bench.control("4H"), bench.page.locator(".t-rug"))
    assert bench.asked() == ["0 play 4H"]

    bench.deal("pige", 3)
    card = hands.hand_of(bench.view)[0]
    drag(bench, bench.control(card), bench.control("seat:2"))
    assert bench.asked() == [f"0 ask 2 {card[:-1]}"]

    bench.deal("kems", 4)
    for seat in (0, 1):
        bench.play(seat, "secret wink")
    own, other = hands.hand_of(bench.view)[0], bench.view["zones"]["table"][0]
    drag(bench, bench.control(other), bench.control(own))
    assert bench.asked() == [f"0 swap {own} {other}"]


def test_players_on_one_device_race_with_a_finger_or_a_key_each(bench):
    bench.deal("snap", 3, seat=None, holds=[0, 1, 2])
    fingers = [middle(bench.control(f"snap@{seat}")) | {"id": seat} for seat in (0, 2)]
    screen = bench.page.context.new_cdp_session(bench.page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    bench.device.until(lambda: len(bench.asked()) == 2)
    assert sorted(bench.asked()) == ["0 snap", "2 snap"]

    bench.page.keyboard.press(bench.control("snap@1").get_attribute("aria-keyshortcuts"))
    assert bench.asked()[2:] == ["1 snap"]


def test_a_race_button_fires_once_for_a_whole_click(bench):
    bench.deal("snap", 3)
    bench.page.mouse.move(**middle(bench.control("snap@0")))
    bench.page.mouse.down()
    assert bench.asked() == ["0 snap"]
    bench.answer()
    bench.page.mouse.up()
    assert bench.asked() == []


def test_call_buttons_never_give_the_answer_away(bench):
    def calls():
        return bench.page.locator(".t-call").evaluate_all("all => all.map((e) => e.outerHTML)")

    bench.deal("snap", 3, helps={"lit": True})
    before = calls()
    tops = []
    while len(set(tops)) == len(tops):
        seat = bench.view["facts"]["turn"]
        bench.match.play(seat, "flip")
        bench.match.advance()
        tops = [
            pile[-1][:-1] for name, pile in bench.view["zones"].items() if "pile" in name and pile
        ]
    bench.show()
    assert calls() == before

    my_turn_at_huit(bench, lit=True)
    before = calls()
    for seed in range(50):
        bench.deal("huit", 2, seed=seed, helps={"lit": True})
        match = bench.match
        while not match.outcome and match.legal(0) != ["carte"]:
            match.play(match.actors[0], match.legal(match.actors[0])[0])
        if not match.outcome:
            break
    bench.show(fresh=True)
    assert match.legal(0) == ["carte"]
    assert calls() == before
    assert bench.words(".t-prompt") == ""


def test_the_focus_outlives_updates_and_arrows_walk_the_hand(bench):
    def focused():
        return bench.page.evaluate("document.activeElement.getAttribute('aria-label')")

    bench.deal("huit", 2, HUIT)
    bench.control("4H").focus()
    bench.play(1, "play 3H", fresh=True)
    assert focused() == "4 de cœur"
    bench.page.keyboard.press("ArrowRight")
    assert focused() == "5 de cœur"
    bench.page.keyboard.press("Enter")
    bench.answer()
    assert bench.control("5H").count() == 0
    assert bench.page.evaluate("document.activeElement.parentElement.ariaLabel") == "Tes cartes"
