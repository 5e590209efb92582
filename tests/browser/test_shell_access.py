"""Every screen around the table, on the smallest phone, in light and dark: axe and fingers."""

import pytest

from tests.browser.audit import faults

pytestmark = pytest.mark.browser

SMALL_PHONE = {"width": 320, "height": 568}


class Tour:
    """Taps its way to each screen, and notes what is wrong there."""

    def __init__(self, device):
        self.device = device
        self.faults = {}

    def visit(self, landmark, *keys):
        self.device.tap(*keys)
        self.device.page.locator(landmark).first.wait_for()
        if found := faults(self.device.page):
            self.faults[landmark] = found


def test_the_screens_before_a_game(new_device):
    device = new_device(host="localhost", viewport=SMALL_PHONE)
    tour = Tour(device)
    device.page.goto(f"{device.url}t/AAAA")
    tour.visit("[data-key=code]")
    tour.visit(".code-form", "code")
    tour.visit(".home", "close", "home")
    tour.visit("[data-sheet=profile]", "profile")
    tour.visit("[data-sheet=preferences]", "close", "preferences")
    tour.visit("[data-sheet=game]", "close", "game-pouilleux")
    tour.visit("[data-sheet=setup]", "setup")
    tour.visit("[data-sheet=rules]", "close", "rules")
    tour.visit("[data-sheet=games]", "close", "close", "together")
    tour.visit(".join", "game-kems")
    tour.visit(".lobby", "animal-fox")
    tour.visit(".qr", "invite")
    tour.visit("[data-sheet=player]", "close", f"player-{device.table['players'][0]['id']}")
    tour.visit(".problem", "close", "seat-here", "animal-owl")
    tour.visit("[data-sheet=leave]", "home")
    assert tour.faults == {}


def test_the_screens_during_and_after_a_game(new_device):
    device, guest = new_device(viewport=SMALL_PHONE), new_device()
    tour = Tour(device)
    guest.join(device.host("pouilleux", "fox", "Marie-Clémentine", minutes=5), "owl")
    device.tap("seat-here", "animal-pig", "start")
    guest.page.close()
    tour.visit(".curtain")
    tour.visit("[data-sheet=menu]", "menu")
    tour.visit("[data-key=resume]", "pause")
    tour.visit("[data-sheet=confirm]", "menu", "stop")
    tour.visit(".gage-choice", "yes")
    tour.visit(".gage-picked", f"gage-{device.table['round']['gages'][0]}")
    device.tap("replay")
    tour.visit(".reel input")
    assert tour.faults == {}
