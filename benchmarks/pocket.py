"""The pocket edition in Chromium: its weight, its two starts, and how long a bot holds up a tap.

python -m benchmarks.pocket [--site DIR] [--rounds N]
"""

import argparse
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.support.rounds import verdict
from carnet.games import all_games
from tests.browser import actions
from tests.browser.conftest import CHROMIUM_FLAGS, installed_chromium
from tests.browser.devices import PHONE
from tests.pocket.phone import Phone
from tests.pocket.static_host import StaticHost

MOST_BYTES = 6_000_000
MOST_MS = {"home": 1000, "cards": 3000, "tap": 100}
MOVES = 15
WITH_BOTS = [spec.id for spec in all_games() if spec.usual_players > 1]
MOBILE_LINK = {"latency": 40, "downloadThroughput": 20e6 / 8, "uploadThroughput": 5e6 / 8}

# When the first of each of these came, in ms from the opening of the page.
NOTE_ARRIVALS = """
window.arrivals = {};
new MutationObserver(() => {
  for (const [name, selector] of [["home", ".game-tile"], ["cards", ".t-pieces > *"]])
    if (!arrivals[name] && document.querySelector(selector)) arrivals[name] = performance.now();
}).observe(document, { childList: true, subtree: true });
"""
# A tap is a message to the worker, and waits at most as long as this timer does.
NOTE_LONGEST_WAIT = """() => {
  let last = performance.now();
  self.longestWait = 0;
  setInterval(() => {
    longestWait = Math.max(longestWait, performance.now() - last);
    last = performance.now();
  }, 1);
}"""


@contextmanager
def opened(
    playwright: Playwright, profile: Path, host: StaticHost, **testing: int
) -> Iterator[Phone]:
    """A browser that has just been started, with whatever `profile` holds on disk."""
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=installed_chromium(),
        args=CHROMIUM_FLAGS,
        viewport=PHONE,
        locale="fr-FR",
    ) as context:
        context.add_init_script(NOTE_ARRIVALS)
        phone = Phone(context, host.url(), **testing)
        yield phone
    if phone.errors:
        raise SystemExit(phone.errors[0])


def one_round(playwright: Playwright, site: Path, work: Path) -> dict[str, float]:
    host, figures = StaticHost({"/jeux/carnet/": site}, compress=True), {}
    with opened(playwright, work / "mobile", host) as phone:
        network = phone.context.new_cdp_session(phone.page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", {"offline": False, **MOBILE_LINK})
        phone.go_home()
        figures["mobile home"] = phone.page.evaluate("arrivals.home")
    host.sent.clear()
    with opened(playwright, work / "profile", host) as phone:
        phone.install()
        figures["home"] = phone.page.evaluate("arrivals.home")
        phone.change_profile(levels=dict.fromkeys(WITH_BOTS, "strong"))
    figures["bytes"] = sum(size for _, size in host.sent)
    host.stop()
    with opened(playwright, work / "profile", host) as phone:
        phone.start("huit")
        figures["cards"] = phone.page.evaluate("arrivals.cards")
        phone.tap("menu", "stop", "yes")
        phone.wait_for_end()
    with opened(playwright, work / "profile", host, seed=1, speed=10) as phone:
        return figures | {game: longest_wait(phone, game) for game in WITH_BOTS}


def longest_wait(phone: Phone, game: str) -> float:
    """Against strong bots, in a worker that has just started."""
    phone.load()
    phone.page.emulate_media(reduced_motion="reduce")
    phone.start(game)
    levels = {player["bot"] for player in phone.table["round"]["seats"]}
    assert levels <= {None, "strong"}, (game, levels)
    worker = phone.page.workers[-1]
    worker.evaluate(NOTE_LONGEST_WAIT)
    before = len(phone.sent)
    actions.play(phone, lambda: len(phone.sent) - before >= MOVES)
    return worker.evaluate("longestWait")


def report(rounds: list[dict[str, float]]) -> None:
    def line(label: str, name: str) -> float:
        values = [each[name] for each in rounds]
        print(f"{label:<46}{median(values):6.0f} ms ({min(values):.0f} to {max(values):.0f})")
        return median(values)

    weight = max(each["bytes"] for each in rounds)
    print(f"{'First visit, until ready offline':<46}{weight / 1e6:6.2f} MB")
    line("First visit to the home page, 20 Mbit/s, 40 ms", "mobile home")
    measured = {
        "home": line("First visit to the home page, loopback", "home"),
        "cards": line("Offline, from opening the page to the cards", "cards"),
        "tap": max(line(f"Longest wait of a tap, {game}", game) for game in WITH_BOTS),
    }
    print(f"Target, {MOST_BYTES / 1e6:.0f} MB or less: {verdict(weight <= MOST_BYTES)}")
    for name, most in MOST_MS.items():
        print(f"Target, {name} under {most} ms: {verdict(measured[name] < most)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--site", type=Path, help="a site already built; by default one is made")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = arguments.site or Path(folder, "site")
        if arguments.site is None:
            subprocess.run([Path(__file__).parents[1] / "scripts" / "site", site], check=True)
        report([one_round(playwright, site, Path(folder, str(n))) for n in range(arguments.rounds)])


if __name__ == "__main__":
    main()
