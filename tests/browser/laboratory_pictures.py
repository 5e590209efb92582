"""Takes the laboratory's pictures for the teachers' guide.

python -m tests.browser.laboratory_pictures
"""

import io
import tempfile
from pathlib import Path

from PIL import Image

from tests.browser.conftest import running_chromium
from tests.browser.devices import Device
from tests.browser.laboratory import open_laboratory, play, set_seed
from tests.server.live import live_server

DOCS = Path(__file__).parents[2] / "docs"
PROJECTOR = {"width": 1280, "height": 720}


def photograph(device, name):
    device.page.locator("dialog:last-of-type .sheet-body").evaluate("body => body.scrollTo(0, 0)")
    device.page.mouse.move(0, 0)
    picture = Image.open(io.BytesIO(device.page.screenshot())).convert("RGB")
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(DOCS / f"{name}.png", optimize=True)


def type_in(device, key, numbers):
    for index, number in enumerate(numbers):
        device.control(f"{key}-{index}").fill(str(number))


def take_pictures(device):
    open_laboratory(device)
    device.tap("question-bataille-which_card")
    type_in(device, "guess", [9, 0, 11, 4])
    device.tap("check")
    set_seed(device, 1)
    play(device, 10)
    photograph(device, "laboratoire-petits")

    device.tap("close", "question-pouilleux-dealer")
    type_in(device, "guess", [5, 7, 16])
    device.tap("own")
    type_in(device, "own-0", [7, 9, 11])
    device.tap("done", "check")
    set_seed(device, 1)
    play(device, 1000)
    photograph(device, "laboratoire-grands")


def main():
    with (
        tempfile.TemporaryDirectory() as data,
        live_server(Path(data)) as server,
        running_chromium() as browser,
        browser.new_context(viewport=PROJECTOR, locale="fr-FR", reduced_motion="reduce") as context,
    ):
        context.set_default_timeout(120_000)
        take_pictures(Device(context, f"http://table.test:{server.port}/"))


if __name__ == "__main__":
    main()
