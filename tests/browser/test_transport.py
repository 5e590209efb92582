"""The client reaches its host through `web/api.js` and the transport, and through nothing else."""

import re
from pathlib import Path

import pytest

import carnet

PACKAGE = Path(carnet.__file__).parent
COMMENT = re.compile(r"/\*.*?\*/|^\s*//.*?$", re.DOTALL | re.MULTILINE)
# A module of ours that is imported late, by its relative path, comes as the others do.
NETWORK = re.compile(
    r"(?<![\w.#])(?:fetch\(|import\((?!\"\.)|WebSocket|XMLHttpRequest|EventSource)"
    r"|import\.meta|baseURI|\bhistory\.|\blocation\.(?!reload)|[\"'`](?:api|art|static|t)/"
)
# Has a static host's addresses, and notes each route that it is asked for.
OTHER_MAIN = """
import { serverTransport } from "./server_transport.js";
import { start } from "./start.js";

window.routes = [];
const noted = (route) => routes.push(route) && route;
start({
  open: serverTransport.open,
  fetch: (route, init) => fetch(noted(route), init),
  url: (route) => (route.startsWith("t/") ? `#${route}` : noted(route)),
});
"""


def test_only_the_api_module_and_the_transport_reach_the_network():
    scripts = [*PACKAGE.glob("web/**/*.js"), *PACKAGE.glob("games/*/layout.js")]
    reaching = {
        script.relative_to(PACKAGE).as_posix()
        for script in scripts
        if NETWORK.search(COMMENT.sub("", script.read_text(encoding="utf-8")))
    }
    assert reaching == {"web/api.js", "web/server_transport.js"}


@pytest.mark.browser
def test_the_page_plays_on_the_transport_that_it_is_given(device):
    page = device.page
    page.route("**/main.js", lambda r: r.fulfill(body=OTHER_MAIN, content_type="text/javascript"))
    device.start("reussite")
    assert page.url == f"{device.url}#t/{device.table['code']}"

    requested = []
    page.on("request", lambda request: requested.append(request.url.removeprefix(device.url)))
    page.reload()
    device.tap("rules", "close", "menu", "stop", "yes", "replay")
    with page.expect_download() as download:
        device.tap("record")
    assert download.value.suggested_filename == f"carnet-{device.table['code']}-1.json"
    by_script = {
        route
        for route in requested
        if route.startswith(("api/", "art/", "static/games/")) and "game-default" not in route
    }
    assert len(by_script) >= 7
    assert by_script <= set(page.evaluate("routes"))
