"""Every table, at its fullest, fits every screen and suits every reader."""

import random

import pytest

import carnet
from carnet.games import find_game
from tests.browser import audit
from tests.browser.short_games import SHORT_GAMES
from tests.browser.table_harness import PHONE, SIDEWAYS, SMALL, TV, TableHarness, stacked

pytestmark = pytest.mark.browser

CALLS = ("kems", "double", "contre", "snap", "pool", "accuse")
# WCAG's least target, for where geometry forbids ours.
LEAST = 24
TARGET = 44
# Each control's smaller side, or 0 if it is off screen or a finger in its middle misses it.
REACH = """() => Object.fromEntries([...place.querySelectorAll("button")].map((button) => {
  const { x, y, width, height, right, bottom } = button.getBoundingClientRect();
  const inside = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
  const hit = document.elementFromPoint(x + width / 2, y + height / 2) === button;
  return [button.dataset.control, inside && hit ? Math.round(Math.min(width, height)) : 0];
}))"""


def under_way(game, players):
    match = carnet.new(game, players=players, seed=3)
    chance = random.Random(1)
    moves = 0
    while moves < 12 or 0 not in match.view(0).awaited:
        choices = [
            (seat, action)
            for seat in match.actors
            for action in match.legal(seat)
            if action.split()[0] not in CALLS
        ]
        if choices:
            match.play(*chance.choice(choices))
            moves += 1
        else:
            match.advance()
    return match


def holding(count):
    """Seat 0 lays its cards in Menteur, then accuses an honest card, and takes the pile."""
    match = carnet.new("menteur", players=2, deck=stacked("menteur", 2, "KH 7H"))
    match.play(0, "play 7H")
    for _ in range(count - 27):
        for seat in (1, 0):
            match.play(seat, next(a for a in match.legal(seat) if a not in ("play KH", "accuse")))
    match.play(1, "play KH")
    match.play(0, "accuse")
    assert len(match.view(0).hand) == count
    return match


def too_small(harness, match, screen, least, **manner):
    harness.page.set_viewport_size(screen)
    harness.mount(match, **manner)
    sizes = harness.page.evaluate(REACH)
    assert sizes
    return {name: size for name, size in sizes.items() if size < least}


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_controls_are_in_reach_and_axe_finds_nothing(device, game):
    harness = TableHarness(device)
    spec = find_game(game)
    usual, fullest = under_way(game, spec.usual_players), under_way(game, spec.players[-1])
    for screen in (SMALL, SIDEWAYS, TV):
        assert too_small(harness, fullest, screen, LEAST) == {}, screen
    for screen in (SIDEWAYS, PHONE):
        assert too_small(harness, usual, screen, TARGET) == {}, screen
    assert audit.faults(harness.page) == []


def test_a_huge_hand_and_its_call_button_are_in_reach(device):
    harness = TableHarness(device)
    for count, screen, least in [
        (40, SMALL, 34),
        (40, SIDEWAYS, TARGET),
        (40, PHONE, TARGET),
        (51, SMALL, LEAST),
    ]:
        assert too_small(harness, holding(count), screen, least) == {}, screen
        assert harness.page.locator(".t-table button").count() == count + 1
    for count in range(27, 40):
        assert too_small(harness, holding(count), PHONE, TARGET) == {}, count
    assert audit.faults(harness.page) == []


def test_five_players_share_the_smallest_screen(device):
    everyone = {"seat": None, "holds": [0, 1, 2, 3, 4]}
    harness = TableHarness(device)
    for screen in (SMALL, SIDEWAYS):
        assert too_small(harness, under_way("snap", 5), screen, LEAST, **everyone) == {}


def test_a_shared_screen_has_no_control_and_a_replay_shows_every_hand(device):
    harness = TableHarness(device)
    harness.page.set_viewport_size(TV)
    for game in SHORT_GAMES:
        match = under_way(game, find_game(game).players[-1])
        harness.mount(match, seat=None)
        assert harness.page.locator(".t-table button").count() == 0
        assert harness.page.locator(".t-seat").count() == match.players

        hands = {f"hand/{seat}": match.view(seat).hand for seat in range(match.players)}
        held = {card for hand in hands.values() for card in hand}
        assert not held & set(harness.cards())
        harness.show(fresh=True, view=harness.view | {"zones": harness.view["zones"] | hands})
        assert held <= {face.replace("pouilleux", "JS") for face in harness.cards()}
