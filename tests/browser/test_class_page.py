"""A teacher's page and the pupils' tablets, through a lesson."""

import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.booklet.paper import page_texts
from tests.browser import actions
from tests.browser.audit import faults
from tests.browser.classroom import (
    LAPTOP,
    invitation,
    open_class,
    paste_list,
    row_of,
    scan,
    touch_name,
)
from tests.browser.devices import PHONE

pytestmark = pytest.mark.browser

PASTED = "Classe de CE1\n\nNom\tPrénom\nDupont\tZoé\nMartin\tLéa\nBernard\tLéa\nPetit\tTom\n"


@pytest.fixture
def teacher(new_device):
    # Only the computer itself may open the class to the network.
    return new_device(host="127.0.0.1", viewport=LAPTOP)


def flip(*tablets):
    """One trick of la Bataille."""
    for tablet in tablets:
        tablet.until(lambda tablet=tablet: "flip" in tablet.view["legal"])
        actions.wait_for_animations(tablet)
        made = tablet.game["stamp"][0]
        actions.make(tablet, "flip")
        tablet.until(lambda tablet=tablet, made=made: tablet.game["stamp"][0] > made)


def test_lists_as_teachers_paste_them():
    script = Path(__file__).with_name("class_list.test.js")
    done = subprocess.run(["node", "--test", script], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout


def test_a_class_is_seated_and_plays_through_a_pause_and_a_restart(teacher, new_device, server):
    paste_list(teacher, PASTED)
    expect(teacher.control("preview").locator("button")).to_have_text(
        ["Zoé", "Léa M.", "Léa B.", "Tom"]
    )
    teacher.tap("save-list", "game-bataille", "choose", "present-4", "by-hand")
    teacher.tap("pupil-1", "pupil-2", "put-0", "pupil-3", "put-1", "save-tables")
    assert not any("Dupont" in str(request) for request in teacher.sent)
    code, secret = invitation(teacher)

    zoe, lea = new_device(), new_device()
    scan(zoe, code, secret)
    expect(zoe.page.locator(".name-choice")).to_have_text(["Léa B.", "Léa M.", "Zoé"])
    touch_name(zoe, "Zoé", "fox")
    lea.go_home()
    lea.tap("code")
    lea.page.locator("dialog input").fill(f"{code} {secret}".lower())
    lea.page.keyboard.press("Enter")
    touch_name(lea, "Léa B.", "owl")
    expect(lea.page.locator(".pupil-place")).to_have_text("Table 2")
    # It was the other Léa.
    teacher.tap("pupil-3", "release")
    touch_name(lea, "Léa M.", "cat")
    expect(teacher.page.locator("h1")).to_have_text("2 élèves sur 3 sont là")
    expect(row_of(teacher, "Léa B.")).to_have_attribute("data-state", "expected")

    teacher.tap("start")
    for tablet in (zoe, lea):
        tablet.wait_for_cards()
    flip(zoe, lea)
    flip(zoe)
    expect(row_of(teacher, "Léa M.")).to_have_attribute("data-state", "awaited")
    teacher.page.set_viewport_size(PHONE)
    assert faults(teacher.page) == []

    teacher.tap("mute", "pause")
    expect(zoe.control("paused")).to_contain_text("écoute")
    expect(zoe.control("resume")).to_have_count(0)
    expect(zoe.control("sound")).to_have_accessible_name("Le son est coupé pour la classe")
    cards = zoe.view["zones"]
    zoe.game = lea.game = None
    server.restart()
    teacher.page.reload()
    for tablet in (zoe, lea):
        tablet.until(lambda tablet=tablet: tablet.game is not None)
        expect(tablet.control("paused")).to_contain_text("écoute")
    assert zoe.view["zones"] == cards
    expect(teacher.control("table-0")).to_have_attribute("data-paused", "teacher")

    teacher.tap("resume")
    expect(lea.control("paused")).to_have_count(0)
    flip(lea)
    teacher.tap("stop", "yes")
    zoe.wait_for_end()
    expect(zoe.control("again")).to_have_count(0)
    expect(teacher.control("table-0")).to_have_attribute("data-phase", "over")


def test_a_second_device_prints_the_booklets_and_erases_the_class(teacher, new_device, server):
    open_class(teacher, "Zéphyrine\nBarnabé", "game-bataille", per_device=2)
    code, secret = invitation(teacher)
    tablet = new_device()
    # A printed card names its pupil.
    scan(tablet, code, f"{secret}-1")
    tablet.tap("animal-fox")
    touch_name(tablet, "Barnabé", "owl")
    teacher.tap("start")
    tablet.wait_for_cards()
    teacher.tap("pupil-2", "release")
    tablet.tap("alone", "menu", "partner")
    touch_name(tablet, "Barnabé", "cat")
    expect(teacher.page.locator("h1")).to_have_text("2 élèves sur 2 sont là")

    teacher.tap("menu", "second-device", "show-link")
    token = teacher.control("private-link").inner_text().partition("#")[2]
    phone = new_device()
    phone.page.goto(f"{phone.url}class/{code}#{secret}")
    expect(phone.page.get_by_role("alert")).to_contain_text("lien privé")
    phone.page.goto(f"{phone.url}class/{code}#{token}")
    phone.tap("menu", "booklets")
    assert token not in phone.page.url
    phone.tap("game-kems", "game-snap", "game-menteur", "game-huit", "game-pige", "game-reussite")
    with phone.page.expect_download(timeout=60_000) as download:
        phone.tap("make")
    pages = page_texts(download.value.path().read_bytes())
    assert (len(pages), "Zéphyrine" in pages[0], "Barnabé" in pages[2]) == (5, True, True)

    phone.tap("close", "erase", "yes")
    for device in (teacher, tablet, phone):
        expect(device.page.locator("h1")).to_have_text("La classe est effacée")
        assert code not in device.page.evaluate("JSON.stringify(localStorage)")
    server.stop()
    stored = b"".join(file.read_bytes() for file in server.settings.data.iterdir())
    assert "Zéphyrine".encode() not in stored
