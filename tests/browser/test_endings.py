"""What ended or holds up a match, and who played it, on the screen and in the replay."""

import pytest
from playwright.sync_api import expect

from tests.browser import actions
from tests.browser.audit import faults

pytestmark = pytest.mark.browser


def showing(device, selector, picture):
    return device.page.locator(f'{selector} use[href="#{picture}"]')


def stop(device):
    device.tap("menu", "stop", "yes")
    device.wait_for_end()


def open_last_step(device):
    device.tap("replay", "last")
    device.page.locator(".replay-result .podium").wait_for()


def is_remembered(device, game):
    return game in device.recall("profiles")[0]["learnt"]


def test_an_abandoned_tutorial_is_not_won_nor_learnt(device):
    device.start("bataille", guided=True)
    stop(device)
    expect(device.page.locator(".ending h2")).to_have_text("Partie arrêtée")
    assert showing(device, "body", "icon-crown").count() == 0
    assert device.page.locator(".confetti, .comfort, .final-count").count() == 0
    assert not is_remembered(device, "bataille")
    open_last_step(device)
    expect(device.page.locator(".replay-result")).to_contain_text("apprendre une autre fois")
    assert showing(device, "body", "icon-crown").count() == 0


@pytest.mark.parametrize("server_settings", [{"seed": 1, "speed": 60}])
def test_the_timer_gives_its_reason_and_the_counts_and_so_does_the_replay(device):
    device.start("bataille", minutes=5)
    actions.play(device, done=lambda: device.view["counts"]["tricks"] > 0)
    device.wait_for_end()
    zones = device.view["zones"]
    counts = [f"{len(zones[f'packet/{s}'] + zones[f'laid/{s}'])} cartes" for s in range(2)]
    open_last_step(device)
    for place in (".ending", ".replay-result"):
        expect(device.page.locator(f"{place} .reason")).to_contain_text("Le temps est écoulé.")
        expect(device.page.locator(f"{place} .final-count")).to_have_text(counts)
        assert showing(device, f"{place} .podium", "icon-bot").count() == 1
    assert is_remembered(device, "bataille")
    assert faults(device.page) == []


@pytest.mark.parametrize("server_settings", [{"seed": 5, "speed": 20}])
def test_the_loser_of_pouilleux_holds_the_jack(device):
    device.start("pouilleux", size=4, options={"pack": 35})
    actions.play(device, done=lambda: any(sent["type"] == "play" for sent in device.sent))
    stop(device)
    assert showing(device, ".figure-lose", "card-pouilleux").count() == 1


def test_a_pause_and_a_departure_show_who(new_device):
    host, guest = new_device(), new_device()
    guest.join(host.host("huit", "fox", "Zoé", size=3), "owl", "Éloi")
    host.tap("start")
    guest.wait_for_cards()
    guest.tap("menu", "pause")
    expect(host.control("paused")).to_contain_text("Éloi a demandé une pause.")
    assert showing(host, ".pausers", "animal-owl-calm").count() == 1
    host.tap("resume")
    host.until(lambda: host.table["round"]["paused"] is None)

    guest.tap("home", "leave", "yes")
    expect(host.page.locator("#notices")).to_contain_text("Éloi a quitté la table.")
    assert showing(host, ".t-seat", "icon-door").count() == 1
    assert showing(host, ".t-seat", "icon-bot").count() == 2
    stop(host)
    expect(
        host.page.locator(".podium li").filter(has_text="Éloi").locator(".mark-left")
    ).to_be_visible()
    open_last_step(host)
    assert showing(host, "dialog .t-seat", "icon-door").count() == 1
    host.tap("first")
    expect(showing(host, "dialog .t-seat", "icon-door")).to_have_count(0)
    assert showing(host, "dialog .t-seat", "icon-bot").count() == 1


def test_the_rules_show_the_picture_of_the_house_rules(device):
    device.start("pige", options={"group": 2})
    device.tap("rules")
    images = device.page.locator(".chapter img")
    names = images.evaluate_all(
        "all => all.map((img) => img.src.match(/rules-pige-(.*)[.]svg/)[1])"
    )
    assert names == ["aim-group-2", "play", "end-group-2"]
