"""A person keeps their seat, face and stars, and is asked before anything is lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import make
from tests.browser.audit import faults
from tests.browser.flaky_link import FlakyLink

pytestmark = pytest.mark.browser


def sheets(device):
    return device.page.locator("dialog[open]")


def seats(device):
    return [seat["name"] for seat in device.table["round"]["seats"]]


def test_a_seat_is_lent_to_someone_else_until_its_owner_is_back(new_device):
    host, lea, tom = new_device(), new_device(), new_device()
    code = host.host("pige", "fox", "Papa", size=2)
    lea.join(code, "owl", "Léa")
    host.tap("start")
    lea.wait_for_cards()
    hand = lea.view["zones"]["hand/1"]
    lea.page.close()
    expect(host.control("stand-in")).to_be_visible()
    expect(host.control("give")).to_have_count(0)

    tom.join(code, "cat", "Tom")
    host.tap("give")
    assert faults(host.page) == []
    host.tap("no")
    assert "give" not in [request["type"] for request in host.sent]
    host.tap("give", "someone-else")
    tom.until(lambda: tom.view["seat"] == 1)
    assert (tom.view["zones"]["hand/1"], seats(tom)) == (hand, ["Papa", "Tom"])

    lea.open_tab()
    lea.go_home()
    lea.tap("way-back")
    tom.until(lambda: seats(tom) == ["Papa", "Léa"])
    expect(tom.control("watching")).to_contain_text("Tu joueras à la prochaine partie")


def test_only_a_watcher_who_will_play_is_promised_it_and_quitting_asks_first(new_device):
    host, late = new_device(), new_device()
    code = host.host("reussite", "fox")
    host.tap("start")
    late.join(code, "owl")
    expect(late.control("watching")).to_contain_text("Tu joueras")
    third = new_device()
    third.join(code, "cat")
    expect(third.control("watching")).to_have_text("Tu regardes la partie.")

    third.tap("home", "leave")
    expect(sheets(third).last).to_contain_text("Tu n’auras plus ta place.")
    third.tap("no")
    assert [table["code"] for table in third.recall("visits")] == [code]
    third.tap("leave", "yes")
    host.until(lambda: len(host.table["players"]) == 2)
    assert third.recall("visits") == []


def test_a_child_who_loses_the_race_for_an_animal_is_told(new_device, server):
    host, slow = new_device(), new_device()
    code = host.host("huit")
    link = FlakyLink(server.port)
    try:
        slow.page.goto(f"http://table.test:{link.port}/t/{code}")
        slow.control("animal-owl").wait_for()
        link.hold_answers()
        host.tap("seat-here", "animal-owl")
        host.until(lambda: any(player["mine"] for player in host.table["players"]))
        slow.tap("animal-owl")
        link.mend()
        expect(sheets(slow)).to_contain_text("Cet animal vient d’être pris")
        expect(slow.control("animal-owl")).to_be_disabled()
        assert faults(slow.page) == []
        slow.tap("animal-dog")
        expect(sheets(slow)).to_have_count(0)
        people = [player["animal"] for player in slow.table["players"] if not player["bot"]]
        # The dog is for this table only.
        assert (people, slow.recall("profiles")[0]["animal"]) == (["owl", "dog"], "owl")
        slow.page.close()
    finally:
        link.close()


def test_solo_games_never_cost_a_seat_and_home_offers_every_table(device):
    code = device.host("huit", "owl")
    solo = {"token": "old", "screen": False, "together": False, "at": 0}
    others = ["bataille", "pouilleux", "menteur", "snap", "kems", "reussite", "huit"]
    earlier = [solo | {"code": f"A{game}", "game": game} for game in others]
    earlier += [solo | {"code": f"B{number}", "game": None} for number in range(40)]
    device.remember("visits", earlier + device.recall("visits"))
    device.start("pige")
    first = device.table["code"]
    device.tap("home")
    expect(device.control("way-back")).to_have_count(9)
    expect(device.control("way-back").first).to_contain_text(code)
    assert faults(device.page) == []

    device.tap("game-pige", "play", "no")
    device.page.wait_for_url(f"**/t/{first}")
    device.tap("home", "game-pige", "learn", "home", "game-pige", "play", "yes")
    device.page.locator(".play").wait_for()
    kept = [each["code"] for each in device.recall("visits") if each["game"] == "pige"]
    assert kept == [device.table["code"]] != [first]

    device.tap("home")
    device.control("way-back").first.click()
    expect(device.page.locator(".player-card.own")).to_contain_text("Chouette")


def test_back_closes_one_sheet_at_a_time_and_only_then_leaves(device):
    device.start("pige")
    address = device.page.url
    device.tap("menu", "stop")
    for left in [1, 0]:
        device.page.go_back()
        expect(sheets(device)).to_have_count(left)
    assert (device.page.url, device.table["phase"]) == (address, "playing")
    # Sheets that were closed by a tap cost no extra Back.
    device.tap("menu", "stop", "no")
    device.page.go_back()
    expect(sheets(device)).to_have_count(0)
    device.tap("rules", "close")
    device.page.evaluate("history.back()")
    expect(device.control("way-back")).to_be_visible()


def test_quitting_shows_the_stars_that_would_be_lost(device):
    device.host("bataille", "fox")
    device.tap("seat-here", "animal-owl", "start")
    device.wait_for_cards()
    view = next(side["view"] for side in device.game["sides"] if side["view"]["legal"])
    make(device, view["legal"][0], view=view)
    device.until(lambda: device.game["stamp"][0] > 0)
    device.tap("menu", "stop", "yes")
    device.wait_for_end()
    stars = sum(player["wins"] for player in device.table["players"])
    device.tap("home", "leave")
    expect(sheets(device).last).to_contain_text("étoile")
    expect(device.control("yes").locator(".crossed-out .wins")).to_have_text(str(stars))
