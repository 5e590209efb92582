"""Firefox and WebKit, which Playwright cannot drive as the system ships them."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.devices import UNHURRIED

pytestmark = pytest.mark.browser

MOST_TAPS = 40
NEXT = ".ending, .t-table:not([data-telling]) [data-pointed]"
KEEP_ERRORS = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""


def program(*names):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or pytest.skip(f"{names[0]} is not installed")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    service_path = program("WebKitWebDriver")
    screen = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            environment = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(service_path, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            xvfb.terminate()


def find(driver, selector):
    wait = WebDriverWait(driver, 30, poll_frequency=0.05)
    return wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector))


def tap(driver, target):
    # WebKit's driver can lose a release that comes at the same instant as the press.
    webdriver.ActionChains(driver, duration=0).click_and_hold(target).perform()
    webdriver.ActionChains(driver, duration=0).release().perform()


def follow_the_hand(driver):
    for _ in range(MOST_TAPS):
        target = find(driver, NEXT)
        try:
            if "ending" in target.get_attribute("class").split():
                return target
            tap(driver, target)
        except StaleElementReferenceException:
            continue
    raise AssertionError("the game did not end")


@pytest.fixture
def server_settings():
    return {"speed": 20}


@pytest.mark.parametrize("open_browser", [firefox, webkit])
def test_a_guided_game_is_played_to_its_end(server, open_browser):
    with open_browser() as driver:
        driver.get(server.url)
        driver.execute_script(KEEP_ERRORS + UNHURRIED)
        tap(driver, find(driver, '[data-key="game-menteur"]'))
        tap(driver, find(driver, '[data-key="learn"]'))
        ending = follow_the_hand(driver)
        assert "Tu as gagné" in ending.text or "You win" in ending.text
        assert driver.execute_script("return errors") == []
