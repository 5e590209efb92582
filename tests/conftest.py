"""Settings for the whole suite."""

import os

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


@pytest.fixture(scope="session")
def browser():
    """One for all the folders, because a thread can run only one Playwright."""
    from tests.browser.conftest import running_chromium

    with running_chromium() as chromium:
        yield chromium


@pytest.fixture
def own_games(monkeypatch):
    """Games added during the test are forgotten after it."""
    monkeypatch.setattr("carnet.games._packages", {})
