"""Reloads, sleeping phones, slow links and restarts: the game comes back with no tap."""

import pytest
from playwright.sync_api import expect

from tests.browser import actions
from tests.browser.flaky_link import FlakyLink

pytestmark = pytest.mark.browser


@pytest.fixture
def link(server):
    relay = FlakyLink(server.port)
    yield relay
    relay.close()


@pytest.fixture
def phone(device, link):
    """Behind `link`, in a Réussite: a game in which nothing moves but by its player."""
    device.url = f"http://table.test:{link.port}/"
    device.page.clock.install()
    device.start("reussite")
    actions.wait_for_animations(device)
    return device


def plays(device):
    return [request for request in device.sent if request["type"] == "play"]


def moves_made(device):
    return device.game["stamp"][0]


def test_a_reload_and_a_restart_resume_the_same_hand(device, server):
    device.start("pouilleux")
    hand = actions.hand_of(device.view)
    for accident in [device.page.reload, server.restart]:
        device.game = None
        accident()
        device.wait_for_cards()
        assert actions.hand_of(device.view) == hand
    expect(device.page.locator("#link")).to_be_empty()
    actions.play(device, done=lambda: len(actions.hand_of(device.view)) < len(hand))


def test_a_layout_that_failed_to_load_is_offered_again(device):
    device.page.route("**/layout.js", lambda route: route.abort(), times=1)
    device.go_home()
    device.tap("game-reussite", "play", "retry")
    device.wait_for_cards()
    assert all("layout.js" in error for error in device.errors)
    device.errors.clear()


def test_a_cut_link_says_so_keeps_a_tap_and_comes_back(phone, link):
    link.cut()
    expect(phone.page.locator("#link")).to_contain_text("La table ne répond plus")
    actions.make(phone, "turn")
    link.mend()
    phone.until(lambda: moves_made(phone) == 1)
    expect(phone.page.locator("#link")).to_be_empty()


def test_a_silently_dead_link_is_found_out_and_the_lost_play_is_sent_again(phone, link):
    link.go_silent()
    actions.make(phone, "turn")
    phone.until(lambda: plays(phone))
    phone.page.clock.fast_forward(8000)
    phone.until(lambda: moves_made(phone) == 1)
    lost, again = plays(phone)
    assert again == lost


def test_a_waking_phone_does_not_wait_for_the_watchdog(phone, link):
    link.go_silent()
    # Asleep, the date goes on and timers do not.
    phone.page.clock.set_system_time(phone.page.evaluate("Date.now()") / 1000 + 600)
    hung_up = phone.page.evaluate("""() => {
      const { close } = WebSocket.prototype;
      let hungUp = false;
      WebSocket.prototype.close = function () { hungUp = true; close.call(this); };
      document.dispatchEvent(new Event("visibilitychange"));
      return hungUp;
    }""")
    assert hung_up
    actions.make(phone, "turn")
    phone.until(lambda: moves_made(phone) == 1)


def test_three_taps_on_a_slow_link_and_a_resend_make_one_move(phone, link):
    link.hold_answers()
    for _ in range(3):
        actions.make(phone, "turn")
    phone.until(lambda: plays(phone))
    link.cut()
    link.mend()
    phone.until(lambda: len(plays(phone)) > 1 and moves_made(phone) == 1)
    assert {tuple(play["seen"]) for play in plays(phone)} == {tuple(plays(phone)[0]["seen"])}
    assert len(phone.view["zones"]["stock"]) == 3


def test_a_reaction_is_timed_from_the_card_and_not_from_the_end_of_the_look(device):
    device.host("snap", "fox")
    device.tap("seat-here", "animal-owl")
    expect(device.page.locator("dialog")).to_have_count(0)
    device.tap("seat-here", "animal-pig")
    expect(device.page.locator("dialog")).to_have_count(0)
    device.tap("start")
    device.wait_for_cards()
    actions.tap(device, f"flip@{device.view['facts']['turn']}")
    device.until(lambda: moves_made(device) == 1 and not device.view["facts"]["look_until"])
    look_ended_at = device.game["stamp"][1]
    actions.tap(device, "snap@2")
    device.until(lambda: len(plays(device)) == 2)
    call = plays(device)[1]
    assert call["seat"] == 2
    assert call["seen"][0] == 1
    assert call["seen"][1] < look_ended_at
    assert call["reaction_ms"] > 0
