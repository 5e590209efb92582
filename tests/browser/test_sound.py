"""Sound starts from a gesture and is harmless when blocked."""

import pytest
from playwright.sync_api import expect

from tests.browser import actions, speech

pytestmark = pytest.mark.browser

COUNT_SOUNDS = """
window.sounds = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) { window.sounds++; start.call(this, when); };
"""
PLAY_A_SOUND = """async () => {
  const before = window.sounds;
  (await import(new URL("static/web/sound.js", document.baseURI))).playSound("win");
  return window.sounds > before;
}"""
BLOCK_AUDIO = "window.AudioContext = function () { throw new DOMException('blocked'); };"
AUDIO_SESSION = "navigator.audioSession = { type: 'auto' };"


def test_a_drag_alone_starts_the_sound_and_muting_is_remembered(device):
    device.context.add_init_script(COUNT_SOUNDS)
    device.go_home()
    assert not device.page.evaluate(PLAY_A_SOUND)
    device.page.mouse.move(100, 100)
    device.page.mouse.down()
    device.page.mouse.move(200, 110)
    device.page.mouse.up()
    device.until(lambda: device.page.evaluate(PLAY_A_SOUND))

    device.tap("sound")
    device.page.reload()
    expect(device.control("sound")).to_have_accessible_name("Remettre le son")
    device.tap("game-snap")
    assert not device.page.evaluate(PLAY_A_SOUND)


def test_with_audio_blocked_and_no_local_voice_a_game_goes_on_in_silence(device):
    device.context.add_init_script(BLOCK_AUDIO)
    speech.install(device, speech.NO_LOCAL_FRENCH)
    device.start("reussite")
    actions.play(device, done=lambda: device.game["stamp"][0] > 1)
    device.tap("rules")
    expect(device.control("aim")).to_be_visible()
    expect(device.control("listen")).to_have_count(0)
    assert speech.heard(device) == []


def test_sound_overrides_the_silent_switch_and_muting_leaves_other_music_alone(device):
    device.context.add_init_script(AUDIO_SESSION)
    device.go_home()
    kinds = []
    for key in ["game-snap", "close", "sound", "sound"]:
        kinds.append(device.page.evaluate("navigator.audioSession.type"))
        device.tap(key)
    kinds.append(device.page.evaluate("navigator.audioSession.type"))
    assert kinds == ["auto", "playback", "playback", "ambient", "playback"]
