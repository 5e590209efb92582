"""The server is upgraded under an open tab."""

import pytest

from carnet import client

pytestmark = pytest.mark.browser

LOADED_VERSION = "document.querySelector('meta[name=client-version]').content"


@pytest.fixture
def loads(device):
    """Grows each time that the page is loaded."""
    found = []
    device.page.on("load", found.append)
    device.page.clock.install()
    return found


@pytest.fixture
def upgrade(monkeypatch):
    return lambda version: monkeypatch.setattr(client, "version", lambda: version)


def let_time_pass(device, seconds=31):
    """Long enough for the page to ask the server, and to act on the answer."""
    for jump in [seconds, 3, 3, 3]:
        device.page.clock.fast_forward(jump * 1000)
        device.page.wait_for_timeout(60)


def wait_for_load(device, loads, count):
    device.until(lambda: len(loads) == count or let_time_pass(device, 3))


def test_a_match_is_finished_first_and_the_seat_is_kept(device, server, loads, upgrade):
    device.start("reussite")
    upgrade("new")
    with device.page.expect_response("**/api/version"):
        server.restart()
    let_time_pass(device, 3)
    assert len(loads) == 1
    device.tap("menu", "stop", "yes")
    wait_for_load(device, loads, 2)
    device.wait_for_end()
    assert device.page.evaluate(LOADED_VERSION) == "new"
    assert device.table["round"]["seats"][0]["mine"]


def test_the_home_page_waits_for_its_sheet_and_never_loops(device, loads, upgrade):
    device.go_home()
    device.tap("game-snap")
    upgrade("new")
    let_time_pass(device)
    assert len(loads) == 1
    device.tap("close")
    wait_for_load(device, loads, 2)
    device.control("together").wait_for()

    # Another server behind the same address answers next.
    upgrade("other")
    let_time_pass(device)
    assert len(loads) == 2
    # A cache keeps giving the old page.
    device.page.route("**/api/version", lambda route: route.fulfill(json={"client": "cached"}))
    let_time_pass(device, 600)
    wait_for_load(device, loads, 3)
    device.control("together").wait_for()
    let_time_pass(device, 3600)
    assert len(loads) == 3


def test_with_storage_blocked_the_page_stays(device, loads, upgrade):
    device.context.add_init_script("Storage.prototype.setItem = () => { throw new Error(); }")
    device.go_home()
    upgrade("new")
    with device.page.expect_response("**/api/version"):
        let_time_pass(device)
    assert len(loads) == 1


def test_the_version_follows_the_files(monkeypatch, tmp_path):
    module = tmp_path / "main.js"
    monkeypatch.setattr(client, "files", lambda: {"web/main.js": module})
    versions = []
    for source in ["one", "one", "two"]:
        module.write_text(source)
        versions.append(client.version.__wrapped__())
    assert versions[0] == versions[1] != versions[2]
