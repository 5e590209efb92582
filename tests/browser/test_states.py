"""Each state that a player can be in has a lasting picture, and a verdict its viewer's colour."""

import random

import pytest

import carnet
from tests.browser.table_harness import TableHarness
from tests.rules.test_reussite import deal as deal_reussite
from tests.rules.test_reussite import play_on

pytestmark = pytest.mark.browser

LONG_AFTER_MS = 10_000


@pytest.fixture
def table(device):
    harness = TableHarness(device)
    harness.stop_time()
    return harness


def pictures(table, selector):
    return table.page.locator(f"{selector} use").evaluate_all(
        "all => all.map((use) => use.getAttribute('href').slice(1))"
    )


def greyed(table):
    return table.page.locator(".t-off:not(.kems-sign)").evaluate_all(
        "all => all.map((each) => each.dataset.control)"
    )


def verdict(table):
    return table.page.locator(".t-bubble .t-verdict").get_attribute("class").split()[-1]


def match_where(game, players, holds, choose=None):
    """The first match, played at random, in which `holds(match)` before the end."""
    for seed in range(100):
        match, chance = carnet.new(game, players, seed=seed), random.Random(seed)
        for _ in range(3000):
            if match.outcome:
                break
            if holds(match):
                return match
            if not match.actors or (match.deadline is not None and chance.random() < 0.5):
                match.advance(match.deadline)
                continue
            seat = chance.choice(match.actors)
            match.play(seat, (choose or random_move)(match, seat, chance))
    raise AssertionError("no match came to that state")


def random_move(match, seat, chance):
    return chance.choice(match.legal(seat))


def has_carre(match, seat):
    hand = match.view(seat).zones[f"hand/{seat}"]
    return len(hand) == 4 and len({card[:-1] for card in hand}) == 1


def collect(match, seat, chance):
    """Kem's with no false call, and swaps that keep the rank that is held most."""
    legal = match.legal(seat)
    if "kems" in legal and has_carre(match, (seat + 2) % 4):
        return "kems"
    ranks = [card[:-1] for card in match.view(seat).zones[f"hand/{seat}"]]
    swaps = [action.split() for action in legal if action.startswith("swap")]
    better = [s for s in swaps if ranks.count(s[2][:-1]) >= ranks.count(s[1][:-1])]
    better = [" ".join(s) for s in better if s[1][:-1] != s[2][:-1]]
    others = [action for action in legal if action.split()[0] in ("secret", "top", "balayette")]
    return chance.choice(better or others + [" ".join(s) for s in swaps[:1]] or ["gesture wink"])


def test_kems_states(table):
    with_carre = match_where("kems", 4, lambda match: has_carre(match, 0), collect).dumps()
    for viewer, colour in [(2, "t-bad"), (3, "t-good")]:
        table.mount(carnet.loads(with_carre), viewer)
        table.play(1, "contre 0")
        assert verdict(table) == colour
        table.wait(LONG_AFTER_MS)
        assert pictures(table, ".t-badges").count("icon-shield") == 2
    table.play(0, next(action for action in table.match.legal(0) if action.startswith("swap")))
    assert pictures(table, ".t-badges").count("icon-shield") == 1

    table.mount(match_where("kems", 4, lambda m: "kems" in m.legal(0), collect))
    table.play(1, "kems")
    assert verdict(table) == "t-neutral"
    table.play(0, "kems")
    assert greyed(table) == ["kems", "double"]
    table.play(0, "contre 1")
    table.wait(LONG_AFTER_MS)
    assert greyed(table) == ["kems", "double", "balayette", "contre 1"]
    assert "icon-show-cards" in pictures(table, ".t-badges")
    table.match.advance(table.match.deadline)
    table.play(0, table.match.legal(0)[0])
    assert greyed(table) == ["contre 1"]
    assert "icon-no-shield" in pictures(table, ".t-badges")

    def without_cards(match):
        return match.view(0).facts["phase"] == "swap" and not match.view(0).zones["hand/0"]

    table.mount(match_where("kems", 4, without_cards, collect))
    assert pictures(table, ".t-plaque") == ["icon-no-cards", "icon-star", "icon-shield"]
    assert greyed(table) == ["balayette"]


def test_a_player_who_is_out_is_shown_so_and_has_no_bright_button(table):
    for game, sign in [("snap", "no-cards"), ("pouilleux", "check"), ("menteur", "check")]:
        table.mount(match_where(game, 4, lambda match: 0 in match.view(0).out))
        assert pictures(table, ".t-plaque")[1:] == [f"icon-{sign}", "icon-eye"]
        assert f"icon-{sign}" in pictures(table, ".t-badges")
        assert table.page.locator(".t-call").count() == 0
    table.mount(match_where("snap", 3, lambda match: match.view(0).facts["barred_until"][0]))
    assert greyed(table) == ["snap@0", "pool@0"]


def test_a_lie_is_good_news_for_the_accuser_alone(table):
    def lied_to_0(match):
        if "accuse" not in match.legal(0):
            return False
        trial = carnet.loads(match.dumps())
        trial.play(0, "accuse")
        return any(event["type"] == "lie" for event in trial.events(0)[-4:])

    for viewer, colour in [(0, "t-good"), (2, "t-bad"), (1, "t-neutral")]:
        table.mount(match_where("menteur", 3, lied_to_0), viewer)
        table.play(0, "accuse")
        for _ in range(10):
            if table.page.locator(".t-bubble .t-verdict").count():
                break
            table.wait(400)
        assert verdict(table) == colour


def test_reussite_lights_a_clue_and_marks_misplaced_cards(table):
    def cells(selector):
        found = table.page.locator(f".reussite-cell{selector}")
        return found.evaluate_all("all => all.map((each) => each.dataset.control.slice(5))")

    table.mount(deal_reussite("9H AH AD AC", {"9H": "AS"}))
    table.play(0, "turn", fresh=True)
    for wrong, lit in [("9S", "7H 8H 9H 10H JH QH KH"), ("KH", "9H 9D 9C 9S")]:
        table.control(f"cell:{wrong}").click()
        table.answer()
        assert cells(".reussite-clued") == lit.split()

    table.mount(play_on(deal_reussite("AS AH AD AC", {"7H": "QC", "QC": "7H"})))
    assert (cells(".reussite-misplaced"), cells(".reussite-clued")) == (["7H", "QC"], [])


def test_the_jack_of_spades_is_the_pouilleux_only_in_pouilleux(table):
    for game, face in [("pouilleux", "pouilleux"), ("menteur", "JS")]:
        table.mount(match_where(game, 3, lambda match: "JS" in match.view(0).zones["hand/0"]))
        assert {"JS", "pouilleux"} & set(table.cards()) == {face}
