"""What is said, and in which voice. test_tutorials.py listens to every tutorial."""

import pytest
from playwright.sync_api import expect

from tests.browser import speech

pytestmark = pytest.mark.browser

RANK = """async (cases) => {
  const { rankVoices } = await import("/static/web/voice_ranking.js");
  return cases.map(([voices, language, browser]) =>
    rankVoices(voices, language, browser.split(" ")).map(({ voiceURI }) => voiceURI));
}"""
SPEAK = "async (text) => (await import('/static/web/voice.js')).speak(text)"
# The voices, the page's language, the browser's languages, and how the best one's address ends.
BEST = [
    (speech.IOS, "fr", "fr-FR", "voice.compact.fr-FR.Thomas"),
    (speech.IOS, "fr", "fr", "voice.compact.fr-FR.Thomas"),
    (speech.IOS, "fr", "fr-BE", "voice.compact.fr-FR.Thomas"),
    (speech.IOS, "fr", "en-CA", "voice.compact.fr-FR.Thomas"),
    (speech.IOS, "fr", "fr-ca", "Amélie"),
    (speech.IOS, "fr", "en-CA fr-CA", "Amélie"),
    (speech.IOS, "en", "fr-FR", "Samantha"),
    (speech.IOS, "en", "en-GB", "Daniel"),
    (speech.IOS_WITH_A_DOWNLOAD, "fr", "fr-FR", "Audrey"),
    (speech.IOS_WITH_A_DOWNLOAD, "fr", "fr-CA", "Amélie"),
    (speech.MAC_CHROME, "fr", "fr-FR fr", "Thomas"),
    (speech.ANDROID, "fr", "fr-FR fr", "français France"),
    (speech.ANDROID, "fr", "fr-CA fr fr-FR", "français Canada"),
    (speech.ANDROID, "en", "en-GB", "Royaume-Uni"),
    (speech.ANDROID_FIREFOX, "fr", "fr-FR", "(FRA,DEFAULT)"),
    (speech.WINDOWS, "fr", "fr-FR", "Hortense - French (France)"),
    (speech.WINDOWS, "fr", "fr-CH fr", "Guillaume - French (Switzerland)"),
    (speech.ONLY_ROBOTS, "fr", "fr-FR", "espeak-ng-fr"),
]


def test_the_best_local_voice_of_the_region_comes_first(device):
    device.go_home()
    rankings = device.page.evaluate(RANK, [list(case[:3]) for case in BEST])
    wrong = [
        (*case[1:], ranked[0])
        for case, ranked in zip(BEST, rankings, strict=True)
        if not ranked[0].endswith(case[3])
    ]
    assert wrong == []
    offered = " ".join(uri for ranked in rankings for uri in ranked)
    unfit = ["Bubbles", "Albert", "Eddy", "Jacques", "Google", "Online", "super-compact"]
    assert [name for name in unfit if name in offered] == []


def test_android_reads_the_rules_with_a_proper_language_tag(device):
    speech.install(device, speech.ANDROID)
    device.go_home()
    device.tap("game-snap", "rules", "listen-aim")
    aim = device.control("aim").locator("p").inner_text()
    device.until(lambda: speech.heard(device)[-1:] == [aim])
    assert set(speech.heard(device, "voice")) == {"français France"}
    assert set(speech.heard(device, "lang")) == {"fr-FR"}


def test_a_chosen_voice_introduces_itself_and_is_kept_for_its_language(device):
    speech.install(device, speech.WINDOWS)
    device.go_home()
    device.tap("preferences")
    expect(device.control("which-voice").locator(".chip")).to_have_text(
        ["Hortense (France)", "Paul (France)", "Caroline (Canada)", "Guillaume (Suisse)"]
    )
    device.tap("which-voice-1")
    device.until(lambda: speech.heard(device, "voice") == ["Microsoft Paul - French (France)"])

    device.page.reload()
    device.tap("game-snap")
    device.until(lambda: speech.heard(device, "voice") == ["Microsoft Paul - French (France)"])
    device.tap("close", "preferences", "language-en")
    expect(device.control("which-voice")).to_have_count(0)
    device.tap("close", "game-snap")
    device.until(lambda: "David" in speech.heard(device, "voice")[-1])


def test_ios_speaks_once_unmuted_after_a_muted_start(device):
    speech.install(device, speech.IOS)
    device.go_home()
    device.remember("sound", False)
    device.page.reload()
    device.tap("game-snap", "close")
    device.page.evaluate(SPEAK, "Chut")
    device.tap("sound")
    device.page.evaluate(SPEAK, "À toi")
    device.until(lambda: speech.heard(device) == ["À toi"])


def test_ios_speaks_when_its_voices_load_after_the_last_tap(device):
    speech.install(device, speech.IOS, loaded=False)
    device.go_home()
    device.tap("game-snap")
    device.page.clock.set_fixed_time(0)
    device.page.evaluate(SPEAK, "À toi")
    assert speech.heard(device) == []
    device.page.evaluate("loadVoices()")
    device.until(lambda: speech.heard(device) == ["À toi"])
    assert speech.heard(device, "voice") == ["Thomas"]
