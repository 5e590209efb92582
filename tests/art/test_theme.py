"""The colour pairs of the page meet WCAG AA, light and dark."""

import re
from importlib.resources import files

import pytest

CSS = files("carnet") / "web" / "css"
LIGHT, DARK = ((CSS / name).read_text(encoding="utf-8") for name in ("theme.css", "dark.css"))
TINTS = "tint-rose tint-butter tint-mint tint-sky tint-lilac tint-peach tint-cream"
PAGES = ("rose", "butter", "mint", "sky", "lilac", "cream")
# Foregrounds, the backgrounds that they are used on, and the least contrast.
USES = [
    ("ink ink-soft accent good info plum", "paper paper-raised", 4.5),
    ("ink ink-soft", "paper-sunk", 4.5),
    ("ink", TINTS, 4.5),
    *[(f"deep-{name}", f"tint-{name}", 4.5) for name in PAGES],
    ("on-cloth on-cloth-soft", "cloth cloth-deep", 4.5),
    *[(f"on-{name}", name, 4.5) for name in ("accent", "sun", "good", "info", "plum")],
    ("on-card card-red", "card", 4.5),
    ("line focus", "paper paper-raised paper-sunk", 3),
    ("cloth-line focus-on-cloth sun", "cloth cloth-deep", 3),
]
PAIRS = [
    (f"--{front}", f"--{back}", least)
    for fronts, backs, least in USES
    for front in fronts.split()
    for back in backs.split()
]


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour)]
    red, green, blue = (
        v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted([luminance(one), luminance(other)])
    return (light + 0.05) / (dark + 0.05)


def test_contrast_matches_known_values():
    assert contrast("000000", "ffffff") == pytest.approx(21)
    assert contrast("767676", "ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("css", [LIGHT, LIGHT + DARK], ids=["light", "dark"])
def test_the_pairs_in_use_have_enough_contrast(css):
    colours = dict(re.findall(r"(--[\w-]+): #([0-9a-f]{6});", css))
    assert [(a, b) for a, b, least in PAIRS if contrast(colours[a], colours[b]) < least] == []
