"""Small signs that show on any background: sparkles, arrows, puffs, notes."""

import math

from carnet.art import palette as c
from carnet.art.glyphs import PIPS
from carnet.art.svg import at, disc, dot, line, oval, shape, star_path, tube


def sparkle(x: float, y: float, radius: float = 7, colour: str = c.SUN) -> str:
    return shape(star_path(x, y, radius, 4, 0.42), colour, 1.4)


def star(x: float, y: float, radius: float = 8) -> str:
    return shape(star_path(x, y, radius), c.SUN, 1.6)


def heart(x: float, y: float, scale: float = 0.7, turn: float = 0) -> str:
    return at(x, y, shape(PIPS["H"], c.CORAL, 1.5 / scale), scale=scale, turn=turn)


def puff(x: float, y: float, radius: float) -> str:
    cloud = "M-7 7A5 5 0 0 1-8-3A6 6 0 0 1 3-6A4.5 4.5 0 0 1 9-1A4.5 4.5 0 0 1 5 7Q-1 11-7 7z"
    return at(x, y, shape(cloud, c.WHITE, 16 / radius), scale=radius / 10)


def drop(x: float, y: float, scale: float = 1) -> str:
    return at(
        x, y, shape("M0-8C3-3 6 0 6 3A6 6 0 0 1-6 3C-6 0-3-3 0-8z", c.WATER, 1.6), scale=scale
    )


def snore(x: float, y: float, scale: float = 1) -> str:
    return at(x, y, tube("M-6-6H6L-6 6H6", c.WATER, 3.4, 1.5), scale=scale)


def note(x: float, y: float, turn: float = 0, colour: str = c.PLUM) -> str:
    stem = line("M4 0V-15Q6-10 10-9", 2.2)
    return at(x, y, stem, oval(0, 0, 4.6, 3.6, colour, 1.6), turn=turn)


def query(x: float, y: float, scale: float = 1) -> str:
    hook = tube("M-5-6C-5-13 6-13 6-6C6-2 0-2 0 3", c.SUN, 3.4, 1.4)
    return at(x, y, hook, disc(0, 10.5, 2.5, c.SUN, 1.4), scale=scale)


def rays(x: float, y: float, turn: float = 0) -> str:
    """Three short strokes that fan upwards: a clap, a tap, a cry."""
    return at(x, y, line("M0-4V-11M-5-2L-10-7M5-2L10-7", 1.8), turn=turn)


def waves(x: float, y: float, turn: float = 0) -> str:
    """Sound or movement spreading to the right."""
    return at(x, y, line("M0-5Q3 0 0 5M5-8Q10 0 5 8", 1.8), turn=turn)


def arrow(
    x1: float, y1: float, x2: float, y2: float, bend: float = 0, colour: str = c.CORAL
) -> str:
    """From one point to another; a positive `bend` bows it to the left of its way."""
    length = math.hypot(x2 - x1, y2 - y1)
    via_x = (x1 + x2) / 2 + bend * (y2 - y1) / length
    via_y = (y1 + y2) / 2 - bend * (x2 - x1) / length
    heading = math.degrees(math.atan2(y2 - via_y, x2 - via_x))
    shaft = f"M{x1} {y1}Q{via_x:.0f} {via_y:.0f} {x2} {y2}"
    tip = at(x2, y2, shape("M-2-6L7 0L-2 6z", colour, 1.4), turn=heading)
    return line(shaft, 6.4) + tip + line(shaft, 3.6, colour)


def louse(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """The louse on the pouilleux."""
    legs = line("M-4-2L-9-4M-5 2H-10M-4 5L-8 9M4-2L9-4M5 2H10M4 5L8 9M-2-8L-4-12M2-8L4-12", 1.3)
    body = oval(0, 2, 5.5, 6.5, c.LEAF, 1.4) + line("M-4 3H4M-3 6H3", 1)
    eyes = "".join(disc(side, -4.5, 3, c.WHITE, 1.1) + dot(side, -4.2, 1.2) for side in (-2.8, 2.8))
    return at(x, y, legs, body, eyes, scale=scale, turn=turn)
