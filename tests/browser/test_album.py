"""« Mon carnet »: from a deed at the table to a child's own album, and back to the table."""

import pytest
from playwright.sync_api import expect

from tests.browser import actions
from tests.browser.audit import faults
from tests.browser.devices import PHONE
from tests.browser.screen_sizes import assert_fits

pytestmark = [
    pytest.mark.browser,
    pytest.mark.parametrize("server_settings", [{"seed": 1, "speed": 20}]),
]

SIX_FLIPS = {"pack": 12, "ending": "one_pass"}
ALL_BUT_ONE = {"bataille": ["tricks", "bataille", "double", "win"]}
CHILDREN = [
    {"id": "eloi", "animal": "fox", "name": "Éloi", "stickers": ALL_BUT_ONE},
    {"id": "zoe", "animal": "owl", "name": "Zoé"},
]


def become(device, child):
    device.go_home()
    device.tap(f"profile-{child}")


def places(device, state):
    return device.page.locator(f".album-place.{state}")


def backs_on_the_table(device):
    uses = device.page.locator('.table-box use[href^="#card-back"]')
    return set(uses.evaluate_all("all => all.map((use) => use.getAttribute('href'))"))


def test_a_sticker_fills_one_childs_page_and_gives_only_that_child_a_back(device):
    page = device.page
    device.go_home()
    device.remember("profiles", CHILDREN)
    device.start("bataille", options=SIX_FLIPS)
    assert backs_on_the_table(device) == {"#card-back"}
    actions.play(device)
    device.wait_for_end()

    # A reload loses no celebration, and what he already had is not celebrated again.
    page.reload()
    reward = page.locator(".ending .reward")
    expect(reward).to_contain_text("Un nouvel autocollant")
    assert "sticker-bataille-finish" in reward.locator("img").get_attribute("src")
    assert reward.locator('use[href="#card-back-bataille"]').count() == 1
    assert_fits(page, "reward")
    page.set_viewport_size({"width": 568, "height": 320})
    expect(reward).to_be_in_viewport(ratio=1)
    page.set_viewport_size(PHONE)

    reward.click()
    expect(page.locator("dialog[open] h2")).to_have_text("Le carnet d’Éloi")
    expect(places(device, "earned")).to_have_count(6)
    page.wait_for_function("[...document.images].every((image) => image.naturalWidth > 0)")
    device.tap("back")
    expect(device.control("back")).to_have_attribute("aria-pressed", "true")
    assert faults(page) == []
    device.tap("page-snap", "sticker-pool")
    expect(page.locator(".album-caption")).to_contain_text("Ton défi")
    assert_fits(page, "album")
    page.keyboard.press("Escape")
    device.tap("again")
    page.locator(".ending").wait_for(state="detached")
    device.until(lambda: backs_on_the_table(device) == {"#card-back-bataille"})

    become(device, "zoe")
    device.tap("album", "page-bataille", "back")
    expect(page.locator(".album-caption")).to_contain_text("Remplis la page")
    expect(places(device, "empty")).to_have_count(6)
    page.keyboard.press("Escape")
    device.tap("game-reussite", "play")
    device.wait_for_cards()
    assert backs_on_the_table(device) == {"#card-back"}


def test_two_children_on_one_device_each_get_what_they_earned(device):
    device.go_home()
    device.remember("profiles", [child | {"stickers": {}} for child in CHILDREN])
    device.remember("setup.bataille", {"options": SIX_FLIPS})
    device.tap("together", "game-bataille", "profile-zoe", "seat-here", "profile-eloi", "start")
    device.wait_for_cards()

    def to_flip():
        return [side["view"] for side in device.game["sides"] if "flip" in side["view"]["legal"]]

    while not device.view["outcome"]:
        frame = device.game
        if views := to_flip():
            actions.wait_for_animations(device)
            actions.make(device, "flip", view=views[0])
        device.until(lambda frame=frame: device.game is not frame)
    expect(device.page.locator(".ending .reward")).to_have_count(2)
    assert_fits(device.page, "two-rewards")
    seats = [seat["name"] for seat in device.table["round"]["seats"]]
    (winner,) = device.view["outcome"]["winners"]
    kept = {child["name"]: child["stickers"]["bataille"] for child in device.recall("profiles")}
    assert all("finish" in stickers for stickers in kept.values())
    assert [name for name, stickers in kept.items() if "win" in stickers] == [seats[winner]]
    device.go_home()
    expect(device.control("album").locator(".album-news")).to_be_visible()
