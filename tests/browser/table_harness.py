"""The card table alone, fed by a match that the test plays move by move."""

import carnet
from carnet.engine.cards import NAMES
from carnet.games import find_game
from carnet.room.players import ANIMALS
from tests.browser.actions import control

NO_HELP = {"lit": False, "lift": False, "auto": False, "more_time": False, "head_start_ms": 0}
# The sizes left to the table beside the top bar.
SMALL = {"width": 320, "height": 520}
PHONE = {"width": 390, "height": 796}
SIDEWAYS = {"width": 790, "height": 390}
TV = {"width": 1920, "height": 1032}

_MOUNT = """async (game) => {
  const load = (name) => import(new URL(`static/web/${name}.js`, document.baseURI));
  const [{ loadLayout }, { CardTable }, { ShownState }] = await Promise.all(
    ["api", "table/card_table", "table/shown_state"].map(load),
  );
  if (!window.place) {
    window.place = document.body.appendChild(document.createElement("main"));
    place.className = "table-box";
    place.style.cssText = "position: fixed; inset: 0";
    const title = place.appendChild(document.createElement("h1"));
    title.textContent = game;
    title.style.cssText = "position: absolute; clip-path: inset(50%)";
    document.getElementById("screen").style.display = "none";
  }
  window.table?.destroy();
  window.asked = [];
  const send = (seat, action) => new Promise((answer) => asked.push({ seat, action, answer }));
  const shown = new ShownState();
  window.table = new CardTable(place, { game, layout: await loadLayout(game), shown, send });
  window.feed = ({ players, ...frame }) => {
    shown.receive(frame);
    shown.show(players);
  };
}"""


def stacked(game, players, ends):
    """The game's whole pack. `ends` is its first cards, or else "… " and its last."""
    first, _, last = (part.split() for part in ends.partition("…"))
    spec = find_game(game)
    defaults = {name: option.default for name, option in spec.options.items()}
    pack = [NAMES[card] for card in spec.pack(players, defaults)]
    return first + [card for card in pack if card not in first + last] + last


class TableHarness:
    def __init__(self, device):
        self.device = device
        self.page = device.page
        device.go_home()

    def stop_time(self):
        """From now on, only `wait` moves the event queue on."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(1000)

    def wait(self, ms):
        self.page.clock.run_for(ms)

    def deal(self, game, players, ends=None, seed=3, **manner):
        deck = stacked(game, players, ends) if ends else None
        self.mount(carnet.new(game, players=players, seed=seed, deck=deck), **manner)

    def mount(self, match, seat=0, holds=None, helps=None):
        """Shows `match` from `seat`. `holds` is the seats that the device acts for."""
        self.match, self.seat = match, seat
        self.holds = holds or ([] if seat is None else [seat])
        self.players = [
            {"name": "", "twin": 0, "animal": animal, "away": False, "stand_in": False}
            | {"helps": NO_HELP | (helps if helps and index == 0 else {})}
            for index, animal in enumerate(ANIMALS[: match.players])
        ]
        self._events_sent = 0
        self.page.evaluate(_MOUNT, match.game)
        self.show(fresh=True)

    @property
    def view(self):
        return self.match.view(self.seat).to_dict()

    def frame(self, fresh=False, view=None):
        """All that is new, as the room would send it, with the players."""
        events = self.match.events(self.seat)
        drawn = {"seat": self.seat, "view": view or self.view}
        sides = [drawn | {"events": events[self._events_sent :]}] + [
            {"seat": seat, "view": self.match.view(seat).to_dict(), "events": []}
            for seat in self.holds
            if seat != self.seat
        ]
        self._events_sent = len(events)
        return {"sides": sides, "fresh": fresh, "speed": 1, "stamp": [0, 0]} | {
            "shown_seat": self.seat,
            "players": self.players,
        }

    def show(self, fresh=False, view=None):
        self.page.evaluate("frame => feed(frame)", self.frame(fresh, view))

    def play(self, seat, action, fresh=False):
        self.match.play(seat, action)
        self.show(fresh)

    def asked(self):
        """The actions that await an answer."""
        return self.page.evaluate("asked.map(({ seat, action }) => `${seat} ${action}`)")

    def answer(self):
        """Answers as the room would."""
        for request in self.asked():
            seat, action = request.split(" ", 1)
            refusal = None
            try:
                self.play(int(seat), action)
            except carnet.IllegalAction as error:
                refusal = {"code": error.code, "details": error.details}
            self.page.evaluate("refusal => asked.shift().answer(refusal)", refusal)

    def control(self, name):
        return control(self.device, name)

    def cards(self):
        """The faces that lie on the table."""
        return self.page.locator(".t-card use").evaluate_all(
            "all => all.map((use) => use.getAttribute('href').slice('#card-'.length))"
        )

    def words(self, selector):
        texts = self.page.locator(selector).all_text_contents()
        return " ".join(" ".join(texts).split())
