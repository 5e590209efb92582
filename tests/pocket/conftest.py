"""Chromium on the built site. Any error, or any request to another site, fails the test."""

import os
from contextlib import contextmanager

import pytest

from tests.browser.conftest import PATIENCE_MS
from tests.browser.devices import PHONE
from tests.pocket.building import BuiltSite
from tests.pocket.phone import Phone
from tests.pocket.static_host import StaticHost


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    return BuiltSite(own.parent if "PYTEST_XDIST_WORKER" in os.environ else own)


@pytest.fixture
def host(built):
    serving = StaticHost({"/jeux/carnet/": built.folder})
    yield serving
    serving.stop()


@contextmanager
def phone_at(browser, url, seed=1, **options):
    options |= {"viewport": PHONE, "locale": "fr-FR", "reduced_motion": "reduce"}
    with browser.new_context(**options) as context:
        context.set_default_timeout(PATIENCE_MS)
        phone = Phone(context, url, seed=seed, speed=12)
        yield phone
    assert phone.errors == []
    origin = "/".join(phone.url.split("/")[:3]) + "/"
    assert [to for to in phone.requested if not to.removeprefix("blob:").startswith(origin)] == []


@pytest.fixture
def phone(browser, host):
    with phone_at(browser, host.url()) as device:
        yield device
