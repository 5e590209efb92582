import pytest

from carnet import games


@pytest.fixture
def own_games(monkeypatch):
    """Games added during the test are forgotten after it."""
    monkeypatch.setattr(games, "_packages", {})
