"""What `scripts/screenshots --manual` does: photographs the product, into docs/pictures/."""

import io
import sys
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from unittest.mock import patch

from PIL import Image, ImageDraw

from carnet.host.limits import Limits
from carnet.room.players import ANIMALS
from carnet.server.listeners import Listeners
from carnet.server.settings import PublicUrl
from tests.browser import actions, classroom, laboratory
from tests.browser.conftest import running_chromium
from tests.browser.devices import Device
from tests.browser.parent import open_parents
from tests.browser.screenshots import REDRAWN, play_a_little
from tests.browser.short_games import SHORT_GAMES
from tests.docs.pages import ROOT
from tests.pocket.building import BuiltSite
from tests.pocket.phone import Phone
from tests.pocket.static_host import StaticHost
from tests.server.client import Device as Socket
from tests.server.live import live_server

FOLDER = ROOT / "docs" / "pictures"
PHONE, COMPUTER = {"width": 390, "height": 760}, {"width": 960, "height": 760}
PROJECTOR = {"width": 1280, "height": 760}
SCALE, GAP, FRAME, CORNER = 0.66, 14, 4, 16
# Only shown. The server stays on loopback.
HOME_ADDRESS, PUBLIC_ADDRESS = "http://192.168.1.20:8052/", "https://example.org/"


def new_context(browser, viewport=PHONE):
    context = browser.new_context(viewport=viewport, locale="fr-FR", reduced_motion="reduce")
    context.set_default_timeout(60_000)
    return context


@contextmanager
def devices(browser, *viewports, seed=1, **settings):
    with ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(live_server(data, seed=seed, **settings))
        contexts = [stack.enter_context(new_context(browser, each)) for each in viewports]
        yield [Device(context, f"http://localhost:{server.port}/") for context in contexts]


def shot(device):
    device.page.mouse.move(0, 0)
    device.page.evaluate("Promise.all([...document.images].map((img) => img.decode()))")
    device.page.evaluate(REDRAWN)
    if device.errors:
        sys.exit("\n".join(device.errors))
    return Image.open(io.BytesIO(device.page.screenshot(animations="disabled")))


def table(browser):
    for game in ("kems", "pige", "huit", "snap"):
        short = SHORT_GAMES[game]
        with devices(browser, PHONE, seed=short.seed, speed=3) as [phone]:
            phone.start(game, size=short.size)
            play_a_little(phone, 2)
            yield shot(phone)


def alone(browser):
    with tempfile.TemporaryDirectory() as folder, new_context(browser) as context:
        host = StaticHost({"/jeux/carnet/": BuiltSite(Path(folder)).folder})
        phone = Phone(context, host.url())
        phone.install()
        host.stop()
        yield shot(phone)
        phone.tap("game-huit")
        yield shot(phone)
        phone.tap("learn")
        phone.wait_for_cards()
        play_a_little(phone, 0)
        yield shot(phone)


def together(browser):
    with (
        patch.object(Listeners, "invitation_urls", return_value=[HOME_ADDRESS]),
        devices(browser, COMPUTER, PHONE) as [computer, phone],
    ):
        code = computer.host("pige")
        computer.tap("invite")
        computer.page.locator(".qr").wait_for()
        yield shot(computer)
        phone.page.goto(f"{phone.url}t/{code}")
        phone.control("animal-fox").wait_for()
        yield shot(phone)


def far_away(browser):
    public = PublicUrl.parse(PUBLIC_ADDRESS)
    with devices(browser, PHONE, PHONE, public_url=public, speed=3) as [child, grandparent]:
        # A phone has this, and a headless browser does not.
        child.context.add_init_script("navigator.share = async () => {}")
        code = child.host("huit", "fox", "Zoé", size=2)
        child.tap("invite")
        child.control("send-link").wait_for()
        yield shot(child)
        grandparent.join(code, "owl", "Mamie")
        child.tap("close")
        yield shot(child)
        child.tap("start")
        grandparent.wait_for_cards()
        actions.wait_for_animations(grandparent)
        yield shot(grandparent)


def children(browser):
    with devices(browser, PHONE) as [phone]:
        phone.go_home()
        stickers = {"bataille": ["tricks", "bataille", "win"]}
        phone.change_profile(name="Zoé", age="4-5", stickers=stickers)
        phone.go_home()
        phone.tap("profile")
        yield shot(phone)
        phone.tap("close", "album")
        phone.page.locator("dialog .album-place.earned img").first.wait_for()
        yield shot(phone)
        phone.page.keyboard.press("Escape")
        open_parents(phone)
        yield shot(phone)


def class_list(browser):
    with devices(browser, PROJECTOR) as [teacher]:
        classroom.paste_list(teacher, "\n".join(["Classe de CE1", *classroom.CLASS_OF_28]))
        yield shot(teacher)


@contextmanager
def class_arriving(browser, arrived):
    """So many pupils are at their tables, on sockets that draw nothing and answer no ping."""
    limits = Limits(silence_ms=600_000)
    with (
        patch.object(Listeners, "invitation_urls", return_value=[HOME_ADDRESS]),
        devices(browser, PROJECTOR, PHONE, limits=limits) as [teacher, tablet],
        ExitStack() as sockets,
    ):
        classroom.open_class(teacher, "\n".join(classroom.CLASS_OF_28), "game-huit")
        code, secret = classroom.invitation(teacher)
        for number in range(arrived):
            pupil, seat = (sockets.enter_context(closing(Socket(teacher.url))) for _ in range(2))
            pupil.get_in("enter_class", code=code, invitation=secret)
            for animal in (ANIMALS * 2)[number % len(ANIMALS) :]:
                if pupil.ask("claim", pupil=number + 1, animal=animal)["type"] == "ack":
                    break
            seat.get_in("enter", code=pupil.frames[-2]["table"], token=pupil.token)
        teacher.page.locator("h1", has_text=f"{arrived} élèves").wait_for()
        classroom.scan(tablet, code, secret)
        yield teacher, tablet


def class_entry(browser):
    with class_arriving(browser, 17) as (teacher, tablet):
        yield shot(teacher)
        tablet.control("pupil-1").wait_for()
        yield shot(tablet)


def class_live(browser):
    with class_arriving(browser, 28) as (teacher, _):
        teacher.tap("invite", "start", "orders-1", "pause", "close")
        teacher.page.locator("[data-paused=teacher]").wait_for()
        teacher.page.wait_for_timeout(4000)
        yield shot(teacher)


def _type_counts(teacher, key, counts):
    for index, count in enumerate(counts):
        teacher.control(f"{key}-{index}").fill(str(count))


def _experiment(browser, question, votes, own, games):
    with (
        patch("carnet.server.laboratory._NICENESS", 0),
        devices(browser, PROJECTOR) as [teacher],
    ):
        laboratory.open_laboratory(teacher)
        teacher.tap(f"question-{question}")
        _type_counts(teacher, "guess", votes)
        teacher.tap("own")
        _type_counts(teacher, "own-0", own)
        teacher.tap("done", "check")
        laboratory.set_seed(teacher, 1)
        laboratory.play(teacher, games)
        teacher.control("play-10").scroll_into_view_if_needed()
        return shot(teacher)


def lab_youngest(browser):
    yield _experiment(browser, "bataille-which_card", [9, 0, 11, 4], [], 10)


def lab_older(browser):
    yield _experiment(browser, "pouilleux-dealer", [5, 7, 16], [7, 9, 11], 1000)


def side_by_side(shots):
    """Each screen in a dark frame with round corners, on a transparent ground."""
    screens = [
        each.resize((round(each.width * SCALE), round(each.height * SCALE)), Image.LANCZOS)
        for each in shots
    ]
    width = sum(screen.width + 2 * FRAME + GAP for screen in screens) - GAP
    strip = Image.new("RGBA", (width, screens[0].height + 2 * FRAME))
    left = 0
    for screen in screens:
        right = left + screen.width + 2 * FRAME
        outline = (left, 0, right - 1, strip.height - 1)
        ImageDraw.Draw(strip).rounded_rectangle(outline, CORNER, "#333")
        mask = Image.new("1", screen.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *screen.size), CORNER - FRAME, 1)
        strip.paste(screen, (left + FRAME, FRAME), mask)
        left = right + GAP
    return strip


_FOR_PARENTS = (table, alone, together, far_away, children)
_FOR_TEACHERS = (class_list, class_entry, class_live, lab_youngest, lab_older)
PICTURES = {each.__name__: each for each in (*_FOR_PARENTS, *_FOR_TEACHERS)}


def main(names):
    if unknown := set(names) - set(PICTURES):
        sys.exit(f"No such picture: {', '.join(sorted(unknown))}. Try {', '.join(PICTURES)}.")
    with running_chromium() as browser:
        for name in names or PICTURES:
            path = FOLDER / f"{name}.webp"
            side_by_side(PICTURES[name](browser)).save(path, quality=85, method=6)
            print(path)


if __name__ == "__main__":
    main(sys.argv[1:])
