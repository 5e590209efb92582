"""Nothing that was shown is lost: not by a reload, a second tab, a crash or a full disk."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import actions, audit
from tests.pocket.conftest import phone_at
from tests.pocket.reussite import begin, play, position

pytestmark = pytest.mark.browser

SAMPLES = sorted(Path(__file__).parent.glob("stored/*.json"))
DAY_MS = 24 * 3600 * 1000
TABLES_KEPT = 900
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
FILL_THE_DISK = """() => {
  const { put } = IDBObjectStore.prototype;
  self.freeSpace = () => void (IDBObjectStore.prototype.put = put);
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
}"""


@pytest.fixture
def phone(browser, host):
    """These tests stay online, which spares each the download of the whole site."""
    with phone_at(browser, host.url(), service_workers="block") as device:
        yield device


def test_a_game_outlives_a_hidden_page_a_killed_worker_and_a_full_disk_until_it_is_erased(phone):
    phone.context.add_init_script(
        "navigator.storage.persist = async () => (window.askedToPersist = true)"
    )
    seen = begin(phone)
    assert phone.page.evaluate("window.askedToPersist")
    assert len(phone.stored()["moves"]) == phone.game["stamp"][0]

    # The match's clock stops while the page is hidden.
    before = phone.stored()["tables"]
    phone.page.evaluate(HIDE, True)
    phone.until(lambda: phone.stored()["tables"] != before)
    left_at = json.loads(phone.stored()["tables"][0][1])["round"]["now"]
    phone.game = None
    phone.page.evaluate(HIDE, False)
    phone.until(lambda: phone.game is not None)
    assert phone.first_stamp[1] == left_at

    phone.game = None
    phone.page.workers[-1].evaluate("setTimeout(close)")
    phone.until(lambda: phone.game is not None, 90)
    assert position(phone.view) == position(seen)

    worker = phone.page.workers[-1]
    worker.evaluate(FILL_THE_DISK)
    actions.wait_for_animations(phone)
    actions.make(phone, actions.plain_move(phone.view))
    expect(phone.page.get_by_role("alert")).to_contain_text("plein")
    assert position(phone.view) == position(seen)
    worker.evaluate("freeSpace()")
    phone.tap("retry")
    phone.wait_for_cards()
    play(phone, 1)
    assert len(phone.stored()["moves"]) == phone.game["stamp"][0] == 3

    phone.tap("menu", "stop", "yes", "again")
    phone.until(lambda: phone.game["round"] == 2)
    play(phone, 1)
    assert all(phone.stored().values())
    phone.tap("menu", "erase", "yes")
    phone.control("together").wait_for()
    assert [name for name, rows in phone.stored().items() if rows] == ["writer"]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_what_a_release_stored_opens_in_one_tab_at_a_time_and_old_tables_go(phone, host, sample):
    kept = json.loads(sample.read_bytes())
    code, _ = kept["rows"]["tables"][0]
    phone.page.goto(host.url() + "licences.html")
    now = phone.page.evaluate("Date.now()")
    phone.store(kept["rows"] | {"used": [[code, now - 300 * DAY_MS]]}, kept["version"])
    unplayed = {"NEWW": now, "IDLE": now - 8 * DAY_MS}
    played = {f"OLD{n}": now - (400 + n) * DAY_MS for n in range(TABLES_KEPT)}
    phone.store(
        {
            "tables": [[other, ""] for other in unplayed | played],
            "used": list((unplayed | played).items()),
            "matches": [[[other, 1], ["", ""]] for other in played],
        }
    )

    phone.page.goto(f"{phone.url}#t/{code}")
    phone.wait_for_cards()

    assert phone.view["zones"] == kept["sees"]
    stored, recent = phone.stored(), list(played)[:-2]
    assert {each for each, _ in stored["tables"]} == {code, "NEWW", *recent}
    assert {key[0] for key, _ in stored["matches"]} - {code} == set(recent)
    play(phone, 1)

    take_over_in_another_tab(phone)

    phone.page.goto(f"{phone.url}#t/IDLE")
    expect(phone.page.get_by_role("alert")).to_contain_text("effacée")


def take_over_in_another_tab(phone):
    seen, first = phone.view, phone.page
    phone.open_tab()
    phone.page.goto(first.url)
    phone.screen("elsewhere").wait_for()
    assert phone.page.workers == []
    assert audit.faults(phone.page) == []

    phone.game = None
    phone.tap("play-here")
    phone.wait_for_cards()

    assert position(phone.view) == position(seen)
    first.locator('dialog[open][data-screen="elsewhere"]').wait_for()
    phone.until(lambda: first.workers == [])
    play(phone, 1)

    # As if this tab had slept while another became the writer.
    moves = phone.stored()["moves"]
    phone.store({"writer": [["id", "another"]]})
    actions.wait_for_animations(phone)
    actions.make(phone, actions.plain_move(phone.view))
    phone.control("retry").wait_for()
    assert phone.stored()["moves"] == moves


def test_a_database_from_a_later_version_is_left_alone(phone, host):
    phone.page.goto(host.url() + "licences.html")
    phone.store({"future": [["key", "value"]]}, 99)
    phone.go_home()
    phone.tap("game-reussite", "play")
    expect(phone.screen("newer")).to_contain_text("plus récent")
    assert phone.stored() == {"future": [["key", "value"]]}


def test_refused_storage_is_explained_and_the_home_page_still_works(phone, host):
    refuse = b'indexedDB.open = () => { throw new DOMException("no", "SecurityError"); };'
    host.rewrite = lambda path, body: body + refuse * path.endswith("/database.js")
    phone.go_home()
    phone.tap("game-reussite", "play")
    expect(phone.screen("storage")).to_contain_text("ne veut pas garder")
    assert audit.faults(phone.page) == []
    phone.tap("home", "rules")
