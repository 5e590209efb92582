"""The page does what makes a browser keep the screen on. No test can see a screen go dark."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

# What browsers ask of a silent video: that it is a live stream, playing, in view, and no loop.
VIDEO_HOLDS = """() => {
  const video = document.querySelector("video");
  return video?.srcObject.active && video.videoWidth > 0 && !video.paused && !video.loop
    && video.muted && !video.srcObject.getAudioTracks().length
    && video.offsetWidth * video.offsetHeight > (innerWidth * innerHeight) / 2;
}"""
WAKE_LOCK = """
window.held = 0;
navigator.wakeLock.request = async () => {
  if (window.refuse) throw new DOMException("low battery", "NotAllowedError");
  held++;
  return { release: () => held-- };
};
"""
PLAY_ONLY_IN_A_TAP = """
const { play } = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.play = function () {
  return window.event?.type === "click" ? play.call(this) : Promise.reject(new Error("refused"));
};
"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def wait_for(device, script):
    device.until(lambda: device.page.evaluate(script))


def test_over_plain_http_a_silent_video_plays_until_the_table_is_abandoned_or_left(device):
    page = device.page
    page.clock.install()
    device.start("reussite")
    assert not page.evaluate("'wakeLock' in navigator")
    wait_for(device, VIDEO_HOLDS)
    page.clock.fast_forward("00:02")
    page.clock.fast_forward("09:00")
    assert page.evaluate(VIDEO_HOLDS)
    page.clock.fast_forward("02:00")
    expect(page.locator("video")).to_have_count(0)
    page.locator("h1").click(force=True)
    wait_for(device, VIDEO_HOLDS)
    page.go_back()
    expect(page.locator("video")).to_have_count(0)


def test_a_video_that_may_not_start_by_itself_starts_at_the_next_tap(device):
    device.context.add_init_script(PLAY_ONLY_IN_A_TAP)
    device.start("reussite")
    assert not device.page.evaluate(VIDEO_HOLDS)
    device.tap("sound")
    wait_for(device, VIDEO_HOLDS)


def test_the_wake_lock_is_used_where_there_is_one_and_the_video_if_it_is_refused(new_device):
    device = new_device(host="localhost")
    page = device.page
    device.context.add_init_script(WAKE_LOCK)
    device.start("reussite")
    for hidden in [False, True, False]:
        page.evaluate(SET_HIDDEN, hidden)
        assert page.evaluate("held") == (0 if hidden else 1)
    expect(page.locator("video")).to_have_count(0)
    page.evaluate("window.refuse = true")
    page.evaluate(SET_HIDDEN, True)
    page.evaluate(SET_HIDDEN, False)
    wait_for(device, VIDEO_HOLDS)


def test_if_the_screen_goes_dark_all_the_same_the_page_says_what_to_set(device):
    page = device.page
    device.start("reussite")
    advice = page.locator(".notice", has_text="Verrouillage automatique")
    page.clock.set_fixed_time(page.evaluate("Date.now()") / 1000)
    for untouched_for, shown in [(2, 0), (30, 1)]:
        device.tap("sound")
        page.clock.set_fixed_time(page.evaluate("Date.now()") / 1000 + untouched_for)
        page.evaluate(SET_HIDDEN, True)
        page.evaluate(SET_HIDDEN, False)
        assert advice.count() == shown
