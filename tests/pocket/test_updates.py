"""First visits and new versions, on a network that fails."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser import audit
from tests.pocket.reussite import begin, play, position

pytestmark = pytest.mark.browser

SITE = "/jeux/carnet/"
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((then) => registration.addEventListener("updatefound", then));
  registration.update();
  await found;
  const worker = registration.installing;
  await new Promise((then) => worker.addEventListener("statechange", then));
  return worker.state;
}"""
CACHED = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
  async (name) => [name, (await (await caches.open(name)).keys()).map(({ url }) => url).sort()]
)))"""


def test_a_cut_update_changes_nothing_and_a_whole_one_takes_over_after_the_game(
    phone, host, built, tmp_path
):
    phone.install()
    seen, old = begin(phone), phone.version
    phone.page.evaluate(f"caches.open('carnet {host.url('/autre/')}').then((c) => c.add('../..'))")
    host.sites[SITE] = built.next_version(tmp_path / "next")

    host.cuts = lambda path: path.endswith("/art/sprite.svg")
    assert phone.page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    host.stop()
    phone.reload()
    assert (phone.version, position(phone.view)) == (old, position(seen))

    host.cuts = lambda path: False
    host.start()
    host.sent.clear()
    assert phone.page.evaluate(LOOK_FOR_UPDATE) == "installed"
    # The download went on from where it stopped, and Python had not changed.
    assert [path.rpartition("/")[2] for path, _ in host.sent if "/app/" in path] == ["sprite.svg"]
    assert [path for path, _ in host.sent if "/python/" in path] == []
    host.stop()
    play(phone, 1)
    phone.tap("rules")
    phone.page.locator("dialog img").first.evaluate("(img) => img.decode()")
    phone.tap("close")
    seen = phone.view
    assert phone.version == old

    with phone.page.expect_event("load"):
        phone.tap("home")
    assert phone.version != old
    phone.game = None
    phone.tap("way-back")
    phone.wait_for_cards()
    assert position(phone.view) == position(seen)
    cached = phone.page.evaluate(CACHED)
    assert [url for url in cached[f"carnet {phone.url}"] if old in url] == []
    assert len(cached[f"carnet {host.url('/autre/')}"]) == 1


def test_a_first_visit_never_waits_for_python_shows_its_progress_and_gets_over_a_cut(phone, host):
    held = threading.Event()
    host.rewrite = lambda path, body: held.wait(90) and body if "/wasm-" in path else body
    host.cuts = lambda path: "/wasm-" in path
    phone.go_home()
    phone.tap("booklet", "paper-letter", "ink-saver")
    with phone.page.expect_download() as download:
        phone.tap("sheet-mat")
    assert download.value.suggested_filename == "mat-fr-letter-outline.pdf"
    assert download.value.path().read_bytes().startswith(b"%PDF-")
    phone.tap("close", "game-reussite", "play")
    phone.screen("starting").locator(".turned").first.wait_for()
    assert phone.screen("starting").locator(".face-down").count() > 5
    phone.screen("starting").evaluate("(cover) => cover.getAnimations().map((a) => a.finish())")
    assert audit.faults(phone.page) == []

    held.set()
    expect(phone.screen("download")).to_contain_text("Il faut internet")
    phone.offline_state("cut").wait_for()

    host.cuts = lambda path: False
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.wait_for_cards()
    phone.tap("home")
    phone.offline_state("ready").wait_for()

    # A browser may erase the files and keep the service worker.
    whole = phone.page.evaluate(CACHED)
    phone.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.until(lambda: phone.page.evaluate(CACHED) == whole, 90)


@pytest.mark.parametrize(
    ("name", "script", "words"),
    [("localhost", "delete window.WebAssembly", "trop ancien"), ("table.test", "", "https")],
)
def test_a_browser_that_cannot_run_it_is_told_so(phone, host, name, script, words):
    phone.url = phone.url.replace("localhost", name)
    phone.context.add_init_script(script)
    phone.page.goto(phone.url)
    expect(phone.page.get_by_text(words).locator("visible=true")).to_have_count(1)
    assert phone.page.locator(".game-tile").count() == 0
    assert phone.page.workers == []
