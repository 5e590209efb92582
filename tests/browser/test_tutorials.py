"""A child who cannot read finishes each guided game by touching only what the hand points at.

Each sentence that they are shown is also spoken, in the system's best voice.
"""

from itertools import cycle

import pytest

from carnet.games import all_games
from carnet.room.tutorial import LEARNER, script_of
from tests.browser import speech

pytestmark = pytest.mark.browser

MOST_TAPS = 40
GAMES = [spec.id for spec in all_games()]
SYSTEMS = [
    (speech.IOS, "Thomas"),
    (speech.ANDROID, "français France"),
    (speech.WINDOWS, "Microsoft Hortense - French (France)"),
]
# Keeps each sentence that comes up while the move before it is still being shown.
NOTE_SPOILERS = """() => {
  window.spoilers = [];
  const note = document.querySelector(".t-note");
  new MutationObserver(() => {
    if (note.matches("[data-telling] .t-advice")) spoilers.push(note.textContent);
  }).observe(note, { childList: true });
}"""
SENTENCES = """async (keys) => {
  const { t } = await import("/static/web/texts.js");
  const { app } = await import("/static/web/screens/app.js");
  return keys.map((key) => t(key, {}, app.client.audience(0)));
}"""


@pytest.fixture
def server_settings(request):
    """With --thorough the bots take their real time, and their steps' sentences are heard too."""
    return {"speed": 1 if request.config.getoption("thorough") > 1 else 20}


def sentences(device, game, steps):
    return device.page.evaluate(SENTENCES, [f"games.{game}.guide.{step.say}" for step in steps])


@pytest.mark.parametrize(("game", "system"), list(zip(GAMES, cycle(SYSTEMS))))
def test_following_the_hand_wins_the_guided_game(device, server_settings, game, system):
    voices, best_voice = system
    speech.install(device, voices)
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
    heard = speech.heard(device)
    real_time = server_settings["speed"] == 1
    steps = [step for step in script_of(game).steps if real_time or step.seat == LEARNER]
    due = sentences(device, game, steps)
    assert [sentence for sentence in due if not any(sentence in said for said in heard)] == []
    assert set(speech.heard(device, "voice")) == {best_voice}
