"""A seeded child doubles every tap, taps out of turn and mashes buttons, in every game."""

import math
import random

import pytest

from carnet.games import find_game
from tests.browser import actions
from tests.browser.short_games import SHORT_GAMES
from tests.browser.simulated_page import SimulatedPage, key, piece

pytestmark = pytest.mark.browser

# With --thorough, the child plays each game to its end, or else to that of this timer.
MOVES, MINUTES = 8, 5
OPTIONS = {"bataille": {"ending": "one_pass"}, "kems": {"false_kems": "point"}}
# The time that a child takes to choose a tap.
THINK_MS = 650
# Kem's is a race with secret hands, so its players cannot share a device.
SHARED = [game for game in SHORT_GAMES if game not in ("kems", "reussite")]
# All that a tap can change in the page, apart from what it sends.
STATE = """() => [...document.querySelectorAll("[data-key], [data-control], dialog")]
  .map(({ dataset, ariaPressed, ariaChecked }) =>
    [dataset.key, dataset.control, dataset.sheet, ariaPressed, ariaChecked].join())
  .join(" ")"""
SEEN = """() => ({
  cards: [...document.querySelectorAll('.t-pieces .t-card use')]
    .map((use) => use.getAttribute("href").slice("#card-".length).replace("pouilleux", "JS")),
  curtain: document.querySelector(".curtain") !== null,
  telling: document.querySelector("[data-telling]") !== null,
  refusal: document.querySelector(".t-note.t-bad")?.textContent,
})"""
PIECES = """(selector) => [...document.querySelectorAll(selector)]
  .filter((each) => !each.closest("[inert]")).map((each) => each.dataset.control)"""


class ImpatientChild:
    def __init__(self, screen, game, people, seed):
        self.screen, self.page = screen, screen.page
        self.chance = random.Random(f"{game} {people} {seed}")
        self.curtained = people > 1 and find_game(game).secret_hands
        # The seat for which the curtain was lifted on purpose, until it next comes down.
        self.holder = None
        self.shown_to_all = set()
        short = SHORT_GAMES[game]
        options = short.options | OPTIONS.get(game, {})
        size = 2 if game == "huit" else short.size
        screen.deal(game, size=size, options=options, minutes=MINUTES)
        self.first_move = len(screen.moves)
        self.refusals_seen = 0
        screen.on_step = self.look

    def look(self):
        seen = self.page.evaluate(SEEN)
        if self.curtained:
            self.check_hands(seen)
        if seen["refusal"]:
            self.refusals_seen += 1
            self.check_refusal(seen["refusal"])

    def check_refusal(self, text):
        screen, code = self.screen, self.screen.refused["code"]
        request = next(sent for sent in screen.sent if sent.get("id") == screen.refused["id"])
        view = screen.view(request["seat"])
        # A call that came too late is legal all along.
        allowed = request["action"] in view["legal"] and code != "too_late"
        awaited = request["seat"] in view["awaited"] and code == "not_your_turn"
        assert not allowed, f"{text} stays, though the move is allowed"
        assert not awaited, f"{text} stays into the turn of its player"

    def check_hands(self, seen):
        if seen["curtain"]:
            self.holder = None
        public, *sides = self.screen.game["sides"]
        # A card that all have seen is a secret again once the table has shown where it went.
        if not seen["telling"]:
            self.shown_to_all.clear()
        self.shown_to_all |= {card for event in public["events"] for card in event.get("cards", [])}
        for side in sides:
            secret = set(actions.hand_of(side["view"])) - self.shown_to_all
            if side["seat"] != self.holder:
                assert not secret & set(seen["cards"]), "a hidden hand was shown"

    def tap_again(self, point):
        self.screen.wait(self.chance.randint(80, 400))
        before = len(self.screen.sent), self.page.evaluate(STATE)
        self.screen.tap(point)
        after = len(self.screen.sent), self.page.evaluate(STATE)
        assert after == before, "a second tap did something"

    def double_tap(self, selector):
        """False if the control has gone meanwhile."""
        self.screen.wait(THINK_MS)
        point = self.screen.point(selector)
        if point:
            self.screen.tap(point)
            self.tap_again(point)
        return point is not None

    def mash(self, selector):
        self.screen.wait(THINK_MS)
        if point := self.screen.point(selector):
            self.screen.tap(point)
            for _ in range(self.chance.randint(3, 9)):
                self.tap_again(point)

    def lift_curtain(self):
        self.screen.wait(1000)
        if point := self.screen.point(key("lift")):
            self.holder = self.screen.game["shown_seat"]
            self.screen.tap(point)
            assert not self.screen.count(".curtain"), "a careful tap was ignored"
            self.tap_again(point)

    def move(self):
        views = [side["view"] for side in self.screen.game["sides"] if side["seat"] is not None]
        for view in views:
            if action := actions.plain_move(view):
                all(self.double_tap(piece(name)) for name in actions.taps_for(view, action))
                return
        self.screen.wait(1500)

    def fidget(self):
        """Taps anything, in turn or not, or mashes a call."""
        calls = self.page.evaluate(PIECES, "button.t-call")
        if calls and self.chance.random() < 0.5:
            self.mash(piece(self.chance.choice(calls)))
        elif names := self.page.evaluate(PIECES, "button.t-piece"):
            self.double_tap(piece(self.chance.choice(names)))
        self.page.keyboard.press("Escape")

    def moves_made(self):
        return len(self.screen.moves) - self.first_move

    def play(self, moves):
        screen = self.screen
        screen.wait(3000)
        deadline = screen.now + (MINUTES + 1) * 60_000
        while self.moves_made() < moves and not screen.game["sides"][0]["view"]["outcome"]:
            assert screen.now < deadline, "the match never ends"
            if screen.count(".curtain"):
                self.lift_curtain()
            elif not screen.count("button.t-piece"):
                screen.wait(1500)
            elif self.chance.random() < 0.35:
                self.fidget()
            else:
                self.move()

    def play_again(self):
        """Stops the match from the menu if need be, and deals the next."""
        screen = self.screen
        if not screen.game["sides"][0]["view"]["outcome"]:
            for name in ("menu", "stop", "yes"):
                assert self.double_tap(key(name))
        screen.wait_for(".ending")
        screen.on_step = lambda: None
        screen.wait(THINK_MS)
        number = screen.game["round"]
        assert self.double_tap(key("again"))
        assert screen.game["round"] == number + 1


def table_for(device, people):
    screen = SimulatedPage(device)
    screen.open_table(people)
    return screen


def pytest_generate_tests(metafunc):
    """Short games share a page, which spares its loading. A whole game is a test of its own."""
    if "games" not in metafunc.fixturenames:
        return
    tables = [(1, list(SHORT_GAMES)), (2, SHARED)]
    if metafunc.config.getoption("thorough") > 1:
        tables = [(people, [game]) for people, games in tables for game in games]
    names = [f"{people}-{games[0] if len(games) == 1 else 'all'}" for people, games in tables]
    metafunc.parametrize(("people", "games"), tables, ids=names)


def test_an_impatient_child_does_no_harm(new_device, subtests, thorough, people, games):
    screen = table_for(new_device(hurried=True, has_touch=True), people)
    refusals_seen = 0
    for game in games:
        with subtests.test(game):
            child = ImpatientChild(screen, game, people, seed=thorough)
            child.play(MOVES if thorough == 1 else math.inf)
            print(game, child.moves_made(), "moves:", screen.game["sides"][0]["view"]["outcome"])
            assert child.moves_made(), "the child's taps make no move"
            child.play_again()
            refusals_seen += child.refusals_seen
    assert refusals_seen or len(games) == 1


def test_the_child_does_harm_without_the_rule(new_device):
    """On a device that is not `hurried`, the rule lets every tap through."""
    screen = table_for(new_device(has_touch=True), people=2)
    for game in ("huit", "menteur"):
        with pytest.raises(AssertionError, match=r"a second tap did|a hidden hand"):
            ImpatientChild(screen, game, people=2, seed=1).play(MOVES)
