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


def test_a_game_outlives_a_reload_a_killed_worker_and_a_full_disk(phone):
    phone.context.add_init_script(
        "navigator.storage.persist = async () => (window.askedToPersist = true)"
    )
    seen = begin(phone)
    assert phone.page.evaluate("window.askedToPersist")
    assert len(phone.stored()["moves"]) == phone.game["stamp"][0]

    phone.reload()
    assert position(phone.view) == position(seen)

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


def test_a_second_tab_must_take_over_and_the_first_then_stops(phone):
    seen, first = begin(phone), phone.page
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
    phone.store({"writer": [["id", "another"]]})
    actions.wait_for_animations(phone)
    actions.make(phone, actions.plain_move(phone.view))
    phone.control("retry").wait_for()
    assert len(phone.stored()["moves"]) == 3


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_what_a_release_stored_opens_and_old_tables_go(phone, host, sample):
    kept = json.loads(sample.read_bytes())
    code, state = kept["rows"]["tables"][0]
    phone.page.goto(host.url() + "licences.html")
    now = phone.page.evaluate("Date.now()")
    phone.store(kept["rows"] | {"used": [[code, now - 300 * DAY_MS]]}, kept["version"])
    unplayed = {"NEWW": now, "IDLE": now - 8 * DAY_MS}
    played = {f"OLD{n}": now - (400 + n) * DAY_MS for n in range(100)}
    phone.store(
        {
            "tables": [[other, state] for other in unplayed | played],
            "used": list((unplayed | played).items()),
            "matches": [[[other, 1], ["", ""]] for other in played],
        }
    )

    phone.page.goto(f"{phone.url}#t/{code}")
    phone.wait_for_cards()

    assert phone.view["zones"] == kept["sees"]
    left = {code, "NEWW", *list(played)[:89]}
    stored = phone.stored()
    assert {each for each, _ in stored["tables"]} <= left
    assert {code, "NEWW", "OLD0", "OLD86"} <= {each for each, _ in stored["tables"]}
    assert {key[0] for key, _ in stored["matches"]} <= left
    play(phone, 1)

    phone.page.goto(f"{phone.url}#t/IDLE")
    expect(phone.page.get_by_role("alert")).to_contain_text("effacée")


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
