"""Settings for the whole suite."""

import os
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.rules.helpers", "tests.engine.visibility_rules")

# A server under test asks nothing of the real desktop.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"

# Seeded, and never failing because a machine is slow.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")

_playwright, _chromium = ExitStack(), []


def pytest_addoption(parser):
    parser.addoption(
        "--thorough",
        type=int,
        default=1,
        metavar="N",
        help="play N times as many games in the conformance suite and for the figures",
    )


@pytest.fixture(scope="session")
def thorough(request):
    return request.config.getoption("--thorough")


@pytest.fixture(scope="module")
def browser():
    """One for many modules in a row, because it is slow to start."""
    from tests.browser.conftest import FEWER_PROCESSES, running_chromium

    if not _chromium:
        _chromium.append(_playwright.enter_context(running_chromium(*FEWER_PROCESSES)))
        _playwright.callback(_chromium.clear)
    return _chromium[0]


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(nextitem):
    """Playwright keeps an event loop running in this thread, where other tests start their own."""
    if nextitem is None or nextitem.path.parent.name not in ("browser", "pocket"):
        _playwright.close()


@pytest.fixture
def own_games(monkeypatch):
    """Games added during the test are forgotten after it."""
    monkeypatch.setattr("carnet.games._packages", {})
