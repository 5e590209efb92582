"""What a browser with an empty cache downloads, from the home page to each game's first cards.

python -m benchmarks.page_weight

It needs Chromium, as the browser tests do.
"""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.support.rounds import verdict
from carnet.games import all_games
from tests.browser.conftest import CHROMIUM_FLAGS, CHROMIUMS
from tests.browser.devices import PHONE, Device
from tests.server.live import live_server

MOST_BYTES = 200_000


def first_load(browser: Browser, port: int, game: str) -> list[int]:
    """The bytes of each HTTP response as it came over the wire, headers included."""
    with browser.new_context(viewport=PHONE, locale="fr-FR") as context:
        device, sizes = Device(context, f"http://table.test:{port}/"), []
        network = context.new_cdp_session(device.page)
        network.send("Network.enable")
        network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        device.start(game)
        # Whatever is fetched once the cards are out counts too.
        device.page.wait_for_timeout(2000)
        if device.errors:
            raise SystemExit(f"{game}: {device.errors[0]}")
        return [size for size in sizes if size]


def main() -> None:
    installed = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    with (
        tempfile.TemporaryDirectory() as folder,
        live_server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=installed, args=CHROMIUM_FLAGS)
        loads = {spec.id: first_load(browser, server.port, spec.id) for spec in all_games()}
    for game, sizes in loads.items():
        print(f"{game:<10}{sum(sizes) / 1000:6.1f} KB in {len(sizes)} responses")
    heaviest = max(map(sum, loads.values()))
    print(f"Target, {MOST_BYTES // 1000} KB or less: {verdict(heaviest <= MOST_BYTES)}")


if __name__ == "__main__":
    main()
