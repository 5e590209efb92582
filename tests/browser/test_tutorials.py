"""A child who cannot read finishes each guided game by touching only what the hand points at."""

import pytest

from carnet.games import all_games
from carnet.room.tutorial import script_of

pytestmark = pytest.mark.browser

MOST_TAPS = 40
# Keeps each sentence that comes up while the move before it is still being shown.
NOTE_SPOILERS = """() => {
  window.spoilers = [];
  const note = document.querySelector(".t-note");
  new MutationObserver(() => {
    if (note.matches("[data-telling] .t-advice")) spoilers.push(note.textContent);
  }).observe(note, { childList: true });
}"""


@pytest.fixture
def server_settings():
    return {"speed": 20}


@pytest.mark.parametrize("game", [spec.id for spec in all_games()])
def test_following_the_hand_wins_the_guided_game(device, game):
    device.start(game, guided=True)
    page = device.page
    page.evaluate(NOTE_SPOILERS)
    for _ in range(MOST_TAPS):
        page.locator(".t-table:not([data-telling]) [data-pointed], .ending").first.wait_for()
        if page.locator(".ending").count():
            break
        page.locator("[data-pointed]").click(force=True)

    assert 0 in device.view["outcome"]["winners"]
    assert device.game["stamp"][0] == len(script_of(game).steps)
    assert page.evaluate("spoilers") == []
