"""Chromium, made to lack or refuse what an old browser does."""

import re

import pytest
from playwright.sync_api import expect

from carnet.server import routes
from carnet.server.security_policy import policy
from tests.browser import actions

pytestmark = pytest.mark.browser

FORBID_SOCKETS = """
const Socket = WebSocket;
window.WebSocket = Object.assign(function (address) {
  if (window.allowed) return new Socket(address);
  throw new DOMException("The operation is insecure.", "SecurityError");
}, { OPEN: Socket.OPEN });
"""


@pytest.mark.parametrize(
    ("missing", "locale", "words"),
    [
        ("Object.hasOwn", "fr-FR", "trop ancien"),
        ("Array.prototype.at", "en-GB", "too old"),
        ("window.HTMLDialogElement", "de-DE", "trop ancien"),
    ],
)
def test_a_browser_below_the_floor_is_told_so_and_nothing_starts(
    new_device, missing, locale, words
):
    device = new_device(locale=locale)
    device.context.add_init_script(f"delete {missing}")
    requested = []
    device.page.on("request", lambda request: requested.append(request.url))
    device.page.goto(device.url)
    expect(device.page.locator(".waiting p:visible")).to_contain_text(words)
    assert [url for url in requested if "/api/" in url] == []


def test_it_is_told_even_if_it_cannot_parse_the_modules(device):
    device.context.add_init_script("delete Object.hasOwn")
    unparsable = {"body": "class A { ##a() {} }", "content_type": "text/javascript"}
    device.page.route("**/start.js", lambda route: route.fulfill(**unparsable))
    device.page.goto(device.url)
    expect(device.page.locator(".waiting p:visible")).to_contain_text("trop ancien")
    assert len(device.errors) == 1
    device.errors.clear()


def test_a_game_is_played_where_self_does_not_cover_the_socket(device, monkeypatch):
    def as_safari_15_reads_it(socket_origins):
        over_http = f"connect-src {device.url}api/ {device.url}art/"
        return policy(socket_origins).replace("connect-src 'self'", over_http)

    monkeypatch.setattr(routes, "policy", as_safari_15_reads_it)
    device.start("reussite")
    actions.play(device, done=lambda: device.game["stamp"][0] > 0)


def test_a_forbidden_socket_is_reported_and_can_be_tried_again(device):
    device.context.add_init_script(FORBID_SOCKETS)
    device.go_home()
    device.tap("game-reussite", "play")
    expect(device.page.locator(".notice")).to_contain_text("refuse de se relier")

    device.page.goto(f"{device.url}t/AAAA")
    expect(device.page.get_by_role("alert")).to_contain_text("refuse de se relier")
    device.page.evaluate("window.allowed = true")
    device.tap("retry")
    expect(device.page.get_by_role("alert")).to_contain_text(re.compile("code", re.IGNORECASE))
    assert [("insecure" in error) for error in device.errors] == [True, True]
    device.errors.clear()


def test_without_inert_a_covered_table_takes_no_focus(device):
    device.context.add_init_script("delete HTMLElement.prototype.inert")
    device.start("reussite")
    device.tap("menu", "stop", "yes")
    device.wait_for_end()
    table = device.page.locator(".table-box")
    table.evaluate("box => box.removeAttribute('inert')")
    expect(table).to_have_attribute("aria-hidden", "true")
    piece = table.locator("button, [tabindex]").first
    assert not piece.evaluate("piece => (piece.focus(), piece === document.activeElement)")
