"""Faces at a shared table, and the praise that ends its match."""

import pytest
from playwright.sync_api import expect

from tests.browser import actions, speech
from tests.browser.audit import faults

pytestmark = pytest.mark.browser


@pytest.fixture
def server_settings():
    return {"seed": 1, "speed": 4}


def test_a_face_is_seen_by_all_until_the_host_turns_them_off_and_the_loser_is_praised(new_device):
    host, guest = new_device(), new_device(viewport={"width": 320, "height": 568})
    for device in (host, guest):
        speech.install(device, speech.ANDROID)
    guest.join(host.host("bataille", "fox", size=2, minutes=20), "owl", "<b>Zoé")
    host.tap("start")
    guest.wait_for_cards()
    guest.tap("faces")
    assert faults(guest.page) == []
    guest.tap("face-love")
    pulled = host.page.locator(".pulled-face")
    assert pulled.get_attribute("aria-label") == "<b>Zoé\u00a0: Des cœurs"
    assert guest.page.locator(".top-bar").bounding_box()["height"] < 60

    guest.tap("faces")
    host.tap("menu", "allow-faces", "close")
    expect(guest.page.locator('dialog, [data-key="faces"]')).to_have_count(0)

    by_seat = {device.view["seat"]: device for device in (host, guest)}
    for made in range(2):
        actions.make(by_seat[host.view["facts"]["turn"]], "flip")
        host.until(lambda made=made: host.game["stamp"][0] > made)
    host.tap("menu", "stop", "yes")
    host.wait_for_end()
    winner = by_seat.pop(*host.view["outcome"]["winners"])
    (loser,) = by_seat.values()
    praise = "Bien joué\u00a0! Tu as joué ton tour."
    expect(loser.page.locator(".praise")).to_have_text(praise)
    assert praise in speech.heard(loser)[-1]
    winner.wait_for_end()
    assert winner.page.locator(".praise").count() == 0
