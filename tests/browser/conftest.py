"""Chromium on the real server. Any console error or page error fails the test."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.devices import PHONE, Device
from tests.server.live import live_server

PATIENCE_MS = 60_000
# The headless shell opens no window for each player, which halves the cost of a test.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser"]
# `table.test` is not localhost, so the page lacks all that a phone lacks over plain http.
CHROMIUM_FLAGS = [
    "--host-resolver-rules=MAP table.test 127.0.0.1",
    "--disable-gpu",
    "--disable-quic",
]
# These spare about a tenth of the cost of a page. Benchmarks do without them, as a family does.
FEWER_PROCESSES = ["--enable-features=NetworkServiceInProcess2", "--in-process-gpu"]


def installed_chromium():
    """The system's own, or None for Playwright's."""
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


@contextmanager
def running_chromium(*more_flags):
    installed = installed_chromium()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        flags = [*CHROMIUM_FLAGS, *more_flags]
        chromium = playwright.chromium.launch(executable_path=installed, args=flags)
        yield chromium
        chromium.close()


@pytest.fixture
def server_settings():
    """Override or parametrize this for another seed or speed."""
    return {"seed": 1, "speed": 1.0}


@pytest.fixture
def server(tmp_path, server_settings):
    with live_server(tmp_path, **server_settings) as running:
        yield running


@pytest.fixture
def new_device(browser, server):
    """Makes a `Device`, with its own storage. Keywords go to Playwright's `new_context`."""
    devices = []

    def make(host="table.test", hurried=False, **options):
        options = {"viewport": PHONE, "locale": "fr-FR", "reduced_motion": "reduce"} | options
        context = browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        devices.append(Device(context, f"http://{host}:{server.port}/", hurried))
        return devices[-1]

    yield make
    errors = [error for device in devices for error in device.errors]
    for device in devices:
        device.context.close()
    assert errors == []


@pytest.fixture
def device(new_device):
    return new_device()
