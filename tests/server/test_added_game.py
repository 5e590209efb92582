"""A game kept outside the package reaches the browser if it has a layout, and only then."""

import shutil
from pathlib import Path

import pytest

import carnet
from carnet import games
from carnet.host import api
from tests.server.client import fetch, fetch_json
from tests.server.live import live_server

LEVEE = Path(__file__).parents[1] / "engine" / "levee"


@pytest.mark.parametrize("drawn", [True, False])
def test_an_added_game_is_offered_if_it_has_a_layout(tmp_path, monkeypatch, drawn):
    folder = tmp_path / f"levee_{drawn}"
    shutil.copytree(LEVEE, folder)
    if drawn:
        (folder / "layout.js").write_text("export default {};")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(games, "_packages", {})
    monkeypatch.setattr(api, "games", api.games.__wrapped__)
    carnet.add_game(folder.name)
    with live_server(tmp_path) as server:
        offered = [game["id"] for game in fetch_json(server.port, "/api/games")[1]]
        layout = fetch(server.port, "/static/games/levee/layout.js")
        assert fetch(server.port, "/static/games/nothing/layout.js").status == 404
    assert ("levee" in offered, layout.status) == (drawn, 200 if drawn else 404)
    assert "bataille" in offered
