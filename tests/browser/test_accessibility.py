"""Every screen around the table, on the smallest phone, in light and dark: axe and fingers."""

import pytest

from tests.browser import actions
from tests.browser.audit import faults

pytestmark = pytest.mark.browser

SMALL_PHONE = {"width": 320, "height": 568}


class Tour:
    """Taps its way to each screen, and notes what is wrong there."""

    def __init__(self, device):
        self.device = device
        self.faults = {}

    def check(self, landmark, *keys):
        self.device.tap(*keys)
        self.device.page.locator(landmark).first.wait_for()
        if found := faults(self.device.page):
            self.faults[landmark] = found


def test_the_screens_before_a_game(new_device):
    device = new_device(host="localhost", viewport=SMALL_PHONE)
    tour = Tour(device)
    device.page.goto(f"{device.url}t/AAAA")
    tour.check("[data-key=code]")
    tour.check(".code-form", "code")
    tour.check(".home", "close", "home")
    tour.check("[data-sheet=profile]", "profile")
    tour.check("[data-sheet=preferences]", "close", "preferences")
    tour.check("[data-sheet=game]", "close", "game-pouilleux")
    tour.check("[data-sheet=setup]", "setup")
    tour.check("[data-sheet=rules]", "close", "rules")
    tour.check("[data-sheet=games]", "close", "close", "together")
    tour.check(".join", "game-kems")
    tour.check(".lobby", "animal-fox")
    tour.check(".qr", "invite")
    tour.check("[data-sheet=player]", "close", f"player-{device.table['players'][0]['id']}")
    tour.check(".problem", "close", "seat-here", "animal-owl")
    tour.check("[data-sheet=leave]", "home")
    assert tour.faults == {}


def test_the_screens_during_and_after_a_game(new_device):
    device, guest = new_device(viewport=SMALL_PHONE), new_device()
    tour = Tour(device)
    guest.join(device.host("pouilleux", "fox", "Marie-Clémentine", minutes=5), "owl")
    device.tap("seat-here", "animal-pig", "start")
    guest.page.close()
    tour.check(".curtain")
    device.tap("lift")
    actions.make_any(device)
    tour.check("[data-sheet=menu]", "menu")
    tour.check("[data-key=resume]", "pause")
    tour.check("[data-sheet=confirm]", "menu", "stop")
    tour.check(".gage-choice", "yes")
    tour.check(".gage-picked", f"gage-{device.table['round']['gages'][0]}")
    device.tap("replay")
    tour.check(".seeker input")
    assert tour.faults == {}
