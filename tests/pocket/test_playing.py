"""Playing in the pocket edition, after one visit and with the file server stopped."""

import json

import pytest
from playwright.sync_api import expect

import carnet
from tests.browser import actions, audit
from tests.browser.short_games import SHORT_GAMES, hasty_move
from tests.pocket.conftest import phone_at
from tests.pocket.static_host import StaticHost

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def installed(browser, built):
    host = StaticHost({"/jeux/carnet/": built.folder})
    with phone_at(browser, host.url()) as phone:
        phone.install()
        host.stop()
        # The browser's own cache must not be what answers.
        phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
        yield phone


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_a_game_never_opened_is_played_to_its_end_and_cpython_writes_the_same_record(
    installed, game
):
    phone, short = installed, SHORT_GAMES[game]
    phone.deal_from(short.seed, short.speed)
    phone.start(game, size=short.size, options=short.options)

    made = actions.play(phone, choose=hasty_move)

    phone.wait_for_end()
    assert phone.view["outcome"]["reason"] in ("finished", "stalemate")
    assert len(made) >= 5
    phone.tap("replay")
    with phone.page.expect_download() as download:
        phone.tap("record")
    assert download.value.suggested_filename == f"carnet-{phone.table['code']}-1.json"
    record = download.value.path().read_bytes()
    assert carnet.loads(record).dumps().encode() == record
    assert carnet.loads(record).outcome.to_dict() == phone.view["outcome"]


def test_the_other_language_has_its_words_and_its_pictures_in_four_colours(installed):
    phone = installed
    phone.go_home()
    phone.remember("fourColour", True)
    phone.tap("language")
    expect(phone.offline_state("ready")).to_have_text("Ready, even offline")
    phone.tap("game-bataille", "rules")
    pictures = phone.page.locator("dialog img")
    pictures.first.wait_for()
    sources = pictures.evaluate_all(
        "(all) => Promise.all(all.map((img) => img.decode().then(() => img.src)))"
    )
    assert any(source.endswith(".en-1.svg") for source in sources)
    phone.remember("language", "fr")
    phone.remember("fourColour", False)


def test_two_children_share_the_screen_and_kems_says_what_it_needs(installed):
    phone = installed
    phone.deal_from(1)
    phone.host("kems", "fox")
    phone.tap("add-player", "animal-owl", "invite-instead")
    expect(phone.page.locator('[data-sheet="several-devices"]')).to_contain_text("ordinateur")
    assert audit.faults(phone.page) == []
    phone.tap("close", "other-game", "game-pouilleux", "start", "lift")
    phone.wait_for_cards()
    assert sorted(side["seat"] for side in phone.game["sides"] if side["seat"] is not None) == [
        0,
        1,
    ]


def test_the_booklet_says_that_it_needs_the_network(installed):
    phone = installed
    phone.go_home()
    phone.tap("offline")
    assert audit.faults(phone.page) == []
    phone.tap("close", "booklet")
    assert audit.faults(phone.page) == []
    phone.tap("sheet-mat")
    expect(phone.page.locator("dialog .notice")).to_contain_text("Il faut internet")


def test_a_game_waits_while_the_page_is_hidden(installed):
    phone = installed
    phone.deal_from(1, speed=1)
    phone.start("snap")
    show = """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    code = phone.table["code"]
    before = dict(phone.stored()["tables"])[code]
    phone.page.evaluate(show, True)
    phone.until(lambda: dict(phone.stored()["tables"])[code] != before)
    left_at = json.loads(dict(phone.stored()["tables"])[code])["round"]["now"]
    phone.game = None
    phone.page.evaluate(show, False)
    phone.until(lambda: phone.game is not None)
    assert phone.first_stamp[1] == left_at
