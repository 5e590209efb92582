"""Every table at its fullest, with the longest names, on small, zoomed and large screens."""

import pytest

import carnet
from carnet.games import find_game
from tests.browser.screen_sizes import LONGEST_NAME, MORE_SCREENS, SCREENS, ScreenCheck
from tests.browser.short_games import SHORT_GAMES
from tests.browser.table_harness import TableHarness
from tests.browser.test_table_fit import holding, under_way

pytestmark = pytest.mark.browser


# Says a large bubble for each seat in turn, and lists what it hides.
HIDDEN_BY_BUBBLES = """async () => {
  const { cardSign, icon, verdict } = await import("./static/web/table/items.js");
  const share = (bubble, element) => {
    const [a, b] = [bubble, element].map((each) => each.getBoundingClientRect());
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return (Math.max(0, across) * Math.max(0, down)) / (b.width * b.height);
  };
  return table.scene.seats.flatMap((seat) => {
    const items = [verdict("bad"), "Contre-Kem’s !", cardSign("7H"), icon("star")];
    table.bubbles.say(table.scene, seat, items, 60_000);
    const bubble = place.querySelector(".t-bubble");
    const speaker = table.dom.elements.get(`seat:${seat}`).querySelector(".t-disc");
    const needed = [speaker, ...place.querySelectorAll(".t-call, .t-status p, .pige-group")];
    const hidden = needed.filter((each) => share(bubble, each) > 0.1);
    table.bubbles.clear();
    return hidden.map((each) => `the bubble of seat ${seat} hides ${each.className}`);
  });
}"""


def to_judge(players):
    """The nursery's Bataille, once every card of a trick lies face up."""
    options = {"pack": 40, "ending": "one_pass", "judges": [0]}
    match = carnet.new("bataille", players=players, seed=3, options=options)
    while match.view(0).facts["turn"] is not None:
        match.play(match.view(0).facts["turn"], "flip")
    return match


class Tables(ScreenCheck):
    def __init__(self, device, screens):
        self.harness = TableHarness(device)
        super().__init__(device.page, {name: s.beside_the_bar() for name, s in screens.items()})

    def show(self, match, **manner):
        self.harness.mount(match, **manner)
        for player in self.harness.players:
            player["name"] = LONGEST_NAME
        self.harness.show(fresh=True)

    def show_the_clue(self):
        """Judges wrongly."""
        legal = self.harness.view["legal"]
        wrong = next(seat for seat in (0, 1) if f"take {seat}" not in legal)
        self.harness.control(f"take-{wrong}").click()
        self.harness.answer()
        self.page.locator(".b-mark").first.wait_for()

    def open_every_hand(self):
        match, view = self.harness.match, self.harness.view
        hands = {f"hand/{seat}": match.view(seat).hand for seat in range(match.players)}
        hands = {zone: cards for zone, cards in hands.items() if zone in view["zones"]}
        self.harness.show(fresh=True, view=view | {"zones": view["zones"] | hands})


@pytest.fixture
def tables(device, thorough):
    return Tables(device, SCREENS | (MORE_SCREENS if thorough > 1 else {}))


def test_nothing_is_out_of_sight_or_reach(tables, thorough):
    for game in SHORT_GAMES:
        spec = find_game(game)
        for players in spec.players if thorough > 1 else spec.players[-1:]:
            tables.show(under_way(game, players))
            tables.check(f"{game}-{players}", lambda _: tables.page.evaluate(HIDDEN_BY_BUBBLES))
        tables.show(tables.harness.match, seat=None)
        tables.open_every_hand()
        tables.check(f"{game}-replay")
    tables.show(holding(51))
    tables.check("largest-hand")
    tables.show(under_way("snap", 5), seat=None, holds=[0, 1, 2, 3, 4])
    tables.check("snap-on-one-device")
    tables.show(carnet.new("kems", players=8, seed=3))
    tables.check("kems-secret")
    for players in (2, 4):
        tables.show(to_judge(players))
        tables.check(f"nursery-{players}")
        tables.show_the_clue()
        tables.check(f"nursery-{players}-clue")
    assert not tables.faults, tables.report()


def test_a_swipe_over_a_huge_hand_scrolls_the_table_and_lays_no_card(new_device):
    tables = Tables(new_device(has_touch=True), SCREENS)
    tables.resize(tables.screens["small"])
    tables.show(holding(51))
    tables.page.locator("[data-more-above]:not([data-more-below])").wait_for()
    swipe = [("touchStart", 150), *(("touchMove", y) for y in range(170, 450, 40))]
    for kind, y in swipe:
        touch = {"type": kind, "touchPoints": [{"x": 160, "y": y}]}
        tables.devtools.send("Input.dispatchTouchEvent", touch)
    tables.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tables.page.locator("[data-more-below]:not([data-more-above])").wait_for()
    assert tables.harness.asked() == []


PLANTED_FAULTS = [
    ("off screen: accuse", "[data-control=accuse]", "left: 300px"),
    ("off screen: accuse", "[data-control=accuse]", "top: 600px"),
    ("covered: accuse", ".t-speech", "pointer-events: auto; background: red"),
    ("covered: t-words Pose", ".t-token", "inset: 0; width: 100%; height: 100%; z-index: 9"),
    ("clipped: t-words Maxi", ".t-name", "max-width: 2em"),
    ("too small: ", "button.t-card", "height: 30px"),
]


def test_the_check_finds_each_kind_of_fault(tables):
    screen, match = tables.screens["small"], under_way("menteur", 4)
    tables.resize(screen)
    for fault, selector, style in PLANTED_FAULTS:
        tables.show(match)
        spoilt = tables.page.locator(selector).first
        spoilt.evaluate("(element, style) => { element.style.cssText += style }", style)
        found = tables.faults_on(screen)
        assert any(each.startswith(fault) for each in found), (fault, found)
