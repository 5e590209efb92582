"""One phone, tablet or screen, driven as its owner would."""

import json
import time

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}
# Chromium itself logs each attempt to reach a server that is down.
RECONNECTING = "WebSocket connection to"
# A test taps faster than anyone could, and web/tap_rule.js would ignore it. This dates each press
# a minute after the one before, so that each is a tap of its own on a screen that has been seen.
UNHURRIED = """(() => {
  let late = 60_000;
  addEventListener("pointerdown", () => { late += 60_000; }, true);
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => performance.now() + late });
})()"""
SET_TIME_PLAYED = """(ms) => {
  const none = { day: new Date().toDateString(), extra_ms: 0, until: 0, match: "" };
  const stored = JSON.parse(localStorage["carnet.time_played"] ?? "{}").value;
  const value = { ...none, ...stored, ms };
  localStorage["carnet.time_played"] = JSON.stringify({ version: 1, value });
}"""


class Device:
    """`table` and `game` are the latest frames that the page received; `sent` is what it asked."""

    def __init__(self, context, url, hurried=False):
        """The taps of a `hurried` device keep their true times."""
        if not hurried:
            context.add_init_script(UNHURRIED)
        self.context = context
        self.url = url
        self.errors = []
        self.sent = []
        self.table = self.game = None
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        self.page.on("console", self._hear_console)
        self.page.on("websocket", self._watch)

    def _hear_console(self, message):
        if message.type == "error" and RECONNECTING not in message.text:
            self.errors.append(f"{message.text} ({message.location['url']})")

    def _watch(self, socket):
        socket.on("framereceived", self._receive)
        socket.on("framesent", lambda text: self.sent.append(json.loads(text)))

    def _receive(self, text):
        frame = json.loads(text)
        if frame["type"] in ("table", "game"):
            setattr(self, frame["type"], frame)

    @property
    def view(self):
        return self.game["sides"][0]["view"]

    def until(self, condition, seconds=60):
        """Lets the page run until `condition()` holds."""
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, "the awaited state never came"
            self.page.wait_for_timeout(15)

    def control(self, key):
        """The control with this `data-key` in the topmost sheet, or else on the screen."""
        top = "body > dialog[open]:last-of-type, body:not(:has(dialog[open])) > #screen"
        return self.page.locator(top).locator(f'[data-key="{key}"]')

    def tap(self, *keys):
        for key in keys:
            self.control(key).click()

    def go_home(self):
        self.page.goto(self.url)
        self.control("together").wait_for()

    def remember(self, name, value):
        """Stores a setting, as an earlier visit would have. Needs a loaded page."""
        stored = json.dumps({"version": 1, "value": value})
        self.page.evaluate("([k, v]) => localStorage.setItem(k, v)", [f"carnet.{name}", stored])

    def recall(self, name):
        return self.page.evaluate("(key) => JSON.parse(localStorage[key]).value", f"carnet.{name}")

    def set_time_played(self, ms):
        """In one step, since the page counts by itself and may not have stored anything yet."""
        self.page.evaluate(SET_TIME_PLAYED, ms)

    def change_profile(self, **fields):
        """Changes the first child's stored profile. Needs a loaded page."""
        first, *others = self.recall("profiles")
        self.remember("profiles", [first | fields, *others])

    def start(self, game, *, guided=False, helps=None, **setup):
        """Starts `game` against bots. `setup` is size, options, minutes or gages."""
        self.go_home()
        self.remember(f"setup.{game}", setup)
        if helps:
            self.change_profile(helps=helps)
        self.game = None
        self.tap(f"game-{game}", "learn" if guided else "play")
        if self.control("yes").count():  # An unfinished match of this game is given up.
            self.tap("yes")
        self.wait_for_cards()

    def host(self, game, animal=None, name="", **setup):
        """Opens a table, as a player or else as its shared screen. Gives its code."""
        self.go_home()
        self.remember(f"setup.{game}", setup)
        self.tap("together", f"game-{game}")
        self.sit(animal, name)
        return self.table["code"]

    def join(self, code, animal=None, name=""):
        self.page.goto(f"{self.url}t/{code}")
        self.sit(animal, name)

    def sit(self, animal, name=""):
        if name:
            self.control("name").fill(name)
        self.tap(f"animal-{animal}" if animal else "screen")
        self.page.locator(".lobby, .play").wait_for()

    def wait_for_cards(self):
        self.page.locator(".table-box .t-pieces > *").first.wait_for(state="attached")
        self.until(lambda: self.game is not None)

    def wait_for_end(self):
        self.page.locator(".ending").wait_for()
