"""Makes any action at the table as a person would, by clicking or with the keyboard alone."""

import time
from collections import Counter

from playwright.sync_api import Error as PlaywrightError

from tests.browser.conftest import PATIENCE_MS

# More than any table has controls.
MOST_TABS = 90
# How long to reach for a control that may have gone.
REACH_MS = 5000
TABS_TO = """id => {
    const all = [...document.querySelectorAll(".t-table button")];
    const from = all.indexOf(document.activeElement);
    return from < 0 ? null : all.findIndex((button) => button.dataset.control === id) - from;
}"""


def control(device, name):
    return device.page.locator(f'.t-table [data-control="{name}"]')


def taps_for(view, action):
    """The `data-control` of each thing to tap, in order."""
    verb, *words = action.split()
    if verb in ("flip", "snap", "pool", "tie"):
        return [f"{verb}@{view['seat']}"]
    if verb == "take":
        return [f"take-{words[0]}"]
    if verb in ("pair", "swap", "show"):
        return words
    if verb == "play":
        return [words[0], *(f"suit:{suit}" for suit in words[1:])]
    if verb == "ask":
        card = next(card for card in hand_of(view) if card[:-1] == words[1])
        return [card] if view["players"] == 2 else [card, f"seat:{words[0]}"]
    if words and verb in ("draw", "place"):
        return [f"{'back' if verb == 'draw' else 'cell'}:{words[0]}"]
    return [action]


def hand_of(view):
    return view["zones"][f"hand/{view['seat']}"]


def tap(device, name):
    """A real click in the control's middle: it lands on whatever lies on top there."""
    control(device, name).click(force=True)


def type_on(device, name):
    """Tabs to the control, and presses Enter."""
    page = device.page
    control(device, name).wait_for()
    for _ in range(MOST_TABS):
        tabs = page.evaluate(TABS_TO, name)
        if tabs == 0:
            page.keyboard.press("Enter")
            return
        for _ in range(abs(tabs or 1)):
            page.keyboard.press("Shift+Tab" if tabs and tabs < 0 else "Tab")
    raise AssertionError(f"the keyboard never reached {name}")


def make(device, action, touch=tap, view=None):
    """Makes `action`. Pass a seat's `view` if the device holds several."""
    for name in taps_for(view or device.view, action):
        touch(device, name)


def make_any(device):
    """One move for the hand that is showing. A match with none has no winner, and no gage."""

    def view():
        shown = device.game["shown_seat"]
        return next(side["view"] for side in device.game["sides"] if side["seat"] == shown)

    device.wait_for_cards()
    device.until(lambda: plain_move(view()))
    wait_for_animations(device)
    make(device, plain_move(view()), view=view())


def wait_for_animations(device):
    """Until no event is queued, and the table shows the latest frame."""
    device.page.locator(".t-table:not([data-telling])").wait_for()


def plain_move(view):
    """What a plain player does now, or None."""
    legal = view["legal"]
    if view["game"] == "kems":
        return _kems_move(view)
    if view["game"] == "snap":
        return "flip" if "flip" in legal else None
    return next((action for action in legal if action != "carte"), None)


def _kems_move(view):
    legal, hand = view["legal"], hand_of(view)
    for action in legal:
        if action.split()[0] in ("secret", "top", "show"):
            return action
    if view["facts"]["phase"] != "swap" or not hand:
        return None
    seen = Counter(card[:-1] for card in hand + hand + view["zones"]["table"])
    wanted = seen.most_common(1)[0][0]
    spare = [card for card in hand if card[:-1] != wanted]
    useful = [card for card in view["zones"]["table"] if card[:-1] == wanted]
    if spare and useful:
        return f"swap {spare[0]} {useful[0]}"
    if "balayette" in legal:
        return "balayette"
    return None if spare else f"gesture {view['facts']['secret']}"


def play(device, done=None, touch=tap, choose=plain_move, seconds=300):
    """Plays until `done()`, or else to the end. Gives the actions made."""
    made = []
    deadline = time.monotonic() + seconds

    def finished():
        return device.view["outcome"] is not None or (done is not None and done())

    while not finished():
        assert time.monotonic() < deadline, f"still playing after {made[-5:]}"
        device.until(lambda: finished() or choose(device.view), seconds)
        wait_for_animations(device)
        view = device.view
        action = None if finished() else choose(view)
        if action and _try(device, view, action, touch):
            made.append(action)
    return made


def _try(device, view, action, touch):
    """In a race a card may go before it is reached, and the game may end at any moment."""
    asked = len(device.sent)
    for name in taps_for(view, action):
        try:
            device.page.set_default_timeout(REACH_MS)
            touch(device, name)
        except PlaywrightError:
            if device.view is view:
                raise
            device.page.keyboard.press("Escape")
            return False
        finally:
            device.page.set_default_timeout(PATIENCE_MS)
    device.until(lambda: device.view is not view)
    return any(request["type"] == "play" for request in device.sent[asked:])
