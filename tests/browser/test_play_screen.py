"""Around a game in progress: rules, hints, the timer, the curtain, the end and the replay."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import carnet
from tests.browser import actions

pytestmark = pytest.mark.browser

CARDS_IN_PAGE = """() => [...document.querySelectorAll("#screen use")]
  .map((use) => use.getAttribute("href"))
  .filter((id) => id.startsWith("#card-") && id !== "#card-back")
  .map((id) => id.slice("#card-".length).replace("pouilleux", "JS"))"""


def cards_in_page(device):
    return set(device.page.evaluate(CARDS_IN_PAGE))


def side(device, seat):
    return next(each["view"] for each in device.game["sides"] if each["seat"] == seat)


def test_the_rules_stop_the_clock_even_across_a_restart(device, server):
    device.start("snap")
    device.tap("rules")
    device.until(lambda: device.table["round"]["paused"] == "asked")
    device.page.wait_for_function(
        "() => [...document.images].filter((image) => image.naturalWidth).length === 3"
    )
    device.table = None
    server.restart()
    device.until(lambda: device.table and device.table["round"]["paused"] == "asked")
    device.tap("close")
    device.until(lambda: device.table["round"]["paused"] is None)
    expect(device.control("rules")).to_be_focused()


def test_a_hint_points_at_a_move_and_goes_once_it_is_made(device):
    device.start("reussite")
    device.tap("hint")
    expect(device.page.locator(".t-advice")).not_to_be_empty()
    device.page.locator("[data-pointed]").click(force=True)
    device.until(lambda: device.game["stamp"][0] == 1)
    actions.wait_for_animations(device)
    expect(device.page.locator("[data-pointed]")).to_have_count(0)


@pytest.mark.parametrize("server_settings", [{"seed": 1, "speed": 20}])
def test_a_hint_to_call_goes_when_the_cards_do(new_device):
    child, others = new_device(), new_device()
    code = others.host("snap", "fox", size=3)
    others.tap("seat-here", "animal-owl")
    child.join(code, "pig")
    others.tap("start")
    for device in (child, others):
        device.wait_for_cards()

    def tops():
        piles = [others.view["zones"][f"pile/{seat}"] for seat in range(3)]
        return [pile[-1][:-1] for pile in piles if pile]

    while len(set(tops())) == len(tops()):
        others.until(lambda: not others.view["facts"]["look_until"])
        turn, moves = others.view["facts"]["turn"], others.game["stamp"][0]
        actions.tap(child if turn == child.view["seat"] else others, f"flip@{turn}")
        others.until(lambda moves=moves: others.game["stamp"][0] > moves)
    child.tap("hint")
    expect(child.page.locator("[data-pointed]")).to_contain_text("Snap")
    actions.tap(others, "snap@0")
    expect(child.page.locator("[data-pointed]")).to_have_count(0)


def test_a_newcomer_is_offered_the_guided_game_first_and_only_then(device):
    device.go_home()
    device.tap("game-bataille")
    expect(device.page.locator(".starters .main")).to_have_text("Apprendre")
    device.tap("learn")
    device.page.locator("[data-pointed]").wait_for()
    assert device.table["round"]["guided"]
    device.tap("menu", "stop", "yes", "fold")
    expect(device.page.locator(".veil")).to_have_count(0)
    expect(device.control("unfold")).to_be_focused()
    device.tap("unfold")
    expect(device.control("again")).to_have_text("Jouer pour de vrai")
    device.tap("other-game", "game-bataille")
    expect(device.page.locator(".starters .main")).to_have_text("Apprendre")
    device.game = None
    device.tap("play")
    device.wait_for_cards()
    actions.play(device, done=lambda: any(sent["type"] == "play" for sent in device.sent))
    device.tap("menu", "stop", "yes", "other-game", "game-bataille")
    expect(device.page.locator(".starters .main")).to_have_text("Jouer")


@pytest.mark.parametrize("server_settings", [{"seed": 1, "speed": 60}])
def test_five_more_minutes_counts_down_warns_and_ends_by_the_standing(device):
    device.start("reussite")
    device.tap("menu", "last-minutes", "yes")
    expect(device.page.get_by_role("timer")).to_have_text(re.compile(r"\d:\d\d"))
    expect(device.page.locator("#notices")).to_contain_text("Dernière minute")
    device.wait_for_end()
    assert device.view["outcome"]["reason"] == "stopped"


def test_the_curtain_keeps_each_hand_out_of_the_page_until_it_is_lifted(device):
    device.page.clock.install()
    device.host("pouilleux", "fox", "Zoé", size=2, options={"pack": 35})
    device.tap("seat-here", "animal-owl", "start")
    for seat, name in enumerate(["Zoé", "Chouette"]):
        expect(device.page.locator(".curtain h2")).to_contain_text(name)
        mine, theirs = (set(actions.hand_of(side(device, each))) for each in (seat, 1 - seat))
        assert not cards_in_page(device) & (mine | theirs)
        device.tap("lift")
        assert cards_in_page(device) & (mine | theirs) == mine
        # Both have pairs to lay at once: the hand stays up until its last one.
        while pairs := [each for each in side(device, seat)["legal"] if each.startswith("pair")]:
            view = side(device, seat)
            actions.make(device, pairs[0], view=view)
            device.until(lambda seat=seat, view=view: side(device, seat) is not view)
            actions.wait_for_animations(device)


def test_the_winner_picks_a_gage_and_the_game_is_replayed_downloaded_and_dealt_anew(new_device):
    devices = [new_device(), new_device()]
    devices[1].join(devices[0].host("pouilleux", "fox", size=2), "owl")
    host = devices[0]
    host.tap("start")
    actions.make_any(host)
    host.tap("menu", "stop", "yes")
    for device in devices:
        device.wait_for_end()
    first_hand = actions.hand_of(host.view)
    (loser,) = [devices[seat] for seat in host.view["outcome"]["losers"]]
    (winner,) = set(devices) - {loser}
    expect(loser.page.locator(".ending")).to_contain_text("Bien joué")
    expect(loser.page.locator(".gage-choice")).to_have_count(0)
    expect(winner.page.locator(".gage-choice")).to_have_count(3)
    picked = winner.page.locator(".gage-choice").last
    words = picked.inner_text()
    picked.click()
    expect(loser.page.locator(".gage-picked")).to_have_text(words)

    host.tap("replay", "last")
    shown = host.page.locator('dialog .t-card use:not([href="#card-back"])')
    expect(shown).to_have_count(51)
    with host.page.expect_download() as download:
        host.tap("record")
    match = carnet.loads(Path(download.value.path()).read_text(encoding="utf-8"))
    assert match.view(0).hand == first_hand

    host.tap("close", "again")
    host.until(lambda: host.game["round"] == 2)
    expect(loser.page.locator(".ending")).to_have_count(0)
    assert actions.hand_of(host.view) != first_hand
    assert host.table["round"]["gage"] is None


def test_language_and_four_colours_change_in_mid_game(device):
    device.start("pouilleux")
    diamond = device.page.locator("#art-pip-D")
    two_colours = diamond.inner_html()
    device.tap("menu", "four-colour")
    device.until(lambda: diamond.inner_html() != two_colours)
    device.tap("language-en", "close")
    card = actions.hand_of(device.view)[0]
    expect(actions.control(device, card)).to_have_accessible_name(re.compile(" of "))
