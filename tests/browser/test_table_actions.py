"""Every verb of every game can be made with the keyboard alone, and by following the hand."""

import random

import pytest

import carnet
from carnet.games import find_game
from tests.browser import actions
from tests.browser.short_games import SHORT_GAMES
from tests.browser.table_harness import TableHarness

pytestmark = pytest.mark.browser

OPTIONS = {"bataille": {"judges": [0]}, "huit": {"play_drawn": True}}
MOST_TAPS = 3


def verb_examples(game):
    """For each verb, a match in which seat 0 may say it, and the action."""
    verbs = {(verb.name, len(verb.arguments)) for verb in find_game(game).verbs.all}
    found = {}
    for seed in range(200):
        match = carnet.new(game, SHORT_GAMES[game].size, seed=seed, options=OPTIONS.get(game))
        chance = random.Random(seed)
        for _ in range(150):
            for action in match.legal(0):
                name, *words = action.split()
                if (name, len(words)) not in found:
                    found[name, len(words)] = (carnet.loads(match.dumps()), action)
            if set(found) == verbs:
                return list(found.values())
            if match.outcome:
                break
            play_on(match, chance)
    raise AssertionError(f"no chance came to say {verbs - set(found)}")


def play_on(match, chance):
    if match.deadline is not None and (not match.actors or chance.random() < 0.5):
        match.advance()
    else:
        seat = chance.choice(match.actors)
        match.play(seat, chance.choice(match.legal(seat)))


def the_one_sent(harness):
    [sent] = harness.asked()
    seat, verb, *words = sent.split()
    assert seat == "0"
    return [verb, *sorted(words)]


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_each_verb_by_keyboard_and_by_following_the_hand(device, game):
    harness = TableHarness(device)
    for match, action in verb_examples(game):
        verb, *words = action.split()

        harness.mount(match, helps={"lift": True})
        harness.page.evaluate("action => table.advise({ action, text: 'Ici !' })", action)
        assert harness.words(".t-advice") == "Ici !"
        for _ in range(MOST_TAPS):
            if not harness.asked():
                harness.page.locator("[data-pointed]").click(force=True)
        assert the_one_sent(harness) == [verb, *sorted(words)]
        assert harness.page.locator("[data-pointed]").count() == 0

        harness.mount(match)
        actions.make(device, action, actions.type_on, harness.view)
        assert the_one_sent(harness) == [verb, *sorted(words)]
        harness.answer()
        assert harness.words(".t-note") == ""
        assert harness.page.evaluate("!!document.activeElement.closest('.t-table')")


# What a layout written for release 0.1.0 may import, and may read from its scene.
KIT = """CARD SUITS TARGET anchor arrange beckon byRank bySuit call calls card cardSign cells
centred columns emblem face fan fit gain hand holder icon inset rankOf rankSign rows rug shareSeat
span stack statusHeight suitOf suitSign tally tiles token"""
SCENE = """actors add animal awaits box calm crowned facts gap group holds invites me others picked
players seats short status text unit view who wide zones"""


def test_a_layout_is_still_handed_all_that_release_0_1_0_gave_it(device):
    TableHarness(device).deal("menteur", 2)
    missing = device.page.evaluate(
        """async ([fromKit, fromScene]) => {
          const kit = await import(new URL("static/web/table/kit.js", document.baseURI));
          const lacks = (object) => (name) => !(name in object);
          return [...fromKit.filter(lacks(kit)), ...fromScene.filter(lacks(table.scene))];
        }""",
        [KIT.split(), SCENE.split()],
    )
    assert missing == []
