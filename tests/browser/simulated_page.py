"""The real page on a host in memory. Both clocks stand still, except in `wait`."""

import json

from tests.host.fakes import FrontEnd

# The page's messages wait in `outbox`, and its frames come through `listener`.
_MAIN = """
import { start } from "./start.js";

window.outbox = [];
start({
  open(listener) {
    window.listener = listener;
    Promise.resolve().then(listener.opened);
    return { send: (message) => outbox.push(message), close() {} };
  },
  fetch: (route, init) => fetch(route, init),
  url: (route) => route,
});
"""
_EXCHANGE = """async (text) => {
  for (const frame of JSON.parse(text)) await listener.frame(frame);
  return JSON.stringify(outbox.splice(0));
}"""
_POINT = """(selector) => {
  const control = [...document.querySelectorAll(selector)].pop();
  if (!control || control.closest("[inert]")) return null;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def key(name):
    return f'[data-key="{name}"]'


def piece(name):
    return f'[data-control="{name}"]'


class SimulatedPage:
    """`table`, `game` and `refused` are the latest such frames. `on_step` follows each change."""

    def __init__(self, device):
        self.page = device.page
        self.on_step = lambda: None
        self.page.route(
            "**/main.js", lambda r: r.fulfill(body=_MAIN, content_type="text/javascript")
        )
        self.page.clock.install(time=0)
        self.page.clock.pause_at(1000)
        self._host = FrontEnd()
        self._client = None
        self.sent, self.game, self.table, self.refused = [], None, None, None
        device.go_home()

    @property
    def now(self):
        return self._host.clock.now()

    @property
    def moves(self):
        return [f"{sent['seat']} {sent['action']}" for sent in self.sent if sent["type"] == "play"]

    def view(self, seat):
        return next(side["view"] for side in self.game["sides"] if side["seat"] == seat)

    def request(self, kind, **fields):
        """Asks the host as this device, without the taps."""
        self._client.send(kind, **fields)
        self.wait(0)

    def open_table(self, people):
        """From the home page, seats this many people on the one device."""
        for name in ("together", "game-huit", "animal-fox"):
            self.press(key(name))
        for _ in range(people - 1):
            self.request("sit")

    def deal(self, game, **choice):
        if self.table["phase"] == "playing":
            self.request("stop")
        self.request("choose", game=game, **choice)
        self.request("start")
        self.page.locator(f".game-{game} .t-pieces > *").first.wait_for(state="attached")

    def point(self, selector):
        """The middle of that control, if it can be reached."""
        return self.page.evaluate(_POINT, selector)

    def tap(self, point):
        self.page.touchscreen.tap(*point)
        self.wait(0)

    def press(self, selector):
        """One careful tap. Gives its place."""
        self.page.locator(selector).last.wait_for(state="attached")
        self.point(selector)
        self.wait(1000)
        point = self.point(selector)
        self.tap(point)
        return point

    def count(self, selector):
        return self.page.locator(selector).count()

    def wait_for(self, selector, most_ms=30_000):
        end = self.now + most_ms
        while not self.count(selector):
            assert self.now < end, f"{selector} never came"
            self.wait(400)

    def wait(self, ms):
        clock, end = self._host.clock, self.now + ms
        if not ms:
            self._step(0)
        while self.now < end:
            self._step(min(end - self.now, clock.due_in() or ms))

    def _step(self, ms):
        """Runs both sides for `ms`, then carries messages until none is due."""
        if ms:
            self.page.clock.run_for(ms)
            self._host.clock.advance(ms)
        while True:
            frames = self._arrived()
            messages = json.loads(self.page.evaluate(_EXCHANGE, json.dumps(frames)))
            for message in messages:
                self._send(message)
            if frames or ms:
                self.on_step()
            if not messages:
                return

    def _send(self, message):
        if message["type"] in ("open", "enter"):
            self._client = self._host.client()
        self.sent.append(message)
        self._client.connection.receive(json.dumps(message).encode())
        self._host.clock.advance(0)

    def _arrived(self):
        if not self._client:
            return []
        frames, self._client.frames = self._client.frames, []
        for frame in frames:
            if frame["type"] in ("table", "game", "refused"):
                setattr(self, frame["type"], frame)
        return frames
