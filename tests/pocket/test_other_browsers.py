"""The pocket edition in Firefox and WebKit, with the file server stopped."""

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from carnet.pocket.builder.folder import write_folder
from tests.browser.devices import UNHURRIED
from tests.browser.test_other_browsers import (
    KEEP_ERRORS,
    find,
    firefox,
    follow_the_hand,
    tap,
    webkit,
)
from tests.pocket.phone import WATCH_WORKER

pytestmark = pytest.mark.browser

CHECK = "static/pocket/page/check_browser.js"


@pytest.mark.parametrize("open_browser", [firefox, webkit])
def test_a_guided_game_is_played_to_its_end_offline(built, host, tmp_path, open_browser):
    # Selenium cannot add a script before the page's own, so this copy of the site has it.
    hurry = f"{KEEP_ERRORS} window.testing = {{speed: 20}}; {WATCH_WORKER}"
    write_folder(tmp_path / "site", built.files(additions={CHECK: hurry.encode()}))
    host.sites = {"/jeux/carnet/": tmp_path / "site"}
    with open_browser() as driver:

        def wait_for(selector):
            there = f"return document.querySelector('{selector}') !== null"
            WebDriverWait(driver, 300, 0.2).until(lambda _: driver.execute_script(there))

        driver.get(host.url())
        wait_for('[data-state="ready"]')
        host.stop()
        # Firefox's driver would refresh as Shift does, past the service worker.
        driver.get(host.url() + "index.html")
        driver.execute_script(UNHURRIED)
        tap(driver, find(driver, '[data-key="game-menteur"]'))
        tap(driver, find(driver, '[data-key="learn"]'))
        wait_for(".t-table")
        ending = follow_the_hand(driver)
        assert "Tu as gagné" in ending.text or "You win" in ending.text
        assert driver.execute_script("return errors") == []
