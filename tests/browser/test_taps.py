"""Which taps count. Each case is timed to the millisecond, on a clock that the test moves."""

import pytest
from playwright.sync_api import expect

from tests.browser import actions, speech
from tests.browser.simulated_page import SimulatedPage, key, piece
from tests.browser.table_harness import PHONE, SIDEWAYS, TableHarness

pytestmark = pytest.mark.browser

# Dealt in turn to seats 1 and 0, then the card turned up. Seat 1 starts.
HUIT = "3H 2H 3S 4H 3C 5H 3D KS 4S 6C 4C 6D 4D 9D 5S JD 9H"


class Fingers:
    """Taps on a `TableHarness`, which answers when it is told to."""

    def __init__(self, harness):
        self.harness, self.page = harness, harness.page

    def on(self, name):
        box = self.harness.control(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, point, after):
        """Gives the actions that the tap sent, which are then taken as done with."""
        self.harness.wait(after)
        self.page.touchscreen.tap(*point)
        return self.sent()

    def sent(self):
        asked = self.harness.asked()
        self.page.evaluate("for (const { answer } of asked.splice(0)) answer(null)")
        return asked


@pytest.fixture
def fingers(new_device):
    harness = TableHarness(new_device(viewport=PHONE, has_touch=True, hurried=True))
    harness.stop_time()
    return Fingers(harness)


def my_turn_at_huit(harness, **helps):
    harness.deal("huit", 2, HUIT, helps=helps)
    harness.play(1, "play 3H", fresh=True)


def kems_under_way(harness):
    harness.deal("kems", 4)
    for seat in (0, 1):
        harness.play(seat, "secret wink")
    harness.play(harness.view["dealer"], "top")


def test_a_card_that_slides_under_the_finger_is_not_laid(fingers):
    harness = fingers.harness
    # The hand then lies in one row, before and after.
    fingers.page.set_viewport_size(SIDEWAYS)
    for link_ms, again_ms in [(0, 250), (800, 100)]:
        my_turn_at_huit(harness)
        point = fingers.on("4H")
        assert fingers.tap(point, after=2000) == ["0 play 4H"]
        harness.wait(link_ms)
        harness.play(0, "play 4H", fresh=True)
        assert fingers.tap(point, after=again_ms) == []
        assert harness.page.locator(".ignored-tap").count() == 1
        assert fingers.tap(point, after=300) == []
        assert len(fingers.tap(point, after=500)) == 1
        assert harness.page.locator(".ignored-tap").count() == 0


def test_a_doubled_tap_lifts_a_card_and_a_later_tap_or_a_drag_lays_it(fingers):
    harness, mouse = fingers.harness, fingers.page.mouse
    my_turn_at_huit(harness, lift=True)
    point = fingers.on("5H")
    assert fingers.tap(point, after=2000) + fingers.tap(point, after=400) == []
    assert harness.control("5H").get_attribute("aria-pressed") == "true"
    assert fingers.tap(point, after=500) == ["0 play 5H"]

    assert fingers.tap(point, after=2000) == []
    mouse.move(*point)
    mouse.down()
    mouse.move(point[0], point[1] - 250, steps=2)
    mouse.up()
    assert fingers.sent() == ["0 play 5H"]


def test_a_mashed_call_is_made_once_and_a_drummed_packet_goes_on(fingers):
    kems_under_way(fingers.harness)
    point = fingers.on("kems")
    assert fingers.tap(point, after=2000) == ["0 kems"]
    assert [fingers.tap(point, after=300) for _ in range(6)] == [[]] * 6

    fingers.harness.deal("bataille", 2)
    point = fingers.on("flip@0")
    assert fingers.tap(point, after=9000) == ["0 flip"]
    assert [len(fingers.tap(point, after=250)) for _ in range(4)] == [0, 1, 0, 1]


def test_a_fast_player_is_never_slowed(fingers):
    harness = fingers.harness
    kems_under_way(harness)
    harness.wait(2000)
    # Each swap gives away the card just taken, from the same place in the hand.
    for place in range(3):
        own, other = actions.hand_of(harness.view)[0], harness.view["zones"]["table"][place]
        assert fingers.tap(fingers.on(own), after=160) == []
        assert fingers.tap(fingers.on(other), after=100) == [f"0 swap {own} {other}"]
        harness.play(0, f"swap {own} {other}")
    assert fingers.tap(fingers.on("gesture wink"), after=50) == ["0 gesture wink"]

    harness.deal("snap", 3, seat=None, holds=[0, 1, 2])
    turn = harness.view["facts"]["turn"]
    assert fingers.tap(fingers.on(f"flip@{turn}"), after=2000) == [f"{turn} flip"]
    harness.play(turn, "flip")
    calls = [fingers.tap(fingers.on(f"snap@{seat}"), after=30) for seat in (1, 0, 1, 0, 2)]
    assert calls == [["1 snap"], ["0 snap"], [], [], ["2 snap"]]


def test_a_clumsy_tap_counts_once_and_a_resting_thumb_never(fingers):
    harness = fingers.harness
    devtools = fingers.page.context.new_cdp_session(fingers.page)

    def touch(kind, *points, finger=0):
        touches = [{"x": x, "y": y, "id": finger} for x, y in points]
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    def press(name, ms=0, slide=0, finger=0):
        harness.wait(2000)
        x, y = fingers.on(name)
        touch("Start", (x, y), finger=finger)
        harness.wait(ms)
        touch("Move", (x, y + slide), finger=finger)
        touch("End", (x, y + slide), finger=finger)
        return fingers.sent()

    my_turn_at_huit(harness)
    assert press("draw", slide=200) == press("draw", ms=900) == ["0 draw"]
    assert press("5H", slide=18) == press("5H", slide=-250) == ["0 play 5H"]

    thumb = fingers.on("4H")
    touch("Start", thumb)
    assert press("draw", ms=100, finger=1) == ["0 draw"]
    touch("End", thumb)
    assert fingers.sent() == []

    harness.deal("bataille", 2)
    assert press("flip@0", slide=-150) == ["0 flip"]
    harness.deal("menteur", 2)
    assert (press("accuse", slide=18), press("accuse", slide=-200)) == (["0 accuse"], [])


def test_keys_and_screen_readers_are_not_judged_but_a_held_enter_acts_once(fingers):
    harness, page = fingers.harness, fingers.page
    kems_under_way(harness)
    for _ in range(2):
        page.keyboard.press("k")
        assert fingers.sent() == ["0 kems"]
        harness.control("kems").dispatch_event("click", {"detail": 1})
        assert fingers.sent() == ["0 kems"]
    harness.control("kems").focus()
    for expected in (["0 kems"], [], []):
        page.keyboard.down("Enter")
        assert fingers.sent() == expected


def test_the_digits_of_an_azerty_keyboard_need_no_shift(fingers):
    kems_under_way(fingers.harness)
    keyboard = fingers.page.context.new_cdp_session(fingers.page)
    for typed, code, sign in [("&", "Digit1", "wink"), ("_", "Digit8", "cough")]:
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": typed, "code": code})
        assert fingers.sent() == [f"0 gesture {sign}"]


@pytest.fixture
def shared(new_device):
    device = new_device(has_touch=True, hurried=True)
    speech.install(device, speech.ANDROID)
    screen = SimulatedPage(device)
    screen.open_table(people=2)
    return screen


def take_turn(screen, choose):
    """The next player lifts the curtain and acts. Gives the place of their last tap."""
    screen.wait_for(".curtain")
    screen.press(key("lift"))
    view = screen.view(screen.game["shown_seat"])
    return [screen.press(piece(name)) for name in actions.taps_for(view, choose(view))][-1]


def lay(view):
    return next(action for action in view["legal"] if action.startswith("play"))


def test_an_accusation_is_shown_to_all_and_the_curtain_stays_down_over_a_masher(shared):
    shared.deal("menteur", size=2)
    for _ in range(2):
        take_turn(shared, lay)
    accused_card = shared.moves[-1].split()[-1]
    point = take_turn(shared, lambda _: "accuse")

    seen = False
    for index, pause in enumerate([200] * 15 + [800] * 3):
        assert not shared.count("button.t-piece")
        seen |= shared.count(f'.t-card use[href="#card-{accused_card}"]') > 0
        shared.wait(pause)
        shared.tap((point[0] + (-1) ** index * 40, point[1]))
    assert seen
    assert shared.count(".curtain")
    # The masher's finger is on the button, and one pause is all that it takes.
    shared.wait(1000)
    shared.tap(point)
    assert not shared.count(".curtain")


def test_the_curtain_and_a_pause_are_read_aloud(shared):
    shared.deal("menteur", size=2)
    shared.wait_for(".curtain")
    shared.request("pause")
    curtain, pause = speech.heard(shared)[-2:]
    assert curtain.startswith("À toi, ")
    assert curtain.endswith("fermez les yeux.")
    assert "demandé une pause" in pause


def test_a_question_is_shown_to_all_and_a_fished_card_to_its_owner_alone(shared):
    def ask_in_vain(view):
        other = 1 - view["seat"]
        held = {card[:-1] for card in actions.hand_of(shared.view(other))}
        return next(action for action in view["legal"] if action.split()[-1] not in held)

    shared.deal("pige", size=2)
    take_turn(shared, ask_in_vain)
    assert shared.count(".t-bubble")
    assert not shared.count("button.t-piece")

    seat = shared.game["shown_seat"]
    before = set(actions.hand_of(shared.view(seat)))
    take_turn(shared, lambda _: "fish")
    [fished] = set(actions.hand_of(shared.view(seat))) - before
    shared.wait(1200)
    assert shared.count(piece(fished))
    shared.wait_for(".curtain")
    assert not shared.count(f'#screen use[href="#card-{fished}"]')


def test_tiles_sheets_and_switches_take_a_doubled_tap_for_one(new_device):
    screen = SimulatedPage(new_device(has_touch=True, hurried=True))

    def double_tap(name):
        point = screen.press(key(name))
        screen.wait(200)
        screen.tap(point)

    double_tap("game-huit")
    assert (screen.count("dialog"), screen.sent) == (1, [])
    double_tap("close")
    assert screen.count("dialog") == 0
    double_tap("preferences")
    double_tap("four-colour")
    expect(screen.page.locator(key("four-colour"))).to_be_checked()
