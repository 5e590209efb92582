"""The laboratory's one process, and its queue."""

import json
import multiprocessing
import os

import pytest

from carnet.server import laboratory
from tests.server.client import fetch_json

REUSSITE = {"game": "reussite", "experiment": {"players": 1, "measure": "wins"}, "seed": 1}


def ask(server, action, **fields):
    body = json.dumps(REUSSITE | fields).encode()
    return fetch_json(server.port, f"/api/lab/{action}?lang=fr", "POST", body=body, timeout=60)[1]


@pytest.mark.skipif(not hasattr(os, "getpriority"), reason="reads a process's priority")
def test_one_lowly_process_plays_for_all_and_is_replaced_if_it_dies(server, monkeypatch):
    # Any lower, and the other tests would starve it.
    monkeypatch.setattr(laboratory, "_NICENESS", 1)
    before = set(multiprocessing.active_children())
    first = ask(server, "play", start=0, stop=1)
    assert len(ask(server, "describe")["categories"]) == 2
    (worker,) = set(multiprocessing.active_children()) - before
    assert os.getpriority(os.PRIO_PROCESS, worker.pid) == min(os.nice(0) + 1, 19)
    worker.kill()
    assert ask(server, "describe")["code"] == "lab_no_worker"
    assert ask(server, "play", start=0, stop=1) == first
    assert server.errors == []


def test_what_is_beyond_the_limits_is_refused_in_words(server, monkeypatch):
    assert fetch_json(server.port, "/api/lab")[1]["most_games"] == 10_000
    assert ask(server, "workbook", games=[0] * 400_000)["code"] == "lab_too_big"
    monkeypatch.setattr(laboratory, "_MOST_QUEUED", 0)
    assert "occupé" in ask(server, "describe")["message"]
