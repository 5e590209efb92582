"""A game kept outside the package reaches the browser if it has a layout, and only then."""

import pytest

from tests.added_games import copy_template, serve_with
from tests.server.client import fetch, fetch_json


@pytest.fixture
def server(tmp_path):
    copy_template(tmp_path, "drawn")
    copy_template(tmp_path, "undrawn", without=["layout.js"])
    yield from serve_with(tmp_path, "drawn", "undrawn")


def test_an_added_game_is_offered_if_it_has_a_layout(server):
    offered = {game["id"] for game in fetch_json(server.port, "/api/games")[1]}
    assert offered & {"bataille", "drawn", "undrawn"} == {"bataille", "drawn"}
    for game, status in [("drawn", 200), ("undrawn", 404), ("nothing", 404)]:
        assert fetch(server.port, f"/static/games/{game}/layout.js").status == status
