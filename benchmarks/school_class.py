"""Seat a class from one address, and time a change on the teacher's page.

python -m benchmarks.school_class [--devices 35] [--changes 20]
"""

import argparse
import asyncio
import statistics
import tempfile
import threading
import time
from pathlib import Path

import aiohttp

from benchmarks.support.crowd import cpu_seconds
from carnet.room.players import ANIMALS
from tests.browser.classroom import LAPTOP, TABLET, invitation, open_class, scan
from tests.browser.conftest import running_chromium
from tests.browser.devices import Device
from tests.server.process import ServerProcess

BROWSER_CONNECTIONS = 6
# Resolves, with the time, once the page has drawn an element that has this text.
DRAWN = """([selector, text]) => { window.drawn = new Promise((done) => {
  const look = () => [...document.querySelectorAll(selector)].some((e) => e.textContent.match(text))
    ? setTimeout(() => done(Date.now() / 1000)) : requestAnimationFrame(look);
  look();
}); }"""


class Tablet:
    """Asks for what a pupil's browser does, with an empty cache, and draws nothing."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.session = aiohttp.ClientSession()
        self.readers: list[asyncio.Task] = []

    async def sit(self, files: list[str], code: str, secret: str, pupil: int) -> None:
        places = asyncio.Semaphore(BROWSER_CONNECTIONS)

        async def fetch(address: str) -> None:
            async with places, self.session.get(address, raise_for_status=True) as response:
                await response.read()

        await asyncio.gather(*map(fetch, files))
        socket, frames = await self._enter("enter_class", code, invitation=secret)
        token = (await frames.get())["token"]
        frame = await frames.get()
        # Table mates take different animals.
        table = next(name["table"] for name in frame["names"] if name["id"] == pupil)
        mates = [name["id"] for name in frame["names"] if name["table"] == table]
        animal = ANIMALS[mates.index(pupil)]
        await socket.send_json({"type": "claim", "pupil": pupil, "animal": animal})
        while not frame.get("table"):
            frame = await frames.get()
        self.table, _ = await self._enter("enter", frame["table"], token=token)
        self.table_number = table

    async def _enter(self, greeting: str, code: str, **fields: str):
        socket = await self.session.ws_connect(f"{self.url}ws?code={code}")
        frames: asyncio.Queue[dict] = asyncio.Queue()

        async def read() -> None:
            async for message in socket:
                frame = message.json()
                if frame["type"] == "ping":
                    await socket.send_json({"type": "pong", "n": frame["n"]})
                elif frame["type"] in ("refused", "closed"):
                    print("A tablet was turned away:", frame)
                else:
                    frames.put_nowait(frame)

        self.readers.append(asyncio.create_task(read()))
        await socket.send_json({"type": greeting, "code": code, **fields})
        return socket, frames


def files_of_a_tablet(tablet: Device, code: str, secret: str) -> list[str]:
    """What a real browser fetches, up to the choice of an animal."""
    files: list[str] = []
    tablet.page.on("request", lambda request: files.append(request.url))
    scan(tablet, code, secret)
    tablet.tap("pupil-1")
    tablet.page.wait_for_load_state("networkidle")
    tablet.context.close()
    return [address for address in files if address.startswith("http")]


def measure(browser, server: ServerProcess, devices: int, changes: int) -> None:
    url, pid = server.url, server.process.pid
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    teacher = Device(browser.new_context(viewport=LAPTOP, locale="fr-FR"), url)
    open_class(teacher, "\n".join(f"Zoé {n + 1}" for n in range(devices)), "game-huit")
    code, secret = invitation(teacher)
    real = Device(browser.new_context(viewport=TABLET, locale="fr-FR"), url)
    files = files_of_a_tablet(real, code, secret)
    tablets: list[Tablet] = []

    def seconds_to_show(selector: str, text: str, work) -> float:
        teacher.page.evaluate(DRAWN, [selector, text])
        started = time.time()
        asyncio.run_coroutine_threadsafe(work, loop).result(60)
        return teacher.page.evaluate("drawn") - started

    async def seat_everyone() -> None:
        tablets.extend(Tablet(url) for _ in range(devices))
        await asyncio.gather(*(t.sit(files, code, secret, n) for n, t in enumerate(tablets, 1)))

    cpu_before = cpu_seconds(pid)
    seated = seconds_to_show("h1", f"^{devices} ", seat_everyone())
    print(
        f"{devices} devices, each fetching {len(files)} files, are shown seated in {seated:.2f} s"
    )
    print(f"The server used {cpu_seconds(pid) - cpu_before:.2f} s of CPU for it")
    teacher.tap("start")
    teacher.page.locator("[data-phase=playing]").first.wait_for()
    delays = []
    for number in range(changes):
        tablet = tablets[number // 2 % devices]
        kind, text = ("resume", "En jeu") if number % 2 else ("pause", "Pause d")
        summary = f"[data-key=table-{tablet.table_number}] .table-summary"
        delays.append(seconds_to_show(summary, text, tablet.table.send_json({"type": kind})))
    median, slowest = 1000 * statistics.median(delays), 1000 * max(delays)
    print(f"{changes} changes are shown in {median:.0f} ms (median), {slowest:.0f} ms at most")
    for tablet in tablets:
        asyncio.run_coroutine_threadsafe(tablet.session.close(), loop).result(60)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--devices", type=int, default=35)
    parser.add_argument("--changes", type=int, default=20)
    arguments = parser.parse_args()
    # With a public address, showing the QR code does not open the server to the network.
    flags = ["--public-url", "http://table.test/"]
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder), *flags) as server,
        running_chromium() as browser,
    ):
        measure(browser, server, arguments.devices, arguments.changes)


if __name__ == "__main__":
    main()
