"""Each of the eight games, through the real page and server, against bots."""

import pytest

from tests.browser import actions
from tests.browser.short_games import SHORT_GAMES, hasty_move

pytestmark = pytest.mark.browser


@pytest.fixture
def server_settings(game):
    return {"seed": SHORT_GAMES[game].seed, "speed": SHORT_GAMES[game].speed}


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_a_game_is_begun_by_keyboard_and_played_to_its_own_end_by_clicking(device, game):
    short = SHORT_GAMES[game]
    device.start(game, size=short.size, options=short.options)

    actions.play(device, lambda: any("action" in sent for sent in device.sent), actions.type_on)
    made = actions.play(device, choose=hasty_move)

    device.wait_for_end()
    assert device.view["outcome"]["reason"] in ("finished", "stalemate")
    assert len(made) >= 5
