import queue
from contextlib import closing, contextmanager

import pytest
from wakepy import keep

from carnet.server import stay_awake


@pytest.fixture
def desktop(monkeypatch):
    """What the desktop is asked, in order."""
    asked = queue.Queue()

    @contextmanager
    def running(real=keep.running, **options):
        with real(**options):
            asked.put("awake")
            yield
        asked.put("may sleep")

    monkeypatch.setattr(keep, "running", running)
    return asked


def test_the_computer_stays_awake_from_the_first_player_to_the_stop(desktop, serve, new_table):
    serve().stop()
    assert desktop.empty()
    server = serve()
    (host,) = new_table(server, 1, "reussite")
    host.play()
    assert desktop.get(timeout=30) == "awake"
    assert desktop.empty()
    server.stop()
    assert desktop.get(timeout=30) == "may sleep"


def test_it_may_sleep_when_play_has_stopped_until_the_next_move(desktop, monkeypatch):
    monkeypatch.setattr(stay_awake, "_QUIET_SECONDS", 0)
    with closing(stay_awake.StayAwake()) as awake:
        for _ in range(2):
            awake.someone_played()
            assert [desktop.get(timeout=30) for _ in range(2)] == ["awake", "may sleep"]


def test_with_no_desktop_the_game_goes_on_and_nothing_is_said(
    desktop, monkeypatch, serve, new_table, caplog, recwarn
):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    (host,) = new_table(serve(), 1, "reussite")
    desktop.get(timeout=30)
    host.play()
    assert caplog.records == []
    assert [each for each in recwarn if "wakepy" in each.category.__module__] == []
