import pytest


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    """The same search on a small budget: these tests are not about its strength."""
    monkeypatch.setattr("carnet.games.huit.playout._PLAYOUTS", 48)
    monkeypatch.setattr("carnet.bots.search._SLICES", 4)
    monkeypatch.setattr("carnet.bots.search._SLICES_PER_CULL", 2)
