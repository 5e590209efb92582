"""The colour pairs that docs/art.md promises meet WCAG AA, light and dark."""

import re
from importlib.resources import files
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[2] / "docs" / "art.md").read_text(encoding="utf-8")
THEME = (files("carnet") / "web" / "css" / "theme.css").read_text(encoding="utf-8")
PAIRS = [
    (front, back, float(least))
    for fronts, backs, least in re.findall(r"^\| (`--.+) \| (`--.+) \| ([\d.]+) \|$", MANUAL, re.M)
    for front in re.findall("`([^`]+)`", fronts)
    for back in re.findall("`([^`]+)`", backs)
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


@pytest.mark.parametrize("css", [THEME.split("@media")[0], THEME], ids=["light", "dark"])
def test_documented_pairs_have_enough_contrast(css):
    colours = dict(re.findall(r"(--[\w-]+): #([0-9a-f]{6});", css))
    assert len(PAIRS) > 40
    assert [(a, b) for a, b, least in PAIRS if contrast(colours[a], colours[b]) < least] == []
