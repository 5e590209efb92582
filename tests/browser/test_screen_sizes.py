"""Every screen and sheet, with a timer and the longest names, on screens of each size."""

import pytest

from tests.browser import actions
from tests.browser.classroom import invitation, open_class, scan
from tests.browser.screen_sizes import LONGEST_NAME, MORE_SCREENS, SCREENS, Screen, ScreenCheck
from tests.browser.test_parents import answer_the_gate

pytestmark = pytest.mark.browser

WIDEST_CODE = "WMWW"

# Whether an element can be seen and tapped where it is, with no scrolling.
IN_SIGHT = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const at = (share) => document.elementFromPoint(x + width / 2, y + height * share);
  const shares = height > innerHeight / 2 ? [0.5] : [0.1, 0.9];
  return shares.every((share) => element.contains(at(share)));
}"""


class Tour(ScreenCheck):
    def __init__(self, device, thorough):
        super().__init__(device.page, SCREENS | (MORE_SCREENS if thorough > 1 else {}))
        self.device = device

    def visit(self, name, landmark, *keys, in_sight=None):
        """Taps its way to a screen. What `in_sight` selects must need no scrolling."""
        self.device.tap(*keys)
        self.page.locator(landmark).first.wait_for()

        def unseen(_):
            found = self.page.locator(in_sight).all() if in_sight else []
            assert found or not in_sight
            return [f"out of sight: {in_sight}" for each in found if not each.evaluate(IN_SIGHT)]

        self.check(name, unseen)

    def sheet(self, name, *keys, **wanted):
        self.visit(name, f"[data-sheet={name}]", *keys, **wanted)


@pytest.fixture
def tour(new_device, thorough):
    return Tour(new_device(host="localhost"), thorough)


def test_the_screens_at_home(tour):
    tour.page.goto(f"{tour.device.url}t/AAAA")
    tour.visit("no-table", "[data-key=code]")
    tour.visit("code", ".code-form", "code")
    tour.visit("home", ".home", "close", "home")
    tour.sheet("profile", "profile")
    tour.sheet("preferences", "close", "preferences")
    tour.sheet("booklet", "close", "booklet")
    assert _focus_hidden(tour, Screen(640, 360)) + _focus_hidden(tour, SCREENS["small"]) == []
    tour.sheet("game", "close", "game-huit", in_sight="dialog [data-key=play]")
    tour.sheet("setup", "setup")
    tour.sheet("rules", "close", "rules")
    tour.sheet("games", "close", "close", "together")
    tour.visit("join", ".join", "game-kems")
    assert not tour.faults, tour.report()


def test_the_screens_of_a_class(tour, new_device, thorough):
    teacher, pupil = tour.device, Tour(new_device(), thorough)
    open_class(teacher, f"{LONGEST_NAME}\nTom\nZoé", "game-pige", per_device=2)
    scan(pupil.device, *invitation(teacher))
    pupil.visit("class-names", ".name-grid")
    pupil.visit("class-animal", ".animal-grid", "pupil-1")
    pupil.visit("class-ready", ".class-game", "animal-fox", "alone")
    tour.visit("class-live", "[data-phase=playing]", "start")
    tour.sheet("class-pupil", "pupil-1")
    tour.sheet("class-menu", "close", "menu")
    assert not tour.faults | pupil.faults, f"{tour.report()}\n{pupil.report()}"


def test_the_screens_of_a_table(tour, new_device, monkeypatch):
    monkeypatch.setattr("carnet.host.codes.new_code", lambda *_, **__: WIDEST_CODE)
    device, guest = tour.device, new_device()
    code = device.host("pouilleux", "fox", LONGEST_NAME, minutes=20, size=6)
    guest.join(code, "owl", LONGEST_NAME)
    tour.visit("lobby", ".lobby", in_sight="[data-key=start]")
    tour.visit("invite", ".qr", "invite")
    tour.sheet("player", "close", f"player-{device.table['players'][0]['id']}")
    tour.sheet("leave", "close", "home")
    tour.sheet("seat-here", "close", "seat-here")
    device.tap("animal-pig", "start")
    tour.visit("curtain", ".curtain", in_sight="[data-key=lift], .top-bar button")
    guest.page.close()
    device.tap("lift")
    new_device().join(code, "dog", LONGEST_NAME)
    device.control("give").wait_for()
    tour.check("someone-away", lambda screen: _bar_faults(tour.page, screen))
    tour.visit("give-a-seat", "[data-key=someone-else]", "give")
    device.tap("no")
    actions.make_any(device)
    tour.sheet("menu", "menu")
    tour.visit("pause", "[data-key=resume]", "pause")
    tour.sheet("confirm", "menu", "stop")
    tour.visit("ending", ".gage-choice", "yes", in_sight=".ending h2")
    tour.visit("folded-ending", ".folded-end", "fold")
    tour.page.locator(".folded-end button").click()
    tour.visit("replay", ".seeker input", "replay")
    assert not tour.faults, tour.report()


def test_the_screens_of_a_family(tour):
    device = tour.device
    device.go_home()
    child = {"name": LONGEST_NAME, "age": "9-12", "stickers": {"snap": ["pool"]}}
    animals = ("fox", "owl", "pig")
    device.remember("profiles", [child | {"id": each, "animal": each} for each in animals])
    device.remember("play_time", 15)
    device.start("huit")
    tour.visit("who-is-playing", ".who-plays", "home")
    tour.sheet("album", "album")
    tour.sheet("gate", "close", "parents")
    answer_the_gate(device)
    tour.sheet("parents")
    tour.sheet("new-profile", "add-child")
    tour.visit("join-as-a-child", ".join", "close", "close", "together", "game-huit")
    device.set_time_played(15 * 60_000)
    tour.visit("rest", ".rest", "home")
    assert not tour.faults, tour.report()


def _bar_faults(page, screen):
    box = page.locator(".top-bar").bounding_box()
    thickness = min(box["width"], box["height"])
    return [f"the bar is {thickness} px thick"] if thickness > screen.bar else []


def _focus_hidden(tour, screen):
    """Tabs through the open sheet, and lists the controls that are out of sight when focused."""
    tour.resize(screen)
    controls = tour.page.locator("dialog .sheet-body :is(button, input, a)")
    controls.first.focus()
    hidden = []
    for _ in range(controls.count() - 1):
        tour.page.keyboard.press("Tab")
        hidden += tour.page.evaluate(
            f"({IN_SIGHT})(document.activeElement) ? [] : [document.activeElement.outerHTML]"
        )
    return hidden
