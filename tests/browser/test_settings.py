"""A preset lies over the family's settings, and a change sends only what changed."""

import pytest
from playwright.sync_api import expect

from tests.browser.flaky_link import FlakyLink

pytestmark = pytest.mark.browser


def chosen(device):
    """The chips and switches that are on in the open sheet."""
    on = device.page.locator("dialog :is([aria-pressed=true], [aria-checked=true])")
    return set(on.evaluate_all("(all) => all.map((each) => each.dataset.key)"))


def test_the_preset_gives_everything_back_and_touches_no_other_game(device):
    device.go_home()
    device.tap("game-menteur", "setup", "level-strong", "minutes-20", "help-lift")
    device.control("house-rules").locator("[aria-pressed=false]").first.click()
    own = chosen(device)
    device.tap("small-children")
    assert {"level-easy", "minutes-10", "help-lit", "help-lift"} <= chosen(device)

    device.page.reload()
    device.tap("game-pige", "setup")
    assert chosen(device) & {"small-children", "help-lit", "help-lift"} == {"help-lift"}
    device.tap("close", "close", "game-menteur", "setup", "small-children")
    assert chosen(device) == own

    device.tap("reset", "no")
    assert chosen(device) == own
    device.tap("small-children", "minutes-5")
    assert {"small-children", "level-easy", "minutes-5"} <= chosen(device)
    device.tap("small-children")
    assert chosen(device) == own - {"minutes-20"} | {"minutes-5"}
    device.tap("reset", "yes")
    expect(device.control("reset")).to_have_count(0)


def test_the_preset_is_still_an_overlay_at_a_table(device):
    device.go_home()
    device.remember("setup.huit", {"options": {"aces_add_up": True}, "minutes": 20})
    device.tap("game-huit", "setup", "small-children", "option-eight_is_wild-false")
    device.tap("close", "together", "animal-fox", "setup")
    own = {"aces_add_up": True, "eight_is_wild": False}
    assert device.table["next"]["options"] == own | {"reverse": "none", "carte_ms": 5000}
    device.tap("small-children")
    device.until(lambda: not device.table["next"]["small_children"])
    assert (device.table["next"]["options"], device.table["next"]["minutes"]) == (own, 20)


def test_on_a_slow_link_each_tap_shows_at_once_and_all_are_kept(device, server):
    link = FlakyLink(server.port)
    try:
        device.url = f"http://table.test:{link.port}/"
        device.host("huit", "fox")
        device.tap("setup")
        link.hold_answers()
        taps = ["option-eight_is_wild-true", "option-aces_add_up-true"]
        device.tap(*taps)
        assert set(taps) <= chosen(device)
        device.tap("option-eight_is_wild-false", taps[0], "close")
        device.page.locator(".player-card.own").click()
        device.tap("help-lit", "help-auto")
        assert {"help-lit", "help-auto"} <= chosen(device)
        assert device.table["next"]["options"] == {}
        link.mend()
        device.until(lambda: device.table["players"][0]["helps"]["auto"])
        assert device.table["players"][0]["helps"]["lit"]
        assert device.table["next"]["options"] == {"eight_is_wild": True, "aces_add_up": True}
        first = next(request for request in device.sent if request["type"] == "change")
        assert (set(first), first["options"]) == (
            {"type", "id", "options"},
            {"eight_is_wild": True},
        )
        device.page.close()
    finally:
        link.close()


def test_helps_and_a_level_set_from_the_menu_are_remembered(device):
    device.start("pige", size=2)
    device.tap("menu")
    for card, key in [(0, "help-lift"), (1, "level-strong")]:
        device.page.locator(".player-card").nth(card).click()
        device.tap(key, "close")
    device.start("pige", size=2)
    child, bot = device.table["round"]["seats"]
    assert (child["helps"]["lift"], bot["bot"]) == (True, "strong")


def test_dark_mode_follows_the_device_until_it_is_chosen(device):
    light, dark = "rgb(253, 245, 230)", "rgb(37, 34, 51)"
    body = device.page.locator("body")
    device.go_home()
    device.tap("preferences", "theme-dark")
    device.page.reload()
    expect(body).to_have_css("background-color", dark)
    device.page.emulate_media(color_scheme="dark")
    device.tap("preferences", "theme-light")
    expect(body).to_have_css("background-color", light)
    device.tap("theme-device")
    expect(body).to_have_css("background-color", dark)
