"""The screens that every page must suit, and what is out of sight or reach on each."""

import os
from pathlib import Path
from typing import NamedTuple

from carnet.room.names import MAX_NAME_LENGTH

LONGEST_NAME = "Maximilienne-Armande"
assert len(LONGEST_NAME) == MAX_NAME_LENGTH

_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text(encoding="utf-8")
_SETTLED = """async () => {
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


class Screen(NamedTuple):
    width: int
    height: int
    # The least size of a control, in CSS pixels. At 200 % zoom, 26 are drawn as 52.
    target: int = 44
    text_px: int = 16

    @property
    def bar(self):
        return self.target + 4

    def beside_the_bar(self):
        """What the top bar leaves to the table."""
        if self.height < 480 and self.width > self.height:
            return self._replace(width=self.width - self.bar)
        return self._replace(height=self.height - self.bar)


SCREENS = {
    "small": Screen(320, 568),
    "sideways": Screen(568, 320),
    "zoomed": Screen(195, 332, target=26),
    "tablet": Screen(768, 1024),
    "large-text": Screen(390, 844, text_px=32),
}
MORE_SCREENS = {
    "phone": Screen(390, 844),
    "phone-sideways": Screen(844, 390),
    "half-zoomed": Screen(260, 443, target=30),
    "desktop": Screen(1280, 800),
    "television": Screen(1920, 1080),
}


class ScreenCheck:
    """Gathers faults. With CARNET_SCREENSHOTS=FOLDER, it keeps a picture of all that it checks."""

    def __init__(self, page, screens):
        self.page = page
        self.screens = screens
        self.faults = {}
        self._text_px = 16
        self.devtools = page.context.new_cdp_session(page)

    def resize(self, screen):
        # This is the browser's own setting for the size of text.
        if screen.text_px != self._text_px:
            self.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": screen.text_px}})
            self._text_px = screen.text_px
        self.page.set_viewport_size({"width": screen.width, "height": screen.height})
        self.page.evaluate(_SETTLED)

    def faults_on(self, screen):
        return self.page.evaluate(_FAULTS, screen.target)

    def check(self, name, also=None):
        """Checks the page on every screen. `also(screen)` gives further faults."""
        # Each check begins on the screen where the last one ended, which spares a resize.
        self.screens = dict(reversed(self.screens.items()))
        for size, screen in self.screens.items():
            self.resize(screen)
            if found := (also(screen) if also else []) + self.faults_on(screen):
                self.faults[f"{name}, {size}"] = found
            if folder := os.environ.get("CARNET_SCREENSHOTS"):
                self.page.screenshot(path=Path(folder) / f"{name}.{size}.png")

    def report(self):
        return "\n".join(f"{where}: {'; '.join(found)}" for where, found in self.faults.items())


def assert_fits(page, name):
    """Holds what `page` now shows to every screen, then gives the page its own size back."""
    own, check = Screen(**page.viewport_size), ScreenCheck(page, SCREENS)
    check.check(name)
    check.resize(own)
    assert not check.faults, check.report()
