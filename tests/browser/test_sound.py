"""Sound starts from a gesture and is harmless when blocked; only local voices ever speak."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import actions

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
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => VOICE_LIST,
  speak: ({ text, voice }) => window.spoken.push([voice.name, text]),
  cancel() {},
} });
"""
CLOUD = {"name": "cloud", "lang": "fr-FR", "localService": False, "default": True}
ENGLISH = {"name": "english", "lang": "en-GB", "localService": True}
LOCAL = {"name": "local", "lang": "fr-CA", "localService": True}


def install_voices(device, voices):
    device.context.add_init_script(VOICES.replace("VOICE_LIST", json.dumps(voices)))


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
    install_voices(device, [CLOUD, ENGLISH])
    device.start("reussite")
    actions.play(device, done=lambda: device.game["stamp"][0] > 1)
    device.tap("rules")
    expect(device.control("aim")).to_be_visible()
    expect(device.control("listen")).to_have_count(0)
    assert device.page.evaluate("spoken") == []


def test_the_rules_are_read_by_a_local_voice_of_the_language(device):
    install_voices(device, [CLOUD, ENGLISH, LOCAL])
    device.go_home()
    device.tap("game-snap", "rules", "listen-aim")
    spoken = device.page.evaluate("spoken")
    assert {voice for voice, _ in spoken} == {"local"}
    assert spoken[-1][1] == device.control("aim").locator("p").inner_text()
