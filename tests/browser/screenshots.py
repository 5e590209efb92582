"""What scripts/screenshots does: plays each game, and photographs it mid-play and at its end."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import actions
from tests.browser.conftest import CHROMIUM_FLAGS, installed_chromium
from tests.browser.devices import PHONE, Device
from tests.browser.short_games import SHORT_GAMES, hasty_move
from tests.server.live import live_server

FOLDER = Path(__file__).parents[2] / "screenshots"
SCREENS = [(320, 568), (390, 844), (844, 390), (1280, 800), (1920, 1080)]
MOVES_TO_MID_PLAY = 5
REDRAWN = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def photograph(device, name):
    for width, height in SCREENS:
        device.page.set_viewport_size({"width": width, "height": height})
        device.page.evaluate(REDRAWN)
        device.page.screenshot(path=FOLDER / f"{name}-{width}x{height}.png")
    device.page.set_viewport_size(PHONE)


def play_a_little(device, moves):
    """Stops at the player's turn, once they have made `moves`."""

    def done():
        made = sum(request["type"] == "play" for request in device.sent)
        return made >= moves and actions.plain_move(device.view) is not None

    actions.play(device, done=done)
    actions.wait_for_animations(device)


def photograph_game(browser, game):
    short = SHORT_GAMES[game]
    with (
        tempfile.TemporaryDirectory() as data,
        live_server(Path(data), seed=short.seed, speed=short.speed) as server,
        browser.new_context(viewport=PHONE, locale="fr-FR", reduced_motion="reduce") as context,
    ):
        device = Device(context, f"http://table.test:{server.port}/")
        device.start(game, size=short.size, options=short.options)

        play_a_little(device, MOVES_TO_MID_PLAY)
        photograph(device, f"{game}-play")
        actions.play(device, choose=hasty_move)
        device.wait_for_end()
        photograph(device, f"{game}-end")
        if device.errors:
            sys.exit("\n".join(device.errors))


def main(games):
    if unknown := set(games) - set(SHORT_GAMES):
        sys.exit(f"No such game: {', '.join(sorted(unknown))}. Try {', '.join(SHORT_GAMES)}.")
    with sync_playwright() as playwright:
        installed = installed_chromium()
        browser = playwright.chromium.launch(executable_path=installed, args=CHROMIUM_FLAGS)
        for game in games or SHORT_GAMES:
            photograph_game(browser, game)
            print(FOLDER / f"{game}-*.png")


if __name__ == "__main__":
    main(sys.argv[1:])
