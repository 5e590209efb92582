"""Playing in the pocket edition, after one visit and with the file server stopped."""

import pytest
from playwright.sync_api import expect

import carnet
from tests.browser import actions, audit
from tests.browser.parent import open_parents
from tests.browser.short_games import SHORT_GAMES, hasty_move
from tests.pocket.conftest import phone_at
from tests.pocket.static_host import StaticHost

pytestmark = pytest.mark.browser

SIX_FLIPS = {"pack": 12, "ending": "one_pass"}
ONLINE_ONLY = ("service-worker.js", ".pdf")
PICTURES_SHOWN = "(all) => Promise.all(all.map((img) => img.decode().then(() => img.src)))"


@pytest.fixture(scope="module")
def installed(browser, built):
    host = StaticHost({"/jeux/carnet/": built.folder})
    with phone_at(browser, host.url(), seed=SHORT_GAMES["pige"].seed) as phone:
        phone.install()
        host.stop()
        # The browser's own cache must not be what answers.
        phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
        missed = []
        phone.context.on("requestfailed", lambda request: missed.append(request))
        phone.load()
        yield phone
        unreachable = {each.url for each in missed if "ERR_ABORTED" not in each.failure}
    assert [url for url in unreachable if not url.endswith(ONLINE_ONLY)] == []


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_a_game_never_opened_is_played_to_its_end_and_cpython_writes_the_same_record(
    installed, game
):
    phone, short = installed, SHORT_GAMES[game]
    phone.start(game, size=short.size, options=SIX_FLIPS if game == "bataille" else short.options)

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
    phone.remember("setup.bataille", {})
    phone.remember("fourColour", True)
    phone.tap("language")
    expect(phone.offline_state("ready")).to_have_text("Ready, even offline")
    phone.tap("game-bataille", "rules")
    pictures = phone.page.locator("dialog img")
    pictures.first.wait_for()
    sources = pictures.evaluate_all(PICTURES_SHOWN)
    assert any(source.endswith(".en-1.svg") for source in sources)
    phone.remember("fourColour", False)
    phone.tap("close", "close", "language")
    expect(phone.offline_state("ready")).to_contain_text("Prêt")


def test_two_children_share_the_screen_and_kems_says_what_it_needs(installed):
    phone = installed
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


def test_a_class_and_the_booklet_say_what_they_need(installed):
    phone = installed
    phone.go_home()
    phone.tap("for-class")
    expect(phone.page.locator('[data-sheet="for-class"]')).to_contain_text("sur un ordinateur")
    expect(phone.control("new-class")).to_have_count(0)
    phone.tap("close", "offline")
    assert audit.faults(phone.page) == []
    phone.tap("close", "booklet")
    assert audit.faults(phone.page) == []
    phone.tap("sheet-mat")
    expect(phone.page.locator("dialog .notice")).to_contain_text("Il faut internet")


def test_a_small_child_judges_number_cards_and_earns_a_sticker_and_a_back(installed):
    phone, page = installed, installed.page
    phone.go_home()
    phone.change_profile(stickers={"bataille": ["tricks", "bataille", "double", "win"]})
    phone.start("bataille", options=SIX_FLIPS, helps={"judge": True})
    phone.until(lambda: phone.view["options"]["judges"] == [0])
    made = actions.play(phone)
    assert any(action.startswith("take") for action in made)
    page.locator(".ending .reward").click()
    stickers = page.locator("dialog .album-place.earned img")
    expect(stickers).to_have_count(5)
    assert len(set(stickers.evaluate_all(PICTURES_SHOWN))) == 5
    phone.tap("back")
    page.keyboard.press("Escape")
    phone.tap("again")
    page.locator(".ending").wait_for(state="detached")
    phone.until(lambda: phone.game["round"] == 2)
    actions.play(phone, lambda: phone.game["stamp"][0] > 0)
    for drawn in ("card-back-bataille", "card-number-"):
        use = page.locator(f'.table-box use[href^="#{drawn}"]').first
        assert page.locator(f"#sprite {use.get_attribute('href')}").count() == 1


def test_a_parent_restores_a_child_from_a_file_and_ends_the_days_play(installed):
    phone, page = installed, installed.page
    phone.go_home()
    phone.remember("play_time", 60)
    phone.tap("profile", "add-child", "animal-cat", "game-reussite", "play")
    phone.wait_for_cards()
    code, child = phone.table["code"], phone.recall("profiles")[-1]
    phone.until(lambda: page.evaluate("'carnet.time_played' in localStorage"))
    phone.tap("home")
    open_parents(phone)
    with page.expect_download() as download:
        phone.tap("save")
    phone.control(f"child-{child['id']}").locator("[data-key=erase]").click()
    phone.tap("yes")
    phone.until(lambda: code not in dict(phone.stored()["tables"]))
    page.locator("#profile-file").set_input_files(download.value.path())
    phone.until(lambda: phone.recall("profiles")[-1] == child)

    phone.set_time_played(15 * 60_000)
    phone.tap("play-time-15", "close")
    expect(phone.control("rest")).to_contain_text("carnet en papier")
    phone.remember("play_time", 0)
