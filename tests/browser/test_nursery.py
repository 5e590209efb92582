"""La Bataille of the nursery school, as a four-year-old plays it."""

import pytest
from playwright.sync_api import expect

from carnet.room.tutorial import script_of
from tests.browser import actions, speech

pytestmark = pytest.mark.browser


@pytest.fixture
def server_settings():
    return {"seed": 1, "speed": 20}


def test_the_switch_for_small_children_leads_to_a_guided_deal_that_counts_after_a_mistake(device):
    speech.install(device, speech.ANDROID)
    page = device.page
    device.go_home()
    device.tap("game-bataille", "setup", "small-children", "close", "learn")
    pointed = page.locator(".t-table:not([data-telling]) [data-pointed]")
    pointed.click(force=True)
    expect(pointed).to_have_attribute("data-control", "take-0")
    faces = page.locator(".t-card use").evaluate_all("all => all.map((use) => use.href.baseVal)")
    assert {face[:-1] for face in faces} >= {"#card-number-5", "#card-number-2"}

    before = len(speech.heard(device))
    actions.tap(device, "take-1")
    expect(page.locator(".b-mark")).to_have_count(5 + 2)
    actions.tap(device, "flip@0")
    device.until(lambda: len(speech.heard(device)) >= before + 3)
    assert speech.heard(device)[before + 1 : before + 3] == ["1", "2"]
    assert device.view["legal"] == ["take 0"]
    assert page.locator(".b-mark").count() == 5 + 2

    while not page.locator(".ending").count():
        pointed.click(force=True)
        pointed.or_(page.locator(".ending")).first.wait_for()
    assert device.game["stamp"][0] == len(script_of("bataille", small_children=True).steps)

    device.tap("again")
    device.until(lambda: device.game["round"] == 2)
    wanted = {"pack": 24, "ending": "one_pass", "judges": [0]}
    assert wanted.items() <= device.view["options"].items()
